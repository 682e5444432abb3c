// Positions coming in and going out: pasted text, the clipboard, and links.

import { byId, onClick, setText } from "./dom.js";
import { startGame } from "./game-actions.js";
import { fragmentOf, readFragment } from "./link.js";
import { SIDE_NAMES, otherSide } from "./pieces.js";
import { readBoard, reasonOf } from "./read-board.js";
import { onUpdate, shownPosition, state } from "./state.js";

const boardText = byId("board-text", HTMLTextAreaElement);
const manualCopy = byId("manual-copy", HTMLTextAreaElement);

/** @type {() => string} */
const contestText = () => shownPosition().board.replaceAll("/", "\n");

/** @type {(fragment: string) => void} */
const setFragment = (fragment) => history.replaceState(null, "", location.href.split("#")[0] + fragment);

/** Whether the text box holds the user's own text, which a move must not overwrite. */
let isTextEdited = false;
let lastStart = state.game.start;
let lastContestText = "";

function clearMessages() {
  for (const id of ["link-error", "text-error", "copy-result"]) setText(id, "");
  boardText.ariaInvalid = null;
  manualCopy.hidden = true;
}

function loadText() {
  clearMessages();
  try {
    startGame({ board: readBoard(boardText.value), side: shownPosition().side });
    byId("play", HTMLElement).scrollIntoView({ block: "nearest" });
  } catch (error) {
    boardText.ariaInvalid = "true";
    setText("text-error", `This is no position: ${reasonOf(error)}`);
  }
}

export function loadLink() {
  const fragment = location.hash;
  if (fragment === "") return;
  try {
    startGame(readFragment(fragment));
    setFragment(fragment);
  } catch (error) {
    setText("link-error", `This link holds no position: ${reasonOf(error)}`);
  }
}

/**
 * @param {string} text
 * @param {string} what
 */
async function copyText(text, what) {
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

function copyLink() {
  setFragment(fragmentOf(shownPosition()));
  copyText(location.href, "Link");
}

function renderSharing() {
  const { side } = shownPosition();
  setText("mover-name", SIDE_NAMES[side]);
  setText("other-name", SIDE_NAMES[otherSide(side)]);
  for (const id of ["copy-board", "copy-link"]) byId(id, HTMLButtonElement).disabled = state.setup !== null;
  if (lastStart !== state.game.start) {
    // Otherwise a reload would bring back the position of an old link.
    if (location.hash !== "") setFragment("");
    [lastStart, isTextEdited, lastContestText] = [state.game.start, false, ""];
  }
  if (lastContestText === contestText()) return;
  lastContestText = contestText();
  if (isTextEdited) return;
  boardText.value = lastContestText;
  clearMessages();
}

export function mountSharing() {
  boardText.addEventListener("input", () => {
    isTextEdited = true;
  });
  // A paste should replace the board that is there, not land in the middle of it.
  boardText.addEventListener("paste", () => {
    if (!isTextEdited) boardText.select();
  });
  onClick("load", loadText);
  onClick("copy-board", () => copyText(`${contestText()}\n`, "Board"));
  onClick("copy-link", copyLink);
  window.addEventListener("hashchange", loadLink);
  onUpdate(renderSharing);
}
