// The list of earlier games, from which a saved game is opened.

import { byId, fillList, html, onClick, revealBoard } from "./dom.js";
import { keepingLast } from "./draft.js";
import { goToPly } from "./game-actions.js";
import { endingOf, positionAt } from "./game.js";
import { drawPieces, drawThumbnail } from "./picture.js";
import { gameOf, idToReturnTo, isBlank, movesKey, returnToGame, savedForm, savedGames } from "./saved-games.js";
import { piecesOf } from "./squares.js";
import { onUpdate, state } from "./state.js";
import { counted, endingTitle, savedTitle } from "./wording.js";

/** @import { Saved } from "./saved-games.js" */

/** Each row replays its game, so the list grows by this many at a time. */
const ROWS_AT_A_TIME = 25;
let rowCount = ROWS_AT_A_TIME;

/**
 * @param {Saved} saved
 * @returns {HTMLElement[]} Nothing for a damaged game.
 */
function drawSavedGame(saved) {
  const game = gameOf(saved);
  if (!game) return [];
  const [ending, plies] = [endingOf(game), game.played.length];
  const result = ending ? endingTitle(ending, game, saved) : "Unfinished";
  const time = new Date(saved.playedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const button = html(
    "button",
    { type: "button", class: "saved", "data-key": saved.id },
    drawThumbnail(game.start.table.RULES, drawPieces(piecesOf(positionAt(game, plies)))),
    html("b", {}, plies > 0 ? `${result}, ${counted(plies, "move")}` : "No moves"),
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

const gameList = byId("earlier-games", HTMLElement);

/** @type {(savedAsText: string) => void} Games are replayed only when the list has changed. */
const fillGames = keepingLast((text) => fillList(gameList, JSON.parse(text).flatMap(drawSavedGame)));

function renderEarlierGames() {
  // A game that two tabs had open is saved twice, and listed once.
  const listed = new Set();
  const distinct = [savedForm(0), ...savedGames("playedAt")].filter((saved) => {
    const key = JSON.stringify([movesKey(saved), saved.comments, saved.level, saved.player]);
    return !listed.has(key) && listed.add(key) && saved.id !== state.id && !isBlank(saved);
  });
  byId("older-games", HTMLElement).hidden = distinct.length <= rowCount;
  fillGames(JSON.stringify(distinct.slice(0, rowCount)));
}

export function mountEarlierGames() {
  onUpdate(renderEarlierGames, () => [state.id, state.game.played]);
  onClick("older-games", () => {
    rowCount += ROWS_AT_A_TIME;
    renderEarlierGames();
  });
  window.addEventListener("storage", renderEarlierGames);
}
