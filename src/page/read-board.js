// Reads a board as people type and paste it. The squares are `#*x.`, and all around them is layout.

import { blankOut, characterName, charactersOf, faultAt, isBlankCharacter } from "./characters.js";
import { attempt, reasonOf } from "./game.js";
import { isPunctuation, readCourseBoard } from "./read-course.js";
import { TABLES } from "./tables.js";
import { counted, rulesTitle } from "./wording.js";

/** @import { Character } from "./characters.js" */
/** @import { Table } from "./tables.js" */

/** @typedef {Character & { at: number, gap: string }} Mark A square, its index, and the layout since the last one. */

const MOST_BOARD_KIB = 64;

/** Layout that may hold an `x` or a dot: a name in code, as in `matrix =` or `np.array(`, and a label such as `1.`. */
const LOOKS_LIKE_SQUARES = /\b[a-z_][\w.]{0,40} *[=(]|^[ "'`]*[\da-h]\.(?= )/gim;
// eslint-disable-next-line no-control-regex -- A terminal's colours start with this character.
const COLOUR_CODES = /\u001b\[[\d;]*m/g;

/** What sets rows or squares apart, strongest first. */
const SEPARATORS = [/\n/, /\//, /[\])}]/, /;/, /[|│┃║¦]/, /,/, /[ :]/];

const OTHER_SYMBOLS = "the page reads only #, *, x and ., and `lgame analyze --mover` reads other symbols";

/**
 * @param {string} text
 * @param {Table} table
 * @param {number} [firstLine] The number of the text's first line.
 * @returns {string} The board on one line.
 * @throws {Error} If the text is no board, with the place and the reason.
 */
export function readBoard(text, table, firstLine = 1) {
  try {
    return boardIn(text, table, firstLine);
  } catch (error) {
    const fitting = TABLES.find((other) => isBoardFor(text, other));
    const advice = fitting
      ? `it fits other rules: ${rulesTitle(fitting.RULES)}`
      : `expected a board such as ${table.OPENING}`;
    throw new Error(`${reasonOf(error)}; ${advice}`);
  }
}

/** @type {(text: string, table: Table) => boolean} */
export const isBoardFor = (text, table) => attempt(() => boardIn(text, table, 1)) !== null;

/**
 * @param {string} text
 * @param {Table} table
 * @param {number} firstLine
 * @returns {string}
 */
function boardIn(text, table, firstLine) {
  if (text.length > MOST_BOARD_KIB * 1024) throw new Error(`the board is longer than ${MOST_BOARD_KIB} KiB`);
  const characters = charactersOf(blankOut(blankOut(text, COLOUR_CODES), LOOKS_LIKE_SQUARES), firstLine);
  const written = characters.filter((character) => !isBlankCharacter(character) && !isPunctuation(character.meaning));
  const spelled = written.map(({ meaning }) => meaning).join("");
  if (spelled === "") throw new Error("the input is empty");
  if (spelled.toLowerCase() === "opening") return table.OPENING;
  // A grid of digits, with no direction, is a board in other symbols.
  if (/^\d.*[nesw]/i.test(spelled) && !/[#*]/.test(spelled)) return readCourseBoard(characters, table);
  const squares = squaresAmong(characters);
  if (squares.length === 0) throw new Error(OTHER_SYMBOLS);

  const { width, height } = table.RULES;
  let rows = 0;
  for (const part of partsOf(squares, width)) {
    const stray = strayIn(part, characters);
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
  return table.swap(table.swap(squares.map(({ meaning }) => meaning).join("")));
}

/**
 * @param {Character[]} characters
 * @returns {Mark[]}
 */
function squaresAmong(characters) {
  const squares = [];
  let gap = "";
  for (const [at, character] of characters.entries()) {
    const isSquare = "#*x.".includes(character.meaning);
    if (isSquare) squares.push({ ...character, at, gap });
    gap = isSquare ? "" : gap + character.meaning;
  }
  return squares;
}

/**
 * Cuts at the strongest separator, and cuts again any part that is longer than a row. Counting only the squares would
 * misread a short row beside a long one.
 * @param {Mark[]} squares
 * @param {number} width
 * @returns {Mark[][]}
 */
function partsOf(squares, width) {
  for (const separator of squares.length > width ? SEPARATORS : []) {
    const starts = [...squares.keys()].filter((at) => at === 0 || separator.test(squares[at].gap));
    // One that stands between all squares says nothing of rows.
    if (starts.length === 1 || starts.length === squares.length) continue;
    return starts.flatMap((start, nth) => partsOf(squares.slice(start, starts[nth + 1]), width));
  }
  return [squares];
}

/**
 * A character among these squares, or a letter or digit right beside them, may be meant as one more square.
 * @param {Mark[]} part
 * @param {Character[]} characters
 * @returns {Character | undefined}
 */
function strayIn(part, characters) {
  const [first, last] = [part[0].at, part[part.length - 1].at];
  /** @type {(character: Character) => boolean} */
  const isForeign = ({ meaning }) =>
    !"#*x.>".includes(meaning) && !isPunctuation(meaning) && !SEPARATORS.some((separator) => separator.test(meaning));
  const beside = [characters[first - 1], characters[last + 1]];
  return characters.slice(first, last).find(isForeign) ?? beside.find((one) => /[\p{L}\d]/u.test(one?.meaning ?? ""));
}
