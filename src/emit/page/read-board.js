// Reads a board as people really type and paste it, by the same rules as the command line.

import { probe } from "../../../tables/lgame.mjs";
import { readCourseBoard } from "./read-course.js";
import { joinRows } from "./squares.js";

const CTRL_Z = "\u001a";

/** @type {[RegExp, string][]} */
const LOOKALIKES = [
  [/[X×]/g, "x"],
  [/…/g, "..."],
  // What the keys for . and / give on a Chinese or Japanese keyboard.
  [/[。｡]/g, "."],
  [/、/g, "/"],
  [/\r/g, "\n"],
  [/[^\S\n]|[\u0085\u200b]/g, " "],
];

/**
 * @param {string} written
 * @returns {string} The board on one line.
 * @throws {Error} If the text is no board, with the reason.
 */
export function readBoard(written) {
  const text = toPlainText(written);
  if (text === "") throw new Error("the text is empty");
  const board = /^\d[^#*]*$/.test(text) ? readCourseBoard(text) : readGridBoard(text);
  // The table is the judge of the pieces' shapes and numbers.
  probe(board);
  return board;
}

/**
 * Why a text is no board, from what a reader threw.
 * @type {(error: unknown) => string}
 */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * @param {string} written
 * @returns {string}
 */
function toPlainText(written) {
  const narrow = written.replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
  let text = LOOKALIKES.reduce((result, [pattern, plain]) => result.replace(pattern, plain), narrow).trim();
  while (text.endsWith(CTRL_Z)) text = text.slice(0, -1).trimEnd();
  return text;
}

/**
 * @param {string} text
 * @returns {string}
 */
function readGridBoard(text) {
  const stray = /[^#*x./ \n]/u.exec(text)?.[0];
  if (stray) {
    const code = stray.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
    throw new Error(`found “${stray}” (U+${code}), which is none of # * x .`);
  }
  let rows = 0;
  for (const stretch of text.split(/[/\n]/)) rows += countRows(stretch, rows);
  if (rows !== 4) throw new Error(`expected 4 rows, found ${rows}`);
  return joinRows([...text.replace(/[/ \n]/g, "")]);
}

/**
 * Counts the rows up to a `/` or a line end. Counting only squares would misread a short row beside a long one.
 * @param {string} stretch
 * @param {number} rowsBefore
 * @returns {number}
 */
function countRows(stretch, rowsBefore) {
  const groups = stretch.match(/[^ ]+/g) ?? [];
  const odd = groups.findIndex((group) => group.length !== 4);
  if (odd < 0) return groups.length;
  let [total, crossesRows] = [0, false];
  for (const { length } of groups) {
    crossesRows ||= (total % 4) + length > 4;
    total += length;
  }
  const isWholeBoard = rowsBefore === 0 && total === 16 && (groups.length === 1 || !crossesRows);
  if (total === 4 || isWholeBoard) return total / 4;
  const groupsAreRows = total >= 8 && groups.length > 1 && groups.length < total;
  if (groupsAreRows) throw new Error(`expected 4 squares in row ${rowsBefore + odd + 1}, found ${groups[odd].length}`);
  if (total > 8 && rowsBefore === 0) throw new Error(`expected 16 squares, found ${total}`);
  throw new Error(`expected 4 squares in row ${rowsBefore + 1}, found ${total}`);
}
