// Reads a board as people really type and paste it, by the same rules as the command line.

import { charactersOf, isBlankCharacter } from "./characters.js";
import { reasonOf } from "./game.js";
import { readCourseBoard } from "./read-course.js";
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
  const characters = charactersOf(text, firstLine);
  try {
    return readCharacters(characters, table);
  } catch (error) {
    const fitting = TABLES.find((other) => isBoardFor(characters, other));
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
  const marks = characters.filter((character) => !isBlankCharacter(character));
  if (marks.length === 0) throw new Error("the input is empty");
  const isCourse = /^[(["']*\d[^#*]*$/.test(marks.map(({ meaning }) => meaning).join(""));
  return isCourse ? readCourseBoard(characters, table) : readGridBoard(characters, table);
}

/**
 * @param {Character[]} characters
 * @param {Table} table
 * @returns {boolean}
 */
function isBoardFor(characters, table) {
  try {
    readCharacters(characters, table);
    return true;
  } catch {
    return false;
  }
}
