// The two lists of rated moves: those played, and the main line.

import { drawBadge } from "./badge.js";
import { byId, fillList, html, onClick } from "./dom.js";
import { goToLinePly, goToPly, stepLine } from "./game-actions.js";
import { positionAt } from "./game.js";
import { SIDE_NAMES } from "./pieces.js";
import { isMistake } from "./ratings.js";
import { onUpdate, state } from "./state.js";
import { moveText, remarkText } from "./wording.js";

/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {number} index
 * @param {(ply: number) => void} goTo
 * @returns {HTMLElement}
 */
function drawMoveRow(game, index, goTo) {
  const move = game.played[index];
  const { side } = positionAt(game, index);
  const button = html(
    "button",
    { type: "button", class: index < game.ply ? "move" : "move ahead" },
    html("span", { class: "number" }, String(index + 1)),
    html("span", { class: `swatch ${side}`, role: "img", "aria-label": SIDE_NAMES[side] }),
    html("code", {}, moveText(move)),
    html("span", { class: isMistake(move) ? "remark mistake" : "remark" }, remarkText(move)),
    drawBadge(move),
  );
  if (index + 1 === game.ply) button.ariaCurrent = "step";
  button.addEventListener("click", () => goTo(index + 1));
  return button;
}

/**
 * @param {string} id
 * @param {() => Game | null} gameToList
 * @param {(ply: number) => void} goTo
 */
function mountMoveList(id, gameToList, goTo) {
  const list = byId(id, HTMLElement);
  /** @type {Game | null} */
  let listed = null;
  onUpdate(() => {
    const game = gameToList();
    if (game === listed) return;
    listed = game;
    const rows = game?.played.map((_, index) => drawMoveRow(game, index, goTo)) ?? [];
    fillList(list, rows);
    // scrollIntoView() would scroll the page too, away from the board.
    list.scrollTop = (rows[(game?.ply ?? 0) - 1]?.offsetTop ?? 0) - list.clientHeight / 2;
  });
}

export function mountMoveLists() {
  mountMoveList("history", () => state.game, goToPly);
  mountMoveList("line", () => state.line, goToLinePly);
  onClick("line-back", () => stepLine(-1));
  onClick("line-forward", () => stepLine(1));
  onUpdate(() => {
    const { line } = state;
    byId("line-back", HTMLButtonElement).disabled = line?.ply === 0;
    byId("line-forward", HTMLButtonElement).disabled = line?.ply === line?.played.length;
    byId("line-endless", HTMLElement).hidden = line?.played[0]?.outcome !== "draw";
  });
}
