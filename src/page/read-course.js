// Course notation, for the 4×4 board: `x y` is column and row from the top left, and `x y D` is an L
// with its corner there and its short foot pointing N, E, S or W.

import { characterName, faultAt, isBlankCharacter } from "./characters.js";
import { fileOf, rankOf, squareAt, stepFrom, writeBoard } from "./squares.js";

/** @import { Character } from "./characters.js" */
/** @import { Square } from "./squares.js" */
/** @import { Rules, Table } from "./tables.js" */

/** @type {Record<string, [right: number, up: number]>} */
const FOOT_STEPS = { N: [0, 1], E: [1, 0], S: [0, -1], W: [-1, 0] };

/**
 * @param {Character[]} characters The mover's L, each neutral piece, then the other L.
 * @param {Table} table
 * @returns {string} The board on one line.
 */
export function readCourseBoard(characters, { RULES: rules }) {
  const tokens = courseTokens(characters, rules);
  const pieces = Object.entries({
    "#": takeEll(tokens),
    x: Array.from({ length: rules.neutrals }, () => takeSquare(tokens)),
    "*": takeEll(tokens),
  });
  if (tokens.length > 0) throw faultAt(tokens[0], "a second board follows the first");
  const covered = pieces.flatMap(([, squares]) => squares);
  if (new Set(covered).size < covered.length) throw new Error("two pieces overlap");
  return writeBoard(rules, (square) => pieces.find(([, squares]) => squares.includes(square))?.[0] ?? ".");
}

/**
 * @param {Character[]} characters The L, then from and to for each neutral piece that moves.
 * @param {Rules} rules
 * @returns {string} The move's name.
 */
export function readCourseMove(characters, rules) {
  const tokens = courseTokens(characters, rules);
  const parts = [takeEll(tokens).join("")];
  while (tokens.length > 0) {
    const [from, to] = [takeSquare(tokens), takeSquare(tokens)];
    if (from !== to) parts.push(`${from}-${to}`);
  }
  return parts.join(" ");
}

/**
 * @param {Character[]} characters
 * @param {Rules} rules
 * @returns {Character[]}
 */
function courseTokens(characters, { width, height }) {
  if (width !== 4 || height !== 4) throw new Error("course notation is for the 4×4 board only");
  /** @type {(character: Character | undefined) => boolean} */
  const isToken = (character) => !!character && !isBlankCharacter(character) && !isPunctuation(character.meaning);
  // Each token is one character, so 12 must not pass for 1 and 2.
  const joined = characters.find((character, at) => isToken(character) && isToken(characters[at - 1]));
  if (joined) throw faultAt(joined, `found ${characterName(joined)} in place of a blank`);
  return characters.filter(isToken);
}

/**
 * What a program puts around and between the parts of a move, as in `(3, 3, 'N')`.
 * @type {(meaning: string) => boolean}
 */
export const isPunctuation = (meaning) => /[,()[\]{}'"‘’“”]/.test(meaning);

/**
 * Removes the first token, and gives its index among those allowed.
 * @param {Character[]} tokens
 * @param {string} allowed
 * @param {string} wanted
 * @returns {number}
 */
function takeToken(tokens, allowed, wanted) {
  const token = tokens.shift();
  if (!token) throw new Error(`the input ends before ${wanted}`);
  const index = [...allowed].indexOf(token.meaning.toUpperCase());
  if (index < 0) throw faultAt(token, `found ${characterName(token)} in place of ${wanted}`);
  return index;
}

/** @type {(tokens: Character[]) => Square} */
const takeSquare = (tokens) =>
  squareAt(takeToken(tokens, "1234", "a column from 1 to 4"), takeToken(tokens, "4321", "a row from 1 to 4"));

/**
 * @param {Character[]} tokens
 * @returns {Square[]}
 */
function takeEll(tokens) {
  const corner = takeSquare(tokens);
  const [direction] = tokens;
  const [right, up] = FOOT_STEPS["NESW"[takeToken(tokens, "NESW", "N, E, S or W")]];
  const foot = stepFrom(corner, right, up);
  if (!/^[a-d][1-4]$/.test(foot)) throw faultAt(direction, "the foot of this L points off the board");
  // The long arm lies across the foot, and only one way has room for it.
  const inward = (right === 0 ? fileOf(corner) : rankOf(corner)) < 2 ? 1 : -1;
  const arm = [0, inward, 2 * inward].map((steps) =>
    right === 0 ? stepFrom(corner, steps, 0) : stepFrom(corner, 0, steps),
  );
  return [foot, ...arm];
}
