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
  byId(id, HTMLElement).addEventListener("click", () => action());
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
 * Refills a list of buttons, keeping the keyboard's focus in it: on the current one, or else the first.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} buttons
 */
export function fillList(list, buttons) {
  const hadFocus = list.contains(document.activeElement);
  list.replaceChildren(...buttons.map((button) => html("li", {}, button)));
  if (hadFocus) (buttons.find((button) => button.ariaCurrent === "step") ?? buttons[0])?.focus({ preventScroll: true });
}
