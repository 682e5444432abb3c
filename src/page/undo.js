// What Undo and Redo do: the smallest step that there is to take in what is shown. They never leave the game.

import { goToPly, stepAction } from "./game-actions.js";
import { setupStep } from "./setup.js";
import { isComputersTurn, showGame, state } from "./state.js";

/** @typedef {(() => void) | null} Action Null if there is nothing to do. */

/**
 * Passes over the computer's turns, which would only be played again.
 * @param {-1 | 1} direction
 * @returns {Action}
 */
function turnStep(direction) {
  const { game } = state;
  for (let ply = game.ply + direction; ply >= 0 && ply <= game.played.length; ply += direction) {
    if (ply === game.played.length || !isComputersTurn(ply)) return () => goToPly(ply);
  }
  return null;
}

/** @returns {Action} */
export function undoAction() {
  if (state.setup) return setupStep(state.setup, "past");
  if (state.line) return stepAction(-1);
  return state.draft.ell.length > 0 ? showGame : turnStep(-1);
}

/** @returns {Action} */
export function redoAction() {
  if (state.setup) return setupStep(state.setup, "future");
  return state.line ? stepAction(1) : turnStep(1);
}
