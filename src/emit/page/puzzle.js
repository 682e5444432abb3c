// Finds "only one move wins" positions.

import { OPENING, moves, probe, swap } from "../../../tables/lgame.mjs";
import { randomItem } from "./opponent.js";
import { ratedMoves } from "./ratings.js";

/**
 * Wanders through random moves until it meets a puzzle. Wins in 1 ply are too plain to count.
 * @returns {string}
 */
export function randomPuzzle() {
  let board = OPENING;
  for (;;) {
    const choices = moves(board);
    board = choices.length === 0 ? OPENING : swap(randomItem(choices));
    const { outcome, plies } = probe(board);
    if (outcome !== "win" || plies === 1) continue;
    if (ratedMoves(board).filter((move) => move.outcome === "win").length === 1) return board;
  }
}
