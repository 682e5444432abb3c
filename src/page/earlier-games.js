// The list of earlier games, from which a saved game is opened.

import { byId, fillList, html, revealBoard } from "./dom.js";
import { keepingLast } from "./draft.js";
import { goToPly } from "./game-actions.js";
import { endingOf, positionAt } from "./game.js";
import { drawPieces, drawThumbnail } from "./picture.js";
import { gameOf, idToReturnTo, isBlank, returnToGame, savedForm, savedGames } from "./saved-games.js";
import { piecesOf } from "./squares.js";
import { onUpdate, state } from "./state.js";
import { counted, endingTitle, savedTitle } from "./wording.js";

/** @import { Saved } from "./saved-games.js" */

/**
 * By the saved text, so that a game is replayed only when it has changed.
 * @type {Map<string, HTMLElement[]>}
 */
let savedRows = new Map();

/**
 * @param {Saved} saved
 * @returns {HTMLElement[]} Nothing for a damaged game.
 */
function drawSavedGame(saved) {
  const game = gameOf(saved);
  if (!game) return [];
  const [ending, plies] = [endingOf(game), game.played.length];
  const result = ending ? endingTitle(ending, game, saved) : "Unfinished";
  const time = new Date(saved.at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const button = html(
    "button",
    { type: "button", class: "saved", "data-key": saved.id },
    drawThumbnail(game.start.table.RULES, drawPieces(piecesOf(positionAt(game, plies)))),
    html("b", {}, plies > 0 || ending ? `${result}, ${counted(plies, "move")}` : "No moves"),
    html("span", {}, savedTitle(saved)),
    html("span", { class: "remark" }, time),
  );
  button.addEventListener("click", () => {
    returnToGame(saved.id, { previous: idToReturnTo() });
    if (ending) goToPly(plies);
    revealBoard();
  });
  return [button];
}

function renderEarlierGames() {
  // A game that two tabs had open is saved twice, and listed once.
  const listed = new Set();
  const distinct = [savedForm(0), ...savedGames()].filter(({ rules, board, side, moves, comments }) => {
    const key = JSON.stringify([rules, board, side, moves, comments]);
    return !listed.has(key) && listed.add(key);
  });
  const rows = new Map();
  for (const saved of distinct.filter((one) => one.id !== state.id && !isBlank(one))) {
    const text = JSON.stringify(saved);
    rows.set(text, savedRows.get(text) ?? drawSavedGame(saved));
  }
  savedRows = rows;
  fillList(byId("earlier-games", HTMLElement), [...savedRows.values()].flat());
}

export function mountEarlierGames() {
  /** @type {(id: string, played: unknown) => void} */
  const renderOnChange = keepingLast(renderEarlierGames);
  onUpdate(() => renderOnChange(state.id, state.game.played));
  window.addEventListener("storage", renderEarlierGames);
}
