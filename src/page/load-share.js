// Load and share: the text box, and the buttons that copy a board, a link or a record.
// The box shows the board until the player types in it, and then keeps their text until that is loaded.

import { byId, onClick, revealBoard, setEnabled, setText } from "./dom.js";
import { openLoaded } from "./game-actions.js";
import { readText, recordOf } from "./game-text.js";
import { attempt, reasonOf } from "./game.js";
import { gameFragment, positionFragment } from "./link.js";
import { setupBoard } from "./setup.js";
import { SIDE_NAMES, otherSide } from "./squares.js";
import { currentTable, homeGame, onUpdate, shownPosition, sideToMove, state } from "./state.js";
import { linkTo, tabStorage } from "./storage.js";
import { TABLES } from "./tables.js";
import { rulesTitle } from "./wording.js";

/** @import { Table } from "./tables.js" */

const TYPED_KEY = "lgame.typed";

const textBox = byId("board-text", HTMLTextAreaElement);
const manualCopy = byId("manual-copy", HTMLTextAreaElement);

/** @type {() => string} */
const contestText = () => (state.setup ? setupBoard(state.setup) : shownPosition().board).replaceAll("/", "\n");

function renderTextBox() {
  const typed = tabStorage.read(TYPED_KEY);
  const text = typed ?? contestText();
  if (textBox.value !== text) textBox.value = text;
  textBox.rows = Math.max(4, currentTable().RULES.height);
  byId("discard-text", HTMLElement).hidden = typed === null;
  for (const id of Object.keys(COPY_BUTTONS)) setEnabled(id, state.setup === null);
  setText("mover-name", SIDE_NAMES[sideToMove()]);
  setText("other-name", SIDE_NAMES[otherSide(sideToMove())]);
}

/** @param {Table} table */
const readTextBox = (table) => readText(textBox.value, table, sideToMove(), state.setup?.side ?? "blue");

/** Other rules that the refused text can be loaded under. */
const fittingTable = () => TABLES.find((table) => attempt(() => readTextBox(table)));

/** @param {string} fault "" takes the refusal away. */
function showRefusal(fault) {
  const fitting = fault && fittingTable();
  textBox.ariaInvalid = fault ? "true" : null;
  setText("text-error", fault && `This cannot be loaded: ${fault}`);
  setText("load-other", fitting ? `Open it under ${rulesTitle(fitting.RULES)}` : "");
  byId("load-other", HTMLElement).hidden = !fitting;
}

/** @param {string | null} text Null lets the box follow the board again. */
function setTyped(text) {
  tabStorage.write(TYPED_KEY, text);
  showRefusal("");
  renderTextBox();
}

function loadText(table = currentTable()) {
  try {
    openLoaded(readTextBox(table));
    setTyped(null);
    byId("verdict", HTMLElement).scrollIntoView({ block: "nearest" });
    revealBoard();
  } catch (error) {
    showRefusal(reasonOf(error));
    byId("text-refusal", HTMLElement).scrollIntoView({ block: "nearest" });
  }
}

/** @type {Record<string, [what: string, text: () => string]>} */
const COPY_BUTTONS = {
  "copy-board": ["Board", () => `${contestText()}\n`],
  "copy-link": ["Link", () => linkTo(positionFragment())],
  "copy-record": ["Record", () => recordOf(homeGame())],
  "copy-game-link": ["Link", () => linkTo(gameFragment())],
};

function clearCopyResult() {
  setText("copy-result", "");
  manualCopy.hidden = true;
}

/**
 * @param {string} what
 * @param {string} text
 */
async function copyText(what, text) {
  clearCopyResult();
  try {
    await navigator.clipboard.writeText(text);
    setText("copy-result", `${what} copied.`);
  } catch {
    // The browser refused, or has no clipboard for this kind of page.
    manualCopy.value = text;
    manualCopy.hidden = false;
    manualCopy.focus();
    manualCopy.select();
    setText("copy-result", "The browser did not allow copying. Copy the selected text yourself.");
  }
}

export function mountLoadAndShare() {
  textBox.addEventListener("input", () => setTyped(textBox.value));
  // A paste replaces the board that the box shows, or text that was refused, but not what the player is typing.
  textBox.addEventListener("paste", () => (textBox.ariaInvalid || !tabStorage.read(TYPED_KEY)) && textBox.select());
  onClick("load", loadText);
  onClick("load-other", () => loadText(fittingTable()));
  onClick("discard-text", () => setTyped(null));
  onUpdate(renderTextBox);
  byId("rule-set", HTMLElement).addEventListener("change", () => showRefusal(""));
  for (const [id, [what, text]] of Object.entries(COPY_BUTTONS)) onClick(id, () => copyText(what, text()));
  onUpdate(clearCopyResult, () => [shownPosition()]);
}
