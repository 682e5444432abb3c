// What Undo and Redo do: always the smallest step that there is to take.

import { goToPly } from "./game-actions.js";
import { positionAt } from "./game.js";
import { returnToGame, savedGame } from "./saving.js";
import { setupStep } from "./setup.js";
import { isComputer, showGame, state } from "./state.js";

/** @typedef {(() => void) | null} Action Null if there is nothing to do. */

/**
 * Passes over the computer's turns, which would only be played again.
 * @param {-1 | 1} direction
 * @returns {Action}
 */
function gameStep(direction) {
  const { game } = state;
  for (let ply = game.ply + direction; ply >= 0 && ply <= game.played.length; ply += direction) {
    if (ply === game.played.length || !isComputer(positionAt(game, ply).side)) return () => goToPly(ply);
  }
  return null;
}

/** @type {() => Action} */
export const returnAction = () =>
  savedGame(state.previous) && (() => returnToGame(state.previous, { undone: state.id }));

/** @returns {Action} */
export function undoAction() {
  if (state.setup) return setupStep(state.setup, "past");
  if (state.draft.ell.length > 0 || state.search) return showGame;
  return gameStep(-1) ?? returnAction();
}

/** @returns {Action} */
export function redoAction() {
  if (state.setup) return setupStep(state.setup, "future");
  return state.undone ? () => returnToGame(state.undone) : gameStep(1);
}
