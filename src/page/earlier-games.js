// The list of earlier games, from which a saved game is opened.

import { revealBoard } from "./board-view.js";
import { byId, fillList, html } from "./dom.js";
import { isBlank, savedGames } from "./saved-games.js";
import { idToReturnTo, returnToGame, savedForm } from "./saving.js";
import { onUpdate, state } from "./state.js";
import { savedTitle } from "./wording.js";

/** @import { Saved } from "./saved-games.js" */

/**
 * @param {Saved} saved
 * @returns {HTMLElement}
 */
function drawSavedGame(saved) {
  const time = new Date(saved.at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const button = html(
    "button",
    { type: "button", class: "saved" },
    html("span", {}, savedTitle(saved)),
    " ",
    html("span", { class: "remark" }, time),
  );
  button.addEventListener("click", () => {
    returnToGame(saved.id, { previous: idToReturnTo() });
    revealBoard();
  });
  return button;
}

function renderEarlierGames() {
  // A game that two tabs had open is saved twice, and listed once.
  const listed = new Set();
  const distinct = [savedForm(0), ...savedGames()].filter(({ rules, board, side, moves }) => {
    const key = [rules, board, side, moves].join();
    return !listed.has(key) && listed.add(key);
  });
  const earlier = distinct.filter((saved) => saved.id !== state.id && !isBlank(saved));
  fillList(byId("earlier-games", HTMLElement), earlier.map(drawSavedGame));
}

export function mountEarlierGames() {
  let listedFor = { id: "", played: state.game.played };
  onUpdate(() => {
    if (listedFor.id !== state.id || listedFor.played !== state.game.played) renderEarlierGames();
    listedFor = { id: state.id, played: state.game.played };
  });
  window.addEventListener("storage", renderEarlierGames);
}
