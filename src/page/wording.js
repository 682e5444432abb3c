// Ratings, moves and rules in words.

import { isMistake, winnerAt } from "./game.js";
import { SIDE_NAMES } from "./squares.js";
import { puzzleIndex, tableNamed } from "./tables.js";

/** @import { Ending, Game, Played, Position, Rating } from "./game.js" */
/** @import { Saved } from "./saved-games.js" */
/** @import { Players } from "./state.js" */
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
 * @returns {string}
 */
export function verdictText(position) {
  const [{ best, side }, winner] = [position, winnerAt(position)];
  if (winner === null || best.plies === null) return "With best play it is a draw.";
  if (best.plies === 0) return `${SIDE_NAMES[side]} cannot move and has ${winner === side ? "won" : "lost"}.`;
  return `With best play ${SIDE_NAMES[winner]} wins in ${pliesText(best.plies)}.`;
}

/**
 * @param {Ending} ending
 * @param {Game} game
 * @param {Players} players
 * @returns {string}
 */
export function endingTitle({ winner, reason }, { played }, { level, player }) {
  if (!winner) return reason.startsWith("Draw") ? "Draw" : "Game over";
  if (level === "none" || played.length === 0) return `${SIDE_NAMES[winner]} wins`;
  return winner === player ? "You win" : "You lost";
}

/**
 * The rules and the opponent.
 * @param {Saved} saved
 * @returns {string}
 */
export function savedTitle({ rules, board, level, isPuzzle, review, studiedTo }) {
  const table = tableNamed(rules);
  let kind = `against ${level[0].toUpperCase()}${level.slice(1)}`;
  if (level === "none") kind = studiedTo > 0 ? "a loaded game" : "no opponent";
  if (isPuzzle) kind = `puzzle ${puzzleIndex(table, board) + 1 || "from a link"}`;
  if (review) kind = `a second try at move ${review.ply}`;
  return `${rulesTitle(table.RULES)}, ${kind}`;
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
