// Every way to take the current step of the turn, as small boards. With hints they are rated and ranked.

import { drawBadge } from "./badge.js";
import { previewMove } from "./board-view.js";
import { byId, fillList, html, setText } from "./dom.js";
import { movesCovering } from "./draft.js";
import { playMove } from "./game-actions.js";
import { drawThumbnail } from "./picture.js";
import { bestFirst, bestOf, ratedMoves } from "./ratings.js";
import { squareName } from "./squares.js";
import { currentPhase, isPlayersTurn, onUpdate, shownPosition, state } from "./state.js";
import { chooseSquares } from "./turn-actions.js";
import { moveText, verdictText } from "./wording.js";

/** @import { Move, Rating } from "./ratings.js" */
/** @typedef {{ move: Move, rating: Rating, caption: string, choose: () => void }} Choice */

/**
 * A placement is as good as the best move that starts with it.
 * @type {(board: string) => Choice[]}
 */
const ellChoices = (board) =>
  ratedMoves(board)
    .filter((move) => move.shift === null)
    .map((move) => ({
      move,
      rating: bestOf(movesCovering(board, move.ell)) ?? move,
      caption: moveText(move),
      choose: () => chooseSquares(move.ell),
    }));

/** @type {(board: string) => Choice[]} */
const neutralChoices = (board) =>
  movesCovering(board, state.draft.squares).map((move) => ({
    move,
    rating: move,
    caption: move.shift ? `${squareName(move.shift.from)}-${squareName(move.shift.to)}` : "skip",
    choose: () => playMove(move),
  }));

/**
 * @param {Choice} choice
 * @returns {HTMLElement}
 */
function drawChoice({ move, rating, caption, choose }) {
  const button = html(
    "button",
    { type: "button", class: "choice" },
    drawThumbnail(move, shownPosition().side),
    html("code", {}, caption),
    ...(state.hints ? [" ", drawBadge(rating)] : []),
  );
  button.classList.toggle("unlikely", !state.draft.squares.every((square) => move.ell.includes(square)));
  button.addEventListener("click", choose);
  button.addEventListener("pointermove", () => previewMove(move));
  button.addEventListener("focus", () => previewMove(button.matches(":focus-visible") ? move : null));
  for (const type of ["pointerleave", "blur"]) button.addEventListener(type, () => previewMove(null));
  return button;
}

function renderChoices() {
  const position = shownPosition();
  const list = byId("choices", HTMLElement);
  setText("verdict", state.hints ? verdictText(position) : "");
  // The last choices stay, out of reach, while the computer thinks, so that the page does not jump.
  list.inert = currentPhase() === "thinking";
  if (list.inert) return;
  const isNeutralStep = state.draft.isPlaced;
  const choices = isPlayersTurn() ? (isNeutralStep ? neutralChoices : ellChoices)(position.board) : [];
  if (state.hints) choices.sort((first, second) => bestFirst(first.rating, second.rating));
  setText("choices-title", isNeutralStep ? "Moves for a neutral piece" : "Places for the L");
  fillList(list, choices.map(drawChoice));
}

export function mountChoices() {
  onUpdate(renderChoices);
}
