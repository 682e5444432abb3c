// The computer's choice of move at each level.

import { probe } from "../../../tables/lgame.mjs";
import { ratedMoves, scoreOf } from "./ratings.js";

/** @import { Move } from "./ratings.js" */
/** @typedef {"easy" | "medium" | "hard" | "perfect"} Level */

/** How many plies ahead a level sees. Any result further off looks like a draw. */
const HORIZONS = { easy: 1, medium: 2, hard: 4 };

/**
 * @template T
 * @param {readonly T[]} list
 * @returns {T}
 */
export function randomItem(list) {
  return list[Math.floor(Math.random() * list.length)];
}

/**
 * The moves that look best to a level.
 * @param {string} board
 * @param {Level} level
 * @returns {Move[]}
 */
export function favouredMoves(board, level) {
  const legal = ratedMoves(board);
  if (level === "perfect") {
    const { after } = probe(board);
    return legal.filter((move) => move.after === after);
  }
  const seen = legal.map((move) => ((move.plies ?? Infinity) <= HORIZONS[level] ? scoreOf(move) : 0));
  const best = Math.max(...seen);
  return legal.filter((_, index) => seen[index] === best);
}
