// Reads whatever is put in the text box: a board, a game record or a link.

import { gameFrom } from "./game.js";
import { linkIn, readLink } from "./link.js";
import { positionOf } from "./ratings.js";
import { readBoard } from "./read-board.js";
import { looksLikeRecord, readRecord } from "./record.js";

/** @import { Loaded } from "./game.js" */
/** @import { Side } from "./pieces.js" */
/** @import { Table } from "./tables.js" */

const MOST_TEXT_MIB = 1;

/**
 * @param {string} text
 * @param {Table} table The rules, unless the text names others.
 * @param {Side} side Who moves on a board.
 * @param {Side} firstSide Who opens a record.
 * @returns {Loaded}
 * @throws {Error} If it is none of them, with the reason.
 */
export function readText(text, table, side, firstSide) {
  if (text.length > MOST_TEXT_MIB * 2 ** 20) throw new Error(`the text is longer than ${MOST_TEXT_MIB} MiB`);
  try {
    // First, since a board in course notation may start with a line that is also a move.
    return { game: gameFrom(positionOf(table, readBoard(text, table), side)) };
  } catch (error) {
    // A record may quote a link in a comment.
    const isRecord = looksLikeRecord(text, table) && !linkIn(text.replace(/;.*/g, ""));
    if (isRecord) return { game: readRecord(text, table, firstSide) };
    const link = linkIn(text);
    if (link) return readLink(link);
    throw error;
  }
}
