// Reads a plain board: `#*x.`, with nothing between them but blanks, `/` and line ends.

import { faultAt } from "./characters.js";
import { reasonOf } from "./game.js";
import { counted } from "./wording.js";

/** @import { Character } from "./characters.js" */
/** @import { Size } from "./squares.js" */
/** @import { Table } from "./tables.js" */

/**
 * Cuts at separators, and leaves out empty parts.
 * @param {Character[]} characters
 * @param {string} separators
 * @returns {Character[][]}
 */
function splitAt(characters, separators) {
  /** @type {Character[][]} */
  const parts = [[]];
  for (const character of characters) {
    if (separators.includes(character.meaning)) parts.push([]);
    else parts.at(-1)?.push(character);
  }
  return parts.filter((part) => part.length > 0);
}

/** @type {(characters: Character[]) => string} */
const spelling = (characters) => characters.map(({ meaning }) => meaning).join("");

/**
 * @param {Character[]} characters
 * @param {Table} table
 * @returns {string} The board on one line.
 */
export function readGridBoard(characters, table) {
  const { width, height } = table.RULES;
  const squares = splitAt(characters, "/ \n").flat();
  let rows = 0;
  for (const stretch of splitAt(characters, "/\n")) {
    if (rows < height) rows += countRows(splitAt(stretch, " "), rows, table.RULES);
  }
  if (rows < height) throw new Error(`the board ends after ${counted(rows, "row")}`);
  const area = width * height;
  if (squares.length >= 2 * area) throw faultAt(squares[area], "a second board follows the first");
  if (squares.length > area) throw faultAt(squares[area], "the input goes on after the board's last row");
  return boardFrom(squares, table);
}

/**
 * Counts the rows up to a `/` or a line end. Counting only squares would misread a short row beside a long one.
 * @param {Character[][]} groups The squares between blanks.
 * @param {number} rowsBefore
 * @param {Size} size
 * @returns {number}
 */
function countRows(groups, rowsBefore, { width, height }) {
  const odd = groups.findIndex((group) => group.length !== width);
  if (odd < 0) return groups.length;
  let [total, crossesRows] = [0, false];
  for (const { length } of groups) {
    crossesRows ||= (total % width) + length > width;
    total += length;
  }
  const area = width * height;
  const isCutWell = groups.length === 1 || !crossesRows || groups[odd].length === area;
  if (total === width || (rowsBefore === 0 && total % area === 0 && isCutWell)) return total / width;
  // The board is complete, and the caller reports what follows it.
  if (rowsBefore + odd >= height) return odd;
  const groupsAreRows = (total >= 2 * width || odd > 0) && groups.length > 1 && groups.length < total;
  const [row, squares] = groupsAreRows ? [rowsBefore + odd + 1, groups[odd]] : [rowsBefore + 1, groups.flat()];
  const isWholeBoard = !groupsAreRows && total > 2 * width && rowsBefore === 0;
  throw faultAt(squares[0], `${isWholeBoard ? "the board" : `row ${row}`} has ${counted(squares.length, "square")}`);
}

/**
 * The table checks the pieces' shapes and numbers. This adds the line and column of the piece that it objects to.
 * @param {Character[]} squares One for each square, in reading order.
 * @param {Table} table
 * @returns {string} The board on one line.
 */
export function boardFrom(squares, table) {
  const board = spelling(squares).replace(new RegExp(`.{${table.RULES.width}}(?!$)`, "g"), "$&/");
  try {
    table.swap(board);
    return board;
  } catch (error) {
    const symbol = /marked ([#*])/.exec(reasonOf(error))?.[1] ?? "x";
    const culprits = squares.filter(({ meaning }) => meaning === symbol);
    throw faultAt(culprits[symbol === "x" ? table.RULES.neutrals : 0], reasonOf(error));
  }
}
