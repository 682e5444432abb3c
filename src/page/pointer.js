// Turns mouse, touch and pen input into presses and drags on the board, and a double click into one action.

import { boardGrid, moveCarried } from "./board-view.js";
import { SETUP_GESTURES } from "./setup.js";
import { squareAt } from "./squares.js";
import { currentPhase, currentTable, state, update } from "./state.js";
import { ELL_GESTURES, NEUTRAL_GESTURES, cancelDraft } from "./turn-actions.js";

/** @import { Square } from "./squares.js" */
/** @import { Carried, Drag, Phase } from "./state.js" */

// A click often puts something else under the pointer. The second half of a double click must not hit that.

/** How long, and within how many pixels, a second press belongs to the first. */
const MOUSE_REACH = { ms: 500, pixels: 6 };
const TOUCH_REACH = { ms: 350, pixels: 24 };

/** @type {{ button: Element, event: MouseEvent } | null} */
let lastButtonClick = null;

/** @type {PointerEvent | null} */
let lastPress = null;

/** Whether that press is the second or a later one of a double click or a double tap. */
let isRepeatedPress = false;

/** @type {(event: Event) => Element | null} */
const buttonOf = ({ target }) => (target instanceof Element ? target.closest("button:not(.square)") : null);

/**
 * Buttons that step through moves are meant to be pressed in quick succession.
 * @type {(event: Event) => boolean}
 */
const stepsAgain = (event) =>
  buttonOf(event) === lastButtonClick?.button && lastButtonClick.button.matches("[data-repeats]");

/**
 * Whether a press came so soon after an earlier event, and so near it, that the two are one.
 * @param {PointerEvent} press
 * @param {MouseEvent | null} [earlier] By default the last click on a button.
 * @returns {boolean}
 */
function isEcho(press, earlier = lastButtonClick?.event) {
  if (!earlier) return false;
  const { clientX, clientY, timeStamp } = earlier;
  const { ms, pixels } = press.pointerType === "mouse" ? MOUSE_REACH : TOUCH_REACH;
  return press.timeStamp - timeStamp < ms && Math.hypot(press.clientX - clientX, press.clientY - clientY) < pixels;
}

/** @param {MouseEvent} event */
function guardClick(event) {
  // A mouse counts its clicks, by the user's own setting, but Safari does not count taps. A key's click counts 0.
  const isSecond = lastPress?.pointerType === "mouse" ? event.detail > 1 : lastPress && isEcho(lastPress);
  if (lastPress?.pointerType === "mouse") isRepeatedPress = event.detail > 1;
  const button = buttonOf(event);
  if (lastButtonClick && event.detail > 0 && isSecond && !stepsAgain(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click") {
    lastButtonClick = button && event.detail > 0 ? { button, event } : null;
  }
}

/** @param {PointerEvent} press */
function notePress(press) {
  isRepeatedPress = press.pointerType !== "mouse" && isEcho(press, lastPress);
  lastPress = press;
}

/**
 * @typedef {object} Gestures
 * @property {(square: Square) => void} press A click, a tap or a key.
 * @property {(square: Square) => Carried | null} carriedFrom What a drag from this square would carry.
 * @property {(square: Square) => boolean} startDrag Gets the square on which the drag began. False refuses the drag.
 * @property {(square: Square, path: Square[]) => void} [dragOver] Gets the square entered, and all passed so far.
 * @property {(square: Square | null) => void} drop Gets null outside the board.
 */

/** @typedef {{ x: number, y: number }} Spot A point on the board, in squares from its bottom left corner. */

/**
 * What the pointer has done since it went down on the board.
 * @typedef {object} Stroke
 * @property {Gestures} gestures
 * @property {Carried | null} carried
 * @property {Spot} began
 * @property {Spot} spot
 * @property {Square[]} path The squares that it has been on. With more than one, the stroke is a drag.
 */

/** @type {Partial<Record<Phase, Gestures>>} */
const GESTURES_BY_PHASE = { ell: ELL_GESTURES, neutral: NEUTRAL_GESTURES, setup: SETUP_GESTURES };

/** @returns {Gestures | undefined} What a press on the board begins. If a button must come first, the page says so. */
function gesturesForPress() {
  if (["offer", "missed"].includes(currentPhase())) update({ notice: "First press a button under the board." });
  return GESTURES_BY_PHASE[currentPhase()];
}

/** A drag ignores this rim of each square, so that cutting a corner picks nothing by accident. */
const DRAG_RIM = 0.14;
const DRAG_SAMPLES = 32;

/** @type {Stroke | null} */
let stroke = null;

/** @type {Square | null} */
let lastPressedSquare = null;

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
  const [gestures, square] = [gesturesForPress(), squareUnder(spot, 0)];
  if (!gestures || square === null) return;
  stroke = { gestures, carried: gestures.carriedFrom(square), began: spot, spot, path: [square] };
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
    if (square === null || square === current.path.at(-1)) continue;
    if (current.path.length === 1 && !current.gestures.startDrag(current.path[0])) {
      stroke = null;
      return;
    }
    current.path.push(square);
    current.gestures.dragOver?.(square, current.path);
  }
  const [right, up] = [to.x - current.began.x, to.y - current.began.y];
  if (!current.carried || (!state.drag && Math.hypot(right, up) < DRAG_RIM)) return;
  const { carried, path } = current;
  showDrag({ carried, path, over: path.length > 1 ? squareUnder(to, 0) : path[0] });
  moveCarried(right, up);
}

/** @param {PointerEvent} event */
function endStroke(event) {
  const current = strokeOf(event);
  if (!current) return;
  const { gestures, path, spot } = current;
  // The second half of a double click would take back what the first half chose.
  if (path.length > 1) gestures.drop(squareUnder(spot, 0));
  else if (!isRepeatedPress || path[0] !== lastPressedSquare) gestures.press(path[0]);
  lastPressedSquare = path.length > 1 ? null : path[0];
}

/**
 * Abandons the drag in progress, so that letting go does nothing.
 * @returns {boolean} Whether there was one.
 */
export function cancelStroke() {
  if (!stroke) return false;
  const hasDrafted = stroke.path.length > 1 && (stroke.carried !== null || !state.draft.isPlaced);
  stroke = null;
  showDrag(null);
  if (hasDrafted) cancelDraft();
  return true;
}

export function mountPointer() {
  document.addEventListener("pointerdown", notePress, { capture: true });
  // A menu opens, and a text box takes the focus, before there is a click.
  document.addEventListener("mousedown", guardClick, { capture: true });
  document.addEventListener("click", guardClick, { capture: true });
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
    if (square) gesturesForPress()?.press(square);
  });
}
