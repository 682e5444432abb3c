// Reads whatever is put in the text box: a board, a game record or a link.

import { gameFrom } from "./game.js";
import { fragmentIn, readFragment } from "./link.js";
import { positionOf } from "./ratings.js";
import { readBoard } from "./read-board.js";
import { looksLikeRecord, readRecord } from "./record.js";

/** @import { Game } from "./game.js" */
/** @import { Side } from "./pieces.js" */
/** @import { Table } from "./tables.js" */

const MOST_TEXT_MIB = 1;

/**
 * @param {string} text
 * @param {Table} table The rules, unless the text names others.
 * @param {Side} side Who moves on a board.
 * @param {Side} firstSide Who opens a record.
 * @returns {Game}
 * @throws {Error} If it is none of them, with the reason.
 */
export function readText(text, table, side, firstSide) {
  if (text.length > MOST_TEXT_MIB * 2 ** 20) throw new Error(`the text is longer than ${MOST_TEXT_MIB} MiB`);
  try {
    // First, since a board in course notation may start with a line that is also a move.
    return gameFrom(positionOf(table, readBoard(text, table), side));
  } catch (error) {
    if (looksLikeRecord(text)) return readRecord(text, table, firstSide);
    const fragment = fragmentIn(text);
    if (fragment) return readFragment(fragment);
    throw error;
  }
}
