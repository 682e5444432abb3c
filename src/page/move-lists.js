// The two lists of rated moves: those played, and the main line.

import { drawBadge } from "./badge.js";
import { revealBoard } from "./board-view.js";
import { byId, fillList, html, unbroken } from "./dom.js";
import { goToLinePly, goToPly } from "./game-actions.js";
import { SIDE_NAMES } from "./pieces.js";
import { isMistake } from "./ratings.js";
import { onUpdate, state } from "./state.js";
import { remarkText } from "./wording.js";

/** @import { Game } from "./game.js" */
/** @import { Played } from "./ratings.js" */

/** A record may have thousands of moves. The list holds this many on each side of the current one. */
const ROWS_EACH_WAY = 150;

/**
 * @param {Played} move
 * @param {number} number From 1.
 * @param {number} ply How many moves are on the board.
 * @param {(ply: number) => void} goTo
 * @returns {HTMLElement}
 */
function drawMoveRow(move, number, ply, goTo) {
  const { side } = move.before;
  const button = html(
    "button",
    { type: "button", class: number <= ply ? "move" : "move ahead" },
    html("span", { class: "number" }, String(number)),
    html("span", { class: `swatch ${side}`, role: "img", "aria-label": SIDE_NAMES[side] }),
    html("code", {}, ...unbroken(move.name)),
    html("span", { class: isMistake(move) ? "remark mistake" : "remark" }, remarkText(move)),
    drawBadge(move),
  );
  if (number === ply) button.ariaCurrent = "step";
  button.addEventListener("click", () => {
    goTo(number);
    revealBoard();
  });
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
    if (gameToList() === listed) return;
    listed = gameToList();
    const { played, ply } = listed ?? { played: [], ply: 0 };
    const skipped = Math.max(0, ply - ROWS_EACH_WAY);
    const rows = played
      .slice(skipped, ply + ROWS_EACH_WAY)
      .map((move, at) => drawMoveRow(move, skipped + at + 1, ply, goTo));
    fillList(list, rows);
    // scrollIntoView() would scroll the page too, away from the board.
    list.scrollTop = (rows[ply - skipped - 1]?.offsetTop ?? 0) - list.clientHeight / 2;
  });
}

export function mountMoveLists() {
  mountMoveList("history", () => state.game, goToPly);
  mountMoveList("line", () => state.line, goToLinePly);
  onUpdate(() => (byId("line-endless", HTMLElement).hidden = state.line?.played[0]?.outcome !== "draw"));
}
