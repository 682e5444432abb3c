// The list of earlier games.

import { revealBoard } from "./board-view.js";
import { byId, fillList, html } from "./dom.js";
import { idToReturnTo } from "./game-actions.js";
import { returnToGame, savedForm } from "./saving.js";
import { isBlank, savedGames } from "./shelf.js";
import { onUpdate, state } from "./state.js";
import { tableNamed } from "./tables.js";
import { counted, rulesTitle } from "./wording.js";

/** @import { Saved } from "./shelf.js" */

/**
 * @param {Saved} saved
 * @returns {HTMLElement}
 */
function drawSavedGame({ id, rules, moves, isPuzzle, at }) {
  const kind = isPuzzle ? "puzzle" : moves.length === 0 ? "position" : counted(moves.length, "move");
  const button = html(
    "button",
    { type: "button", class: "saved" },
    html("span", {}, `${rulesTitle(tableNamed(rules).RULES)}: ${kind}`),
    " ",
    html("span", { class: "remark" }, new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })),
  );
  button.addEventListener("click", () => {
    returnToGame(id, { previous: idToReturnTo() });
    revealBoard();
  });
  return button;
}

function renderShelf() {
  // Tabs that part ways leave copies of one game.
  const courses = new Set();
  const distinct = [savedForm(0), ...savedGames()].filter(({ rules, board, side, moves }) => {
    const course = [rules, board, side, moves].join();
    return !courses.has(course) && courses.add(course);
  });
  const earlier = distinct.filter((saved) => saved.id !== state.id && !isBlank(saved));
  fillList(byId("shelf", HTMLElement), earlier.map(drawSavedGame));
}

export function mountShelf() {
  let listedFor = { id: "", played: state.game.played };
  onUpdate(() => {
    if (listedFor.id !== state.id || listedFor.played !== state.game.played) renderShelf();
    listedFor = { id: state.id, played: state.game.played };
  });
  window.addEventListener("storage", renderShelf);
}
