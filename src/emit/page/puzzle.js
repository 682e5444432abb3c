// Finds "only one move wins" positions, by wandering: a table may be far too large to go through.

import { pacer, randomItem, shuffled } from "./search.js";

/** @import { Table } from "./tables.js" */

/** A win in 1 ply is too plain, and is taken only if this long a search finds no other. */
const CHOOSY_MS = 3000;
const SEARCH_MS = 10_000;
const WALK_PLIES = 40;
const MOVES_COMPARED = 8;

/**
 * @param {Table} table
 * @param {() => boolean} isWanted The search ends once this is false.
 * @returns {Promise<string | null>} A board, or null if none was found in time.
 */
export async function findPuzzle(table, isWanted) {
  const [began, breathe] = [performance.now(), pacer()];
  for (const blunders of wander(table)) {
    const spent = performance.now() - began;
    if (spent > SEARCH_MS || !isWanted()) break;
    const isChoosy = table.mostPlies > 2 && spent < CHOOSY_MS;
    const blunder = randomItem(blunders.filter(({ plies }) => plies !== null && plies > (isChoosy ? 2 : 1)));
    const board = blunder && table.swap(blunder.after);
    if (board && (await hasOneWin(table, board, breathe))) return board;
    await breathe();
  }
  return null;
}

/**
 * Plays on for ever, and gives the losing moves that it sees on the way.
 * @param {Table} table
 * @returns {Generator<{ after: string, plies: number | null }[]>}
 */
function* wander(table) {
  for (let board = table.OPENING; ;) {
    board = scatterNeutrals(board);
    for (let ply = 0; ply < WALK_PLIES; ply++) {
      const place = randomItem(table.places(board));
      const moves = place ? [...table.movesAt(board, place)] : [];
      yield moves.filter(({ outcome }) => outcome === "loss");
      if (!place) break;
      // On a large board nearly all is drawn, and the rest is where an L is hemmed in.
      const nextBoards = Array.from({ length: MOVES_COMPARED }, () => table.swap(randomItem(moves).after));
      const rooms = nextBoards.map((next) => table.places(next).length || Infinity);
      board = nextBoards[rooms.indexOf(Math.min(...rooms))];
    }
  }
}

/**
 * @param {string} board
 * @returns {string}
 */
function scatterNeutrals(board) {
  const symbols = shuffled(board.match(/[x.]/g) ?? []);
  return board.replace(/[x.]/g, () => symbols.pop() ?? "");
}

/**
 * @param {Table} table
 * @param {string} board
 * @param {() => Promise<void>} breathe
 * @returns {Promise<boolean>}
 */
async function hasOneWin(table, board, breathe) {
  let wins = 0;
  for (const place of table.places(board)) {
    for (const { outcome } of table.movesAt(board, place)) {
      if (outcome === "win" && ++wins > 1) return false;
    }
    await breathe();
  }
  return wins === 1;
}
