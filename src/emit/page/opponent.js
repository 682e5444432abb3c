// The computer's choice of move at each level.

import { bestMoveName, scoreOf } from "./ratings.js";
import { pacer, randomItem, shuffled } from "./search.js";

/** @import { Position, Rating } from "./ratings.js" */
/** @typedef {"easy" | "medium" | "hard" | "perfect"} Level */

/** How many plies ahead a level sees. Any result further off looks like a draw. */
const HORIZONS = { easy: 1, medium: 2, hard: 4 };

/**
 * The moves with the L on one place that look, to a level, as good as any.
 * @param {Position} position
 * @param {string} place
 * @param {keyof typeof HORIZONS} level
 * @returns {string[]}
 */
export function favouredMoves({ table, board, best }, place, level) {
  /** @type {(rating: Rating) => number} */
  const seen = (rating) => ((rating.plies ?? Infinity) <= HORIZONS[level] ? scoreOf(rating) : 0);
  return [...table.movesAt(board, place)].filter((rated) => seen(rated) === seen(best)).map(({ move }) => move);
}

/**
 * @param {Position} position
 * @param {Level} level
 * @returns {Promise<string | null>} Null if there is no move.
 */
export async function chooseMove(position, level) {
  if (level === "perfect") return bestMoveName(position);
  const breathe = pacer();
  for (const place of shuffled(position.table.places(position.board))) {
    const favoured = favouredMoves(position, place, level);
    if (favoured.length > 0) return randomItem(favoured);
    await breathe();
  }
  return null;
}
