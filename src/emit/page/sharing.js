// Positions and games coming in and going out: the text box, and the clipboard.

import { revealBoard } from "./board-view.js";
import { byId, onClick, setText } from "./dom.js";
import { studyGame } from "./game-actions.js";
import { gameFrom, reasonOf } from "./game.js";
import { fragmentOf } from "./link.js";
import { SIDE_NAMES, otherSide } from "./pieces.js";
import { readText } from "./read-text.js";
import { recordOf } from "./record.js";
import { setupBoard } from "./setup.js";
import { currentTable, onUpdate, shownPosition, sideToMove, state } from "./state.js";

/** @import { Game } from "./game.js" */

const boardText = byId("board-text", HTMLTextAreaElement);
const manualCopy = byId("manual-copy", HTMLTextAreaElement);

/** @type {() => string} */
const contestText = () => (state.setup ? setupBoard(state.setup) : shownPosition().board).replaceAll("/", "\n");

/** @type {(game: Game) => string} */
const linkTo = (game) => location.href.split("#")[0] + fragmentOf(game);

/** @type {Record<string, [what: string, text: () => string]>} */
const COPY_BUTTONS = {
  "copy-board": ["Board", () => `${contestText()}\n`],
  "copy-link": ["Link", () => linkTo(gameFrom(shownPosition()))],
  "copy-record": ["Record", () => recordOf(state.game)],
  "copy-game-link": ["Link", () => linkTo(state.game)],
};

/** What the text box was last filled with, and for which game. */
let lastFilled = { text: "", id: "" };

function clearMessages() {
  for (const id of ["text-error", "copy-result"]) setText(id, "");
  boardText.ariaInvalid = null;
  manualCopy.hidden = true;
}

function loadText() {
  clearMessages();
  try {
    studyGame(readText(boardText.value, currentTable(), sideToMove(), state.setup?.side ?? "blue"));
    byId("verdict", HTMLElement).scrollIntoView({ block: "nearest" });
    revealBoard();
  } catch (error) {
    boardText.ariaInvalid = "true";
    setText("text-error", `This cannot be loaded: ${reasonOf(error)}`);
    byId("text-error", HTMLElement).scrollIntoView({ block: "nearest" });
  }
}

/**
 * @param {string} what
 * @param {string} text
 */
async function copyText(what, text) {
  clearMessages();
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

function renderSharing() {
  setText("mover-name", SIDE_NAMES[sideToMove()]);
  setText("other-name", SIDE_NAMES[otherSide(sideToMove())]);
  for (const id of Object.keys(COPY_BUTTONS)) byId(id, HTMLButtonElement).disabled = state.setup !== null;
  const [text, isSameGame] = [contestText(), lastFilled.id === state.id];
  // The computer's move must not overwrite what is being typed.
  const isBeingTyped = document.activeElement === boardText && boardText.value !== lastFilled.text;
  if (isSameGame && (text === lastFilled.text || isBeingTyped)) return;
  lastFilled = { text, id: state.id };
  boardText.value = text;
  boardText.rows = Math.max(4, currentTable().RULES.height);
  clearMessages();
}

export function mountSharing() {
  boardText.addEventListener("input", clearMessages);
  // A paste should replace the text that is there, not land in the middle of it.
  boardText.addEventListener("paste", () => boardText.select());
  onClick("load", loadText);
  for (const [id, [what, text]] of Object.entries(COPY_BUTTONS)) onClick(id, () => copyText(what, text()));
  onUpdate(renderSharing);
}
