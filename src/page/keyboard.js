// Keys: the cursor on the board, the shortcuts, and where the focus goes when its button does.

import { boardGrid, cursorButton, squareButtons } from "./board-view.js";
import { undoAction } from "./controls.js";
import { stepAction } from "./game-actions.js";
import { cancelStroke } from "./pointer.js";
import { leaveSetup } from "./setup.js";
import { stepFrom } from "./squares.js";
import { hasSteps, onUpdate, showGame, state } from "./state.js";
import { cancelDraft, skipNeutral } from "./turn-actions.js";

/** @import { Action } from "./state.js" */

/** @type {Record<string, [right: number, up: number] | undefined>} */
const ARROW_STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @type {HTMLElement | null} */
let lastFocused = null;

function escapeAction() {
  if (cancelStroke()) return;
  if (state.setup) leaveSetup();
  else if (state.line || state.message) showGame();
  else cancelDraft();
}

/**
 * @param {KeyboardEvent} event
 * @returns {Action}
 */
function actionForKey({ key, target, ctrlKey, metaKey, shiftKey, altKey }) {
  if (altKey || target instanceof HTMLTextAreaElement) return null;
  const letter = key.toLowerCase();
  if (ctrlKey || metaKey) {
    if (letter !== "z" && letter !== "y") return null;
    // Taken even when there is nothing to undo, or the browser would undo old typing in the text box.
    return () => undoAction(letter === "z" && !shiftKey ? -1 : 1)?.();
  }
  if (key === "Escape") return escapeAction;
  // Taken even when there is nothing to skip, or the menu of rules would jump to "Sudden death".
  if (letter === "s") return skipNeutral;
  const step = ARROW_STEPS[key];
  if (!step || target instanceof HTMLSelectElement) return null;
  const square = target instanceof HTMLElement && target.dataset.square;
  // In a loaded game the arrows are still needed on the board, to make a move.
  if (hasSteps() && step[0] !== 0 && (state.line || !square)) return stepAction(step[0]);
  if (target === boardGrid) return () => cursorButton()?.focus();
  return square ? () => squareButtons.get(stepFrom(square, ...step))?.focus() : null;
}

/**
 * When the focused button goes away, the keyboard would be stranded at the top of the page. The board as a whole takes
 * the focus. There one Enter too many does nothing, and an arrow key or Tab goes on.
 */
function rescueFocus() {
  if (lastFocused?.offsetParent === null) boardGrid.focus({ preventScroll: true });
}

/** Must be mounted after the views, to see what they have hidden. */
export function mountKeyboard() {
  document.addEventListener("keydown", (event) => {
    const action = actionForKey(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  document.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    lastFocused = target;
    if (!target.dataset.square) return;
    cursorButton()?.setAttribute("tabindex", "-1");
    target.tabIndex = 0;
  });
  onUpdate(rescueFocus);
}
