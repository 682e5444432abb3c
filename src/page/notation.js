// Reads boards and moves as people type and paste them.

import { attempt, reasonOf } from "./game.js";
import { fileOf, rankOf, squareAt, stepFrom, writeBoard } from "./squares.js";
import { TABLES } from "./tables.js";
import { counted, rulesTitle } from "./wording.js";

/** @import { Square } from "./squares.js" */
/** @import { Rules, Table } from "./tables.js" */

/** @typedef {RegExpExecArray} Found A character, and its place in a text. */

/** @type {[RegExp, string][]} */
const LOOKALIKES = [
  [/[X×]/g, "x"],
  // What the keys for . / and - give on a Chinese or Japanese keyboard, and what editors make of a hyphen.
  [/[。｡]/g, "."],
  [/、/g, "/"],
  [/[ーｰ\u2010\u2011\u2013\u2014\u2212]/g, "-"],
  [/[^\S\n]|[\u0085\u200b`]/g, " "],
];

const CTRL_Z = "\u001a";

/** What a program puts around and between the parts of a move, as in `(3, 3, 'N')`. */
export const PUNCTUATION = /[,()[\]{}'"‘’“”]/g;

/**
 * The plain text that a person means, with each character in its column.
 * @param {string} written
 * @returns {string}
 */
export function meaningOf(written) {
  const narrow = written.replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
  return LOOKALIKES.reduce((text, [pattern, plain]) => text.replace(pattern, plain), narrow);
}

/**
 * Blanks take the place of what is passed over, so that columns stay right.
 * @type {(text: string, pattern: RegExp) => string}
 */
export const blankOut = (text, pattern) => text.replace(pattern, (passed) => " ".repeat(passed.length));

/**
 * Leaves out a byte-order mark and Ctrl-Z.
 * @type {(text: string) => string[]}
 */
export const linesOf = (text) => text.replace(/^\ufeff/, "").replaceAll(CTRL_Z, "").split(/\r\n?|\n/);

/** @type {(text: string) => Found[]} All but the blanks and the punctuation. */
const tokensIn = (text) => [...blankOut(text, PUNCTUATION).matchAll(/\S/gu)];

/**
 * Names a character so that even an invisible one can be found.
 * @param {Found} found
 * @returns {string}
 */
function characterName([written]) {
  const code = written.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return /[!-~]/.test(written) ? `'${written}'` : `'${written.replace(/\p{C}/u, "")}' (U+${code})`;
}

/** @type {(found: Found, cause: string) => Error} */
function faultAt({ input, index }, cause) {
  const lines = input.slice(0, index).split("\n");
  return new Error(`line ${lines.length}, column ${[...lines[lines.length - 1]].length + 1}: ${cause}`);
}

// Course notation, for the 4×4 board: `x y` is column and row from the top left, and `x y D` is an L
// with its corner there and its short foot pointing N, E, S or W.

/** @type {Record<string, [right: number, up: number]>} */
const FOOT_STEPS = { N: [0, 1], E: [1, 0], S: [0, -1], W: [-1, 0] };

/**
 * @param {string} text The mover's L, each neutral piece, then the other L.
 * @param {Table} table
 * @returns {string} The board on one line.
 */
function readCourseBoard(text, { RULES: rules }) {
  const tokens = courseTokens(text, rules);
  const pieces = {
    "#": takeEll(tokens),
    x: Array.from({ length: rules.neutrals }, () => takeSquare(tokens)),
    "*": takeEll(tokens),
  };
  if (tokens.length > 0) throw faultAt(tokens[0], "a second board follows the first");
  const covered = Object.values(pieces).flat();
  if (new Set(covered).size < covered.length) throw new Error("two pieces overlap");
  return writeBoard(rules, pieces);
}

/**
 * @param {string} text The L, then from and to for each neutral piece that moves.
 * @param {Rules} rules
 * @returns {string} The move's name.
 */
export function readCourseMove(text, rules) {
  const tokens = courseTokens(text, rules);
  const parts = [takeEll(tokens).join("")];
  while (tokens.length > 0) {
    const [from, to] = [takeSquare(tokens), takeSquare(tokens)];
    if (from !== to) parts.push(`${from}-${to}`);
  }
  return parts.join(" ");
}

/**
 * @param {string} text
 * @param {Rules} rules
 * @returns {Found[]}
 */
function courseTokens(text, { width, height }) {
  if (width !== 4 || height !== 4) throw new Error("course notation is for the 4×4 board only");
  // Each token is one character, so 12 must not pass for 1 and 2.
  const joined = /(?<=\S)\S/u.exec(blankOut(text, PUNCTUATION));
  if (joined) throw faultAt(joined, `found ${characterName(joined)} in place of a blank`);
  return tokensIn(text);
}

/**
 * Removes the first token, and gives its index among those allowed.
 * @param {Found[]} tokens
 * @param {string} allowed
 * @param {string} wanted
 * @returns {number}
 */
function takeToken(tokens, allowed, wanted) {
  const token = tokens.shift();
  if (!token) throw new Error(`the input ends before ${wanted}`);
  const index = [...allowed].indexOf(token[0].toUpperCase());
  if (index < 0) throw faultAt(token, `found ${characterName(token)} in place of ${wanted}`);
  return index;
}

/** @type {(tokens: Found[]) => Square} */
const takeSquare = (tokens) =>
  squareAt(takeToken(tokens, "1234", "a column from 1 to 4"), takeToken(tokens, "4321", "a row from 1 to 4"));

/**
 * @param {Found[]} tokens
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

const MOST_BOARD_KIB = 64;

/** Layout that may hold an `x` or a dot: a name in code, as in `matrix =` or `np.array(`, and a label such as `1.`. */
const LOOKS_LIKE_SQUARES = /\b[a-z_][\w.]{0,40} *[=(]|^[ "'`]*[\da-h]\.(?= )/gim;
// eslint-disable-next-line no-control-regex -- A terminal's colours start with this character.
const COLOUR_CODES = /\u001b\[[\d;]*m/g;

/** What sets rows or squares apart, strongest first. */
const SEPARATORS = [/\n/, /\//, /[\])}]/, /;/, /[|│┃║¦]/, /,/, /[ :]/];

const OTHER_SYMBOLS = "the page reads only #, *, x and ., and `lgame analyze --mover` reads other symbols";

/**
 * The squares are `#*x.`, and all around them is layout.
 * @param {string} text
 * @param {Table} table
 * @returns {string} The board on one line.
 * @throws {Error} If the text is no board, with the place and the reason.
 */
export function readBoard(text, table) {
  try {
    return boardIn(text, table);
  } catch (error) {
    const fitting = TABLES.find((other) => isBoardFor(text, other));
    const advice = fitting
      ? `it fits other rules: ${rulesTitle(fitting.RULES)}`
      : `expected a board such as ${table.OPENING}`;
    throw new Error(`${reasonOf(error)}; ${advice}`);
  }
}

/** @type {(text: string, table: Table) => boolean} */
export const isBoardFor = (text, table) => attempt(() => boardIn(text, table)) !== null;

/**
 * @param {string} text
 * @param {Table} table
 * @returns {string}
 */
function boardIn(text, table) {
  if (text.length > MOST_BOARD_KIB * 1024) throw new Error(`the board is longer than ${MOST_BOARD_KIB} KiB`);
  const plain = meaningOf(linesOf(blankOut(blankOut(text, COLOUR_CODES), LOOKS_LIKE_SQUARES)).join("\n"));
  const tokens = tokensIn(plain);
  const spelled = tokens.map(([token]) => token).join("");
  if (spelled === "") throw new Error("the input is empty");
  if (spelled.toLowerCase() === "opening") return table.OPENING;
  // A grid of digits, with no direction, is a board in other symbols.
  if (/^\d.*[nesw]/i.test(spelled) && !/[#*]/.test(spelled)) return readCourseBoard(plain, table);
  // An editor may have made one character of three dots.
  const squares = [...plain.matchAll(/[#*x.…]/g)].flatMap((one) => (one[0] === "…" ? [one, one, one] : [one]));
  if (squares.length === 0) throw new Error(OTHER_SYMBOLS);

  const { width, height } = table.RULES;
  let rows = 0;
  for (const part of partsOf(squares, width)) {
    const stray = strayIn(part, tokens);
    if (stray) throw faultAt(stray, `found ${characterName(stray)}, which is no square: ${OTHER_SYMBOLS}`);
    if (rows >= height) break;
    const subject = part.length === squares.length ? "the board" : `row ${rows + 1}`;
    if (part.length % width !== 0) throw faultAt(part[0], `${subject} has ${counted(part.length, "square")}`);
    rows += part.length / width;
  }
  if (rows < height) throw new Error(`the board ends after ${counted(rows, "row")}`);
  const extra = squares[width * height];
  if (extra) throw faultAt(extra, "the input goes on after the board's last row");
  // The table checks the pieces, and writes the board on one line.
  return table.swap(table.swap(squares.map(([symbol]) => symbol.replace("…", ".")).join("")));
}

/**
 * Cuts at the strongest separator, and cuts again any part that is longer than a row. Counting only the squares would
 * misread a short row beside a long one.
 * @param {Found[]} squares
 * @param {number} width
 * @returns {Found[][]}
 */
function partsOf(squares, width) {
  const gaps = squares.map(({ input, index }, at) => input.slice(squares[at - 1]?.index, index));
  for (const separator of squares.length > width ? SEPARATORS : []) {
    const starts = [...squares.keys()].filter((at) => at === 0 || separator.test(gaps[at]));
    // One that stands between all squares says nothing of rows.
    if (starts.length === 1 || starts.length === squares.length) continue;
    return starts.flatMap((start, nth) => partsOf(squares.slice(start, starts[nth + 1]), width));
  }
  return [squares];
}

/**
 * A character among these squares, or a letter or digit right beside them, may be meant as one more square.
 * @param {Found[]} part
 * @param {Found[]} tokens
 * @returns {Found | undefined}
 */
function strayIn(part, tokens) {
  const [first, last] = [part[0].index, part[part.length - 1].index];
  const foreign = tokens.filter(([token]) => ![/[#*x.…>]/, ...SEPARATORS].some((known) => known.test(token)));
  const beside = foreign.filter((one) => one.index + one[0].length === first || one.index === last + 1);
  return foreign.find(({ index }) => first < index && index < last) ?? beside.find(([token]) => /[\p{L}\d]/u.test(token));
}
