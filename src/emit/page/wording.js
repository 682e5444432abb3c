// Ratings and moves in words.

import { notation, probe } from "../../../tables/lgame.mjs";
import { SIDE_NAMES, otherSide } from "./pieces.js";
import { isMistake } from "./ratings.js";

/** @import { Position } from "./pieces.js" */
/** @import { Move, Rating } from "./ratings.js" */

export const OUTCOME_NAMES = { win: "Win", draw: "Draw", loss: "Loss" };

/** @type {(plies: number) => string} */
export const pliesText = (plies) => `${plies} ${plies === 1 ? "ply" : "plies"}`;

/** @type {(rating: Rating) => string} */
export const ratingText = ({ outcome, plies }) =>
  OUTCOME_NAMES[outcome] + (plies === null ? "" : ` in ${pliesText(plies)}`);

/** @type {(move: Move) => string} */
export const moveText = (move) => notation(move.board, move.after);

/**
 * Compares a move with the best that was there.
 * @param {Move} move
 * @returns {string}
 */
export function remarkText(move) {
  const best = probe(move.board);
  if (isMistake(move)) return `gives up the ${best.outcome}`;
  if (move.outcome === "draw") return "holds the draw";
  if (move.plies === best.plies) return move.outcome === "win" ? "fastest win" : "longest defence";
  return move.outcome === "win" ? "slower win" : "loses sooner";
}

/**
 * @param {Position} position
 * @returns {string}
 */
export function verdictText({ board, side }) {
  const { outcome, plies } = probe(board);
  if (plies === null) return "With best play it is a draw.";
  if (plies === 0) return `${SIDE_NAMES[side]} cannot move and has lost.`;
  return `With best play ${SIDE_NAMES[outcome === "win" ? side : otherSide(side)]} wins in ${pliesText(plies)}.`;
}
