// Small helpers for the document. Text only ever goes in as text nodes, never as markup.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} with the id ${id}`);
  return found;
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 * @returns {T}
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) => HTMLElement} */
export const html = (tag, attributes, ...children) => furnish(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: Node[]) => SVGElement} */
export const svg = (tag, attributes, ...children) =>
  furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  const button = byId(id, HTMLElement);
  button.addEventListener("click", () => button.ariaDisabled === "true" || action());
}

/**
 * A spent button keeps the focus and does nothing. With `disabled` it would lose the focus.
 * @param {string} id
 * @param {boolean} isEnabled
 */
export function setEnabled(id, isEnabled) {
  byId(id, HTMLElement).ariaDisabled = isEnabled ? null : "true";
}

/** Scrolls as little as it takes to show the board and the lines above it. */
export function revealBoard() {
  byId("play", HTMLElement).scrollIntoView({ block: "nearest" });
}

/**
 * The text, in parts that keep a browser from ending a line at the hyphen of a move such as `a1-a3`.
 * @type {(text: string) => (Node | string)[]}
 */
export const unbroken = (text) =>
  text.split(/([a-h][1-8]-[a-h][1-8])/).map((part, at) => (at % 2 ? html("span", { class: "unbroken" }, part) : part));

/**
 * Leaves equal text alone, so that a screen reader does not repeat it.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const element = byId(id, HTMLElement);
  if (element.textContent !== text) element.replaceChildren(...unbroken(text));
}

/**
 * Refills a list of buttons, keeping the focus on the one with the same `data-key`. If that is gone, the list takes it.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} buttons
 */
export function fillList(list, buttons) {
  const focused = list.contains(document.activeElement) && document.activeElement;
  list.replaceChildren(...buttons.map((button) => html("li", {}, button)));
  if (!focused) return;
  const same = buttons.find(({ dataset }) => dataset.key === focused.getAttribute("data-key"));
  (same ?? list).focus({ preventScroll: true });
}
