// Reads whatever is put in the text box: a board, a game record or a link.

import { blankOut } from "./characters.js";
import { gameFrom } from "./game.js";
import { linkIn, readLink } from "./link.js";
import { positionOf } from "./ratings.js";
import { isBoardFor, readBoard } from "./read-board.js";
import { hasRecordLine, isBoardLog, readRecord } from "./record.js";

/** @import { Loaded } from "./game.js" */
/** @import { Side } from "./squares.js" */
/** @import { Table } from "./tables.js" */

const MOST_TEXT_MIB = 1;

/** What a chat, a README or a program puts around a text: fence lines, triple quotes and `> `. */
const WRAPPING = /^[ >]*(?:[`~]{3,}[\w+-]*|"{3}|'{3}) *$|^ *>[ >]*/gm;

/**
 * @param {string} pasted
 * @param {Table} table The rules, unless the text names others.
 * @param {Side} side Who moves on a board.
 * @param {Side} firstSide Who opens a record.
 * @returns {Loaded}
 * @throws {Error} If it is none of them, with the reason.
 */
export function readText(pasted, table, side, firstSide) {
  if (pasted.length > MOST_TEXT_MIB * 2 ** 20) throw new Error(`the text is longer than ${MOST_TEXT_MIB} MiB`);
  const text = blankOut(pasted, WRAPPING);
  // A board in course notation may start with a line that is also a move.
  const isCourseBoard = !/[#*]/.test(text) && isBoardFor(text, table);
  const isRecord = (hasRecordLine(text) && !isCourseBoard) || isBoardLog(text, table);
  // A record may quote a link in a comment.
  const link = linkIn(isRecord ? text.replace(/(?<!&amp);.*/g, "") : text);
  if (link) return readLink(link);
  if (isRecord) return { game: readRecord(text, table, firstSide) };
  return { game: gameFrom(positionOf(table, readBoard(text, table), side)) };
}
