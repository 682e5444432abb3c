// The text box. It shows the board until the player types in it, and then keeps their text until that is loaded.

import { revealBoard } from "./board-view.js";
import { byId, onClick, setText } from "./dom.js";
import { openLoaded } from "./game-actions.js";
import { reasonOf } from "./game.js";
import { SIDE_NAMES, otherSide } from "./pieces.js";
import { readText } from "./read-text.js";
import { setupBoard } from "./setup.js";
import { currentTable, onUpdate, shownPosition, sideToMove, state } from "./state.js";
import { tabStorage } from "./storage.js";
import { TABLES } from "./tables.js";
import { rulesTitle } from "./wording.js";

/** @import { Table } from "./tables.js" */

const TYPED_KEY = "lgame.typed";

const textBox = byId("board-text", HTMLTextAreaElement);

/**
 * Other rules, under which the text that was just refused can be loaded.
 * @type {Table | undefined}
 */
let offeredTable;

/** @type {() => string} */
export const contestText = () => (state.setup ? setupBoard(state.setup) : shownPosition().board).replaceAll("/", "\n");

function renderTextBox() {
  const typed = tabStorage.read(TYPED_KEY);
  const text = typed ?? contestText();
  if (textBox.value !== text) textBox.value = text;
  textBox.rows = Math.max(4, currentTable().RULES.height);
  byId("discard-text", HTMLElement).hidden = typed === null;
  setText("mover-name", SIDE_NAMES[sideToMove()]);
  setText("other-name", SIDE_NAMES[otherSide(sideToMove())]);
}

/**
 * @param {string} message "" for none.
 * @param {Table} [fitting]
 */
function showTextError(message, fitting) {
  offeredTable = fitting;
  textBox.ariaInvalid = message ? "true" : null;
  setText("text-error", message);
  setText("load-other", fitting ? `Open it under ${rulesTitle(fitting.RULES)}` : "");
  byId("load-other", HTMLElement).hidden = !fitting;
}

/** @param {string | null} text Null lets the box follow the board again. */
function setTyped(text) {
  tabStorage.write(TYPED_KEY, text);
  showTextError("");
  renderTextBox();
}

/** @param {Table} table */
const readTextBox = (table) => readText(textBox.value, table, sideToMove(), state.setup?.side ?? "blue");

/**
 * @param {Table} table
 * @returns {boolean}
 */
function textFits(table) {
  try {
    readTextBox(table);
    return true;
  } catch {
    return false;
  }
}

function loadText(table = currentTable()) {
  try {
    openLoaded(readTextBox(table));
    setTyped(null);
    byId("verdict", HTMLElement).scrollIntoView({ block: "nearest" });
    revealBoard();
  } catch (error) {
    showTextError(`This cannot be loaded: ${reasonOf(error)}`, TABLES.find(textFits));
    byId("text-refusal", HTMLElement).scrollIntoView({ block: "nearest" });
  }
}

export function mountTextBox() {
  textBox.addEventListener("input", () => setTyped(textBox.value));
  // A paste should replace the text that is there, not land in the middle of it.
  textBox.addEventListener("paste", () => textBox.select());
  onClick("load", loadText);
  onClick("load-other", () => loadText(offeredTable));
  onClick("discard-text", () => setTyped(null));
  onUpdate(renderTextBox);
}
