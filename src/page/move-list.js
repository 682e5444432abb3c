// The list of the moves that are shown: those played, or the main line.

import { byId, fillList, html, revealBoard, setText, unbroken } from "./dom.js";
import { goToPly } from "./game-actions.js";
import { isMistake } from "./game.js";
import { drawBadge } from "./picture.js";
import { SIDE_NAMES } from "./squares.js";
import { isRated, onUpdate, shownGame, state } from "./state.js";
import { remarkText } from "./wording.js";

/** @import { Game } from "./game.js" */

/** A record may have thousands of moves. The list holds this many on each side of the current one. */
const ROWS_EACH_WAY = 150;

/**
 * The comments on a move, one a line.
 * @type {(game: Game, ply: number) => string}
 */
const commentText = ({ comments }, ply) => (comments[ply] ?? "").replace(/^ *; */gm, "").trim();

/**
 * @param {Game} game
 * @param {number} number The move's, from 1.
 * @returns {HTMLElement}
 */
function drawMoveRow(game, number) {
  const [move, comment] = [game.played[number - 1], commentText(game, number)];
  const { side } = move.before;
  const button = html(
    "button",
    { type: "button", class: number <= game.ply ? "move" : "move ahead", "data-key": number },
    html("span", { class: "number" }, String(number)),
    html("span", { class: `swatch ${side}`, role: "img", "aria-label": SIDE_NAMES[side] }),
    html("code", {}, ...unbroken(move.name)),
  );
  if (isRated(number)) {
    const remark = html("span", { class: isMistake(move) ? "remark mistake" : "remark" }, remarkText(move));
    button.append(remark, drawBadge(move));
  }
  if (comment) button.append(html("span", { class: "comment" }, comment));
  if (number === game.ply) button.ariaCurrent = "step";
  button.addEventListener("click", () => {
    goToPly(number);
    revealBoard();
  });
  return button;
}

function renderMoveList() {
  const [game, list] = [shownGame(), byId("history", HTMLElement)];
  const isEndless = state.line?.start.best.outcome === "draw";
  setText("history-title", state.line ? "Main line" : "Moves played");
  setText("history-note", isEndless ? "A draw never ends. This is one way to go on." : commentText(game, 0));
  const skipped = Math.max(0, game.ply - ROWS_EACH_WAY);
  const rows = game.played.slice(skipped, game.ply + ROWS_EACH_WAY).map((_, at) => drawMoveRow(game, skipped + at + 1));
  fillList(list, rows);
  // scrollIntoView() would scroll the page too, away from the board.
  list.scrollTop = (rows[game.ply - skipped - 1]?.offsetTop ?? 0) - list.clientHeight / 2;
}

export const mountMoveList = () => onUpdate(renderMoveList, () => [shownGame(), state.hints]);
