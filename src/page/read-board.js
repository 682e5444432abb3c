// Reads a board as people really type and paste it, by the same rules as the command line.

import { charactersOf, isBlankCharacter, trimmedEnd } from "./characters.js";
import { reasonOf } from "./game.js";
import { isPunctuation, readCourseBoard } from "./read-course.js";
import { readDrawnBoard } from "./read-drawing.js";
import { readGridBoard } from "./read-grid.js";
import { TABLES } from "./tables.js";
import { rulesTitle } from "./wording.js";

/** @import { Character } from "./characters.js" */
/** @import { Table } from "./tables.js" */

const MOST_BOARD_KIB = 64;

/**
 * @param {string} text
 * @param {Table} table
 * @param {number} [firstLine] The number of the text's first line.
 * @returns {string} The board on one line.
 * @throws {Error} If the text is no board, with the place and the reason.
 */
export function readBoard(text, table, firstLine = 1) {
  if (text.length > MOST_BOARD_KIB * 1024) throw new Error(`the board is longer than ${MOST_BOARD_KIB} KiB`);
  try {
    return readCharacters(charactersOf(text, firstLine), table);
  } catch (error) {
    const fitting = TABLES.find((other) => isBoardFor(text, other));
    const advice = fitting
      ? `it fits other rules: ${rulesTitle(fitting.RULES)}`
      : `expected a board such as ${table.OPENING}`;
    throw new Error(`${reasonOf(error)}; ${advice}`);
  }
}

/**
 * @param {Character[]} characters
 * @param {Table} table
 * @returns {string}
 */
function readCharacters(characters, table) {
  const trimmed = trimmedEnd(characters);
  const marks = trimmed.filter((character) => !isBlankCharacter(character)).map(({ meaning }) => meaning);
  if (marks.length === 0) throw new Error("the input is empty");
  const isPlain = marks.every((mark) => "#*x./".includes(mark));
  // A grid of digits, with no direction, is a board in other symbols.
  const startsWithDigit = /\d/.test(marks.find((mark) => !isPunctuation(mark)) ?? "");
  const spelled = marks.join("");
  if (startsWithDigit && /[nesw]/i.test(spelled) && !/[#*]/.test(spelled)) return readCourseBoard(trimmed, table);
  try {
    return readDrawnBoard(characters, table);
  } catch (error) {
    // The plain reader takes rows that are split in more ways, and its messages are more exact.
    if (isPlain) return readGridBoard(trimmed, table);
    throw error;
  }
}

/**
 * @param {string} text
 * @param {Table} table
 * @returns {boolean}
 */
export function isBoardFor(text, table) {
  try {
    return text.length <= MOST_BOARD_KIB * 1024 && readCharacters(charactersOf(text, 1), table) !== "";
  } catch {
    return false;
  }
}
