// Ratings, moves and rules in words.

import { SIDE_NAMES, otherSide } from "./pieces.js";
import { bestMoveName, isMistake } from "./ratings.js";
import { tableNamed } from "./tables.js";

/** @import { Move, Played, Position, Rating } from "./ratings.js" */
/** @import { Saved } from "./saved-games.js" */
/** @import { Rules } from "./tables.js" */

export const OUTCOME_NAMES = { win: "Win", draw: "Draw", loss: "Loss" };

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @type {(plies: number) => string} */
export const pliesText = (plies) => counted(plies, "ply", "plies");

/** @type {(rating: Rating) => string} */
export const ratingText = ({ outcome, plies }) =>
  OUTCOME_NAMES[outcome] + (plies === null ? "" : ` in ${pliesText(plies)}`);

/**
 * What a puzzle with this rating asks for.
 * @type {(rating: Rating) => string}
 */
export const taskText = (rating) =>
  ({ win: ratingText(rating), draw: "Hold the draw", loss: "Hold out longest" })[rating.outcome];

/**
 * Compares a move with the best that was there.
 * @param {Played} move
 * @returns {string}
 */
export function remarkText(move) {
  const { best } = move.before;
  if (isMistake(move)) return `gives up the ${best.outcome}`;
  if (move.outcome === "draw") return "holds the draw";
  if (move.plies === best.plies) return move.outcome === "win" ? "fastest win" : "longest defence";
  return move.outcome === "win" ? "slower win" : "loses sooner";
}

/**
 * @param {Position} position
 * @param {Rating} [rating] For the side to move.
 * @param {string} [condition]
 * @returns {string}
 */
export function verdictText({ best, side }, { outcome, plies } = best, condition = "With best play") {
  if (plies === null) return `${condition} it is a draw.`;
  if (plies === 0) return `${SIDE_NAMES[side]} cannot move and has ${outcome === "win" ? "won" : "lost"}.`;
  return `${condition} ${SIDE_NAMES[outcome === "win" ? side : otherSide(side)]} wins in ${pliesText(plies)}.`;
}

/**
 * The verdict, and on a second line the best move.
 * @param {Position} position
 * @returns {string}
 */
export function adviceText(position) {
  const name = bestMoveName(position);
  return verdictText(position) + (name ? `\nBest move: ${name}` : "");
}

/**
 * The same, once the L is down.
 * @param {Position} position
 * @param {Move} move The best one that is still possible.
 * @returns {string}
 */
export function draftAdviceText(position, move) {
  return `${verdictText(position, move, "With this L")}\nBest move: ${move.name}`;
}

/**
 * @param {Saved} saved
 * @returns {string}
 */
export function savedTitle({ rules, moves, isPuzzle }) {
  const kind = isPuzzle ? "puzzle" : moves.length === 0 ? "position" : counted(moves.length, "move");
  return `${rulesTitle(tableNamed(rules).RULES)}: ${kind}`;
}

/**
 * A title short enough for a menu on a phone. Rules that differ from the classic in several ways go by their name.
 * @param {Rules} rules
 * @returns {string}
 */
export function rulesTitle({ name, width, height, neutrals, misere, forced, sudden }) {
  const isResized = width !== 4 || height !== 4 || neutrals !== 2;
  const size = isResized && `${width}×${height}, ${counted(neutrals, "neutral")}`;
  const differences = [size, misere && "Misère", forced && "Forced neutral", sudden && "Sudden death"].filter(Boolean);
  return differences.length > 1 ? name : differences[0] || "Classic";
}
