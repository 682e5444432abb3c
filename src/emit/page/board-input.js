// Turns mouse, touch and pen input on the board into presses and drags.

import { boardGrid, squareButtons } from "./board-view.js";
import { SETUP_GESTURES } from "./setup.js";
import { currentPhase } from "./state.js";
import { ELL_GESTURES, NEUTRAL_GESTURES } from "./turn-actions.js";

/** @import { Phase } from "./state.js" */

/**
 * @typedef {object} Gestures
 * @property {(square: number) => void} press A click, a tap or a key.
 * @property {(square: number) => void} startDrag Gets the square on which the drag began.
 * @property {(square: number) => void} [dragOver]
 * @property {(square: number | null) => void} drop Gets null outside the board.
 */

/** @typedef {{ x: number, y: number }} Spot A place on the board, measured in squares. */

/** @type {Partial<Record<Phase, Gestures>>} */
const GESTURES_BY_PHASE = { ell: ELL_GESTURES, neutral: NEUTRAL_GESTURES, setup: SETUP_GESTURES };

/** A drag ignores this rim of each square, so that cutting a corner picks nothing by accident. */
const DRAG_RIM = 0.14;
const DRAG_SAMPLES = 16;

/** @type {{ gestures: Gestures, square: number, spot: Spot, isDrag: boolean } | null} */
let stroke = null;

/**
 * @param {PointerEvent} event
 * @returns {Spot}
 */
function spotOf({ clientX, clientY }) {
  const { left, top, width, height } = boardGrid.getBoundingClientRect();
  return { x: (4 * (clientX - left)) / width, y: (4 * (clientY - top)) / height };
}

/**
 * @param {Spot} spot
 * @param {number} rim
 * @returns {number | null}
 */
function squareAt({ x, y }, rim) {
  const isInside = [x, y].every((at) => at >= 0 && at < 4 && Math.abs((at % 1) - 0.5) <= 0.5 - rim);
  return isInside ? Math.floor(y) * 4 + Math.floor(x) : null;
}

/** @param {PointerEvent} event */
function beginStroke(event) {
  if (!event.isPrimary || event.button !== 0) return;
  const spot = spotOf(event);
  const [gestures, square] = [GESTURES_BY_PHASE[currentPhase()], squareAt(spot, 0)];
  if (!gestures || square === null) return;
  stroke = { gestures, square, spot, isDrag: false };
  boardGrid.setPointerCapture(event.pointerId);
}

/**
 * The stroke that an event belongs to. A key can end the phase while the pointer is still down.
 * @type {(event: PointerEvent) => typeof stroke}
 */
const strokeOf = (event) => (event.isPrimary && stroke?.gestures === GESTURES_BY_PHASE[currentPhase()] ? stroke : null);

/** @param {PointerEvent} event */
function followStroke(event) {
  const current = strokeOf(event);
  if (!current) return;
  const [from, to] = [current.spot, spotOf(event)];
  current.spot = to;
  // A quick hand crosses whole squares between two events.
  for (let sample = 1; sample <= DRAG_SAMPLES; sample++) {
    const part = sample / DRAG_SAMPLES;
    const square = squareAt({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }, DRAG_RIM);
    if (square === null || square === current.square) continue;
    if (!current.isDrag) current.gestures.startDrag(current.square);
    Object.assign(current, { square, isDrag: true });
    current.gestures.dragOver?.(square);
  }
}

/** @param {PointerEvent} event */
function endStroke(event) {
  const current = strokeOf(event);
  if (current?.isDrag) current.gestures.drop(squareAt(spotOf(event), 0));
  else current?.gestures.press(current.square);
}

export function mountBoardInput() {
  boardGrid.addEventListener("pointerdown", beginStroke);
  boardGrid.addEventListener("pointermove", followStroke);
  boardGrid.addEventListener("pointerup", endStroke);
  boardGrid.addEventListener("lostpointercapture", (event) => {
    if (event.isPrimary) stroke = null;
  });
  for (const [square, button] of squareButtons.entries()) {
    // Keys and screen readers click with no pointer, which shows as a click count of 0.
    button.addEventListener("click", ({ detail }) => {
      if (detail === 0) GESTURES_BY_PHASE[currentPhase()]?.press(square);
    });
  }
}
