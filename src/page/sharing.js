// The buttons that copy a board, a link or a record to the clipboard.

import { byId, onClick, setText } from "./dom.js";
import { gameFrom } from "./game.js";
import { fragmentOf } from "./link.js";
import { recordOf } from "./record.js";
import { onUpdate, shownPosition, state } from "./state.js";
import { contestText } from "./text-box.js";

/** @import { Game } from "./game.js" */

const manualCopy = byId("manual-copy", HTMLTextAreaElement);

/**
 * A link to the start of a puzzle opens as that puzzle.
 * @param {Game} game
 * @returns {string}
 */
function linkTo(game) {
  const isPuzzle = state.isPuzzle && game.start === state.game.start && game.played.length === 0;
  return location.href.split("#")[0] + fragmentOf(game, isPuzzle);
}

/** @type {Record<string, [what: string, text: () => string]>} */
const COPY_BUTTONS = {
  "copy-board": ["Board", () => `${contestText()}\n`],
  "copy-link": ["Link", () => linkTo(gameFrom(shownPosition()))],
  "copy-record": ["Record", () => recordOf(state.game)],
  "copy-game-link": ["Link", () => linkTo(state.game)],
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

export function mountSharing() {
  for (const [id, [what, text]] of Object.entries(COPY_BUTTONS)) onClick(id, () => copyText(what, text()));
  let copiedFrom = shownPosition();
  onUpdate(() => {
    for (const id of Object.keys(COPY_BUTTONS)) byId(id, HTMLButtonElement).disabled = state.setup !== null;
    if (copiedFrom !== shownPosition()) clearCopyResult();
    copiedFrom = shownPosition();
  });
}
