// Keys: the cursor on the board, and the shortcuts.

import { boardGrid, squareButtons } from "./board-view.js";
import { showGame, stepGame, stepLine } from "./game-actions.js";
import { columnOf, rowOf } from "./squares.js";
import { onUpdate, state } from "./state.js";
import { cancelDraft, skipNeutral } from "./turn-actions.js";

/** @type {Record<string, [right: number, down: number] | undefined>} */
const ARROW_STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The board is one tab stop, on this square. */
let cursorSquare = 0;

/** @type {EventTarget | null} */
let lastFocused = null;

/** @param {[right: number, down: number]} step */
function moveCursor([right, down]) {
  const [column, row] = [columnOf(cursorSquare) + right, rowOf(cursorSquare) + down];
  if (column >= 0 && column < 4) squareButtons[row * 4 + column]?.focus();
}

/**
 * @param {KeyboardEvent} event
 * @returns {(() => void) | null}
 */
function actionForKey({ key, target, ctrlKey, metaKey, shiftKey, altKey }) {
  if (altKey || target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement) return null;
  const letter = key.toLowerCase();
  if (ctrlKey || metaKey) {
    if (letter === "z") return () => stepGame(shiftKey ? 1 : -1);
    return letter === "y" ? () => stepGame(1) : null;
  }
  if (key === "Escape") return state.line || state.setup ? showGame : cancelDraft;
  if (state.line && key === "ArrowLeft") return () => stepLine(-1);
  if (state.line && key === "ArrowRight") return () => stepLine(1);
  if (!boardGrid.contains(document.activeElement)) return null;
  const step = ARROW_STEPS[key];
  if (step) return () => moveCursor(step);
  return letter === "s" ? skipNeutral : null;
}

/** When the focused button goes away or is disabled, the keyboard would be stranded at the top of the page. */
function rescueFocus() {
  if (!(lastFocused instanceof HTMLButtonElement)) return;
  const isGone = lastFocused.disabled || lastFocused.offsetParent === null;
  if (isGone) squareButtons[cursorSquare].focus({ preventScroll: true });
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
    lastFocused = target;
    const square = squareButtons.findIndex((button) => button === target);
    if (square < 0) return;
    squareButtons[cursorSquare].tabIndex = -1;
    squareButtons[square].tabIndex = 0;
    cursorSquare = square;
  });
  onUpdate(rescueFocus);
}
