// Turns mouse, touch and pen input on the board into presses and drags.

import { boardGrid, moveLoad } from "./board-view.js";
import { isEcho } from "./double-click.js";
import { SETUP_GESTURES } from "./setup.js";
import { squareAt } from "./squares.js";
import { currentPhase, currentTable, state, update } from "./state.js";
import { ELL_GESTURES, NEUTRAL_GESTURES } from "./turn-actions.js";

/** @import { Square } from "./squares.js" */
/** @import { Drag, Load, Phase } from "./state.js" */

/**
 * @typedef {object} Gestures
 * @property {(square: Square) => void} press A click, a tap or a key.
 * @property {(square: Square) => Load | null} loadOn What a drag from this square would carry.
 * @property {(square: Square) => void} startDrag Gets the square on which the drag began.
 * @property {(square: Square) => void} [dragOver]
 * @property {(square: Square | null) => void} drop Gets null outside the board.
 */

/** @typedef {{ x: number, y: number }} Spot A place on the board, in squares from its bottom left corner. */
/** @typedef {{ gestures: Gestures, load: Load | null, from: Square, began: Spot }} StrokeStart */

/** @type {Partial<Record<Phase, Gestures>>} */
const GESTURES_BY_PHASE = { ell: ELL_GESTURES, neutral: NEUTRAL_GESTURES, setup: SETUP_GESTURES };

/** A drag ignores this rim of each square, so that cutting a corner picks nothing by accident. */
const DRAG_RIM = 0.14;
const DRAG_SAMPLES = 32;

/** @type {StrokeStart & { square: Square, spot: Spot, isDrag: boolean } | null} */
let stroke = null;

/**
 * @param {PointerEvent} event
 * @returns {Spot}
 */
function spotOf({ clientX, clientY }) {
  const { left, bottom, width } = boardGrid.getBoundingClientRect();
  const side = width / currentTable().RULES.width;
  return { x: (clientX - left) / side, y: (bottom - clientY) / side };
}

/**
 * @param {Spot} spot
 * @param {number} rim
 * @returns {Square | null}
 */
function squareUnder({ x, y }, rim) {
  const { width, height } = currentTable().RULES;
  const isInside = [x, y].every((at) => at >= 0 && Math.abs((at % 1) - 0.5) <= 0.5 - rim);
  return isInside && x < width && y < height ? squareAt(Math.floor(x), Math.floor(y)) : null;
}

/** @param {Drag | null} drag */
function showDrag(drag) {
  if (drag?.over !== state.drag?.over) update({ drag, notice: state.notice });
}

/** @param {PointerEvent} event */
function beginStroke(event) {
  if (!event.isPrimary || event.button !== 0 || isEcho(event)) return;
  const spot = spotOf(event);
  const [gestures, square] = [GESTURES_BY_PHASE[currentPhase()], squareUnder(spot, 0)];
  if (!gestures || square === null) return;
  stroke = { gestures, load: gestures.loadOn(square), from: square, began: spot, square, spot, isDrag: false };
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
    const square = squareUnder({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }, DRAG_RIM);
    if (square === null || square === current.square) continue;
    if (!current.isDrag) current.gestures.startDrag(current.square);
    Object.assign(current, { square, isDrag: true });
    current.gestures.dragOver?.(square);
  }
  const [right, up] = [to.x - current.began.x, to.y - current.began.y];
  if (!current.load || (!state.drag && Math.hypot(right, up) < DRAG_RIM)) return;
  showDrag({ load: current.load, from: current.from, over: current.isDrag ? squareUnder(to, 0) : current.from });
  moveLoad(right, up);
}

/** @param {PointerEvent} event */
function endStroke(event) {
  const current = strokeOf(event);
  if (current?.isDrag) current.gestures.drop(squareUnder(current.spot, 0));
  else current?.gestures.press(current.square);
}

export function mountBoardInput() {
  boardGrid.addEventListener("pointerdown", beginStroke);
  boardGrid.addEventListener("pointermove", followStroke);
  boardGrid.addEventListener("pointerup", endStroke);
  boardGrid.addEventListener("lostpointercapture", (event) => {
    if (!event.isPrimary) return;
    stroke = null;
    showDrag(null);
  });
  // Unless a listener may cancel the touch, a quick drag starts a fling, and the next tap only stops that.
  boardGrid.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), { passive: false });
  boardGrid.addEventListener("click", ({ detail, target }) => {
    // Keys and screen readers click with no pointer, which shows as a click count of 0.
    const square = detail === 0 && target instanceof HTMLElement && target.dataset.square;
    if (square) GESTURES_BY_PHASE[currentPhase()]?.press(square);
  });
}
