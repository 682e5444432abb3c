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

export const lastPressRepeats = () => isRepeatedPress;

/** @type {(event: Event) => Element | null} */
const buttonOf = ({ target }) => (target instanceof Element ? target.closest("button:not(.square)") : null);

/**
 * Buttons that step through moves are meant to be pressed in quick succession.
 * @type {(event: Event) => boolean}
 */
const isOnStepper = (event) => buttonOf(event)?.hasAttribute("data-repeats") ?? false;

/** @type {(event: Event) => boolean} */
const stepsAgain = (event) => isOnStepper(event) && buttonOf(event) === lastButtonClick?.button;

/**
 * Whether a press came so soon after an earlier event, and so near it, that the two are one.
 * @param {PointerEvent} press
 * @param {MouseEvent | null} [earlier] By default the last click on a button.
 * @returns {boolean}
 */
export function isEcho(press, earlier = lastButtonClick?.event) {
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

export function mountDoubleClickGuard() {
  document.addEventListener("pointerdown", notePress, { capture: true });
  // A menu opens, and a text box takes the focus, before there is a click.
  document.addEventListener("mousedown", guardClick, { capture: true });
  document.addEventListener("click", guardClick, { capture: true });
}
