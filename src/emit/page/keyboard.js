// Keys: the cursor on the board, the shortcuts, and where the focus goes next.

import { boardGrid, squareButtons } from "./board-view.js";
import { stepLine } from "./game-actions.js";
import { stepFrom } from "./squares.js";
import { onUpdate, showGame, state } from "./state.js";
import { cancelDraft, skipNeutral } from "./turn-actions.js";
import { redoAction, undoAction } from "./undo.js";

/** @import { Action } from "./undo.js" */

/** @type {Record<string, [right: number, up: number] | undefined>} */
const ARROW_STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @type {HTMLElement | null} */
let lastFocused = null;

/**
 * The board is one tab stop, on this square.
 * @type {() => HTMLElement | null}
 */
const cursorButton = () => boardGrid.querySelector('[tabindex="0"]');

/**
 * @param {KeyboardEvent} event
 * @returns {Action}
 */
function actionForKey({ key, target, ctrlKey, metaKey, shiftKey, altKey }) {
  if (altKey || target instanceof HTMLTextAreaElement) return null;
  const letter = key.toLowerCase();
  if (ctrlKey || metaKey) {
    if (letter === "z") return shiftKey ? redoAction() : undoAction();
    return letter === "y" ? redoAction() : null;
  }
  if (key === "Escape") return state.line || state.setup || state.search || state.linkMessage ? showGame : cancelDraft;
  if (letter === "s") return state.draft.isPlaced ? skipNeutral : null;
  const step = ARROW_STEPS[key];
  if (!step || target instanceof HTMLSelectElement) return null;
  if (state.line && step[0] !== 0) return () => stepLine(step[0] < 0 ? -1 : 1);
  const square = target instanceof HTMLElement && target.dataset.square;
  return square ? () => squareButtons.get(stepFrom(square, ...step))?.focus() : null;
}

/**
 * When the focused button goes away or is disabled, the keyboard would be stranded at the top of the page.
 * The next step is on the board, or if there is no move to make, among the buttons under it.
 */
function rescueFocus() {
  if (!(lastFocused instanceof HTMLButtonElement) || (!lastFocused.disabled && lastFocused.offsetParent !== null))
    return;
  const nextButton = document.querySelector(".turn .primary:enabled:not([hidden], #skip)");
  (nextButton instanceof HTMLElement ? nextButton : cursorButton())?.focus({ preventScroll: true });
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
