// The big board: a picture of the pieces, under a grid of buttons that carry the labels and hints.

import { drawBadge } from "./badge.js";
import { byId, html } from "./dom.js";
import { movesCovering, movesThrough } from "./draft.js";
import { drawDisc, drawEll, drawPieces, drawTrail } from "./picture.js";
import { otherSide, pieceOn, piecesOf } from "./pieces.js";
import { bestOf } from "./ratings.js";
import { SQUARES, rowOf, squareName } from "./squares.js";
import { isPlayersTurn, onUpdate, shownGame, shownPosition, state } from "./state.js";
import { ratingText } from "./wording.js";

/** @import { Pieces } from "./pieces.js" */
/** @import { Move } from "./ratings.js" */

const PIECE_LABELS = { blue: "Blue L", orange: "Orange L", neutral: "neutral piece", free: "free" };

export const boardGrid = byId("squares", HTMLElement);

export const squareButtons = SQUARES.map((square) =>
  html("button", { type: "button", class: "square", "data-square": squareName(square), tabindex: square ? -1 : 0 }),
);

/**
 * Sketches a move on the board without playing it.
 * @param {Move | null} move
 */
export function previewMove(move) {
  const shift = move?.shift;
  const shapes = shift ? [...drawTrail(shift), drawDisc(shift.to, "ghost")] : [];
  if (move && !state.draft.isPlaced) shapes.push(drawEll(move.ell, `${shownPosition().side} ghost`));
  byId("preview", SVGElement).replaceChildren(...shapes);
}

/** @returns {Pieces} */
function shownPieces() {
  if (state.setup) return state.setup.pieces;
  const position = shownPosition();
  return { ...piecesOf(position), ...(state.draft.isPlaced && { [position.side]: state.draft.squares }) };
}

/**
 * @param {Pieces} pieces
 * @returns {SVGElement[]}
 */
function drawScene(pieces) {
  const { squares, isPlaced, neutral } = state.draft;
  if (isPlaced) return [...drawPieces(pieces, null), ...(neutral === null ? [] : [drawDisc(neutral, "held")])];
  if (squares.length === 0) {
    const { played, ply } = shownGame();
    return drawPieces(pieces, state.setup || ply === 0 ? null : played[ply - 1].shift);
  }
  const { board, side } = shownPosition();
  const endings = movesCovering(board, squares).filter((move) => move.shift === null);
  return [
    drawEll(pieces[side], `${side} lifted`),
    ...(endings.length === 1 ? [drawEll(endings[0].ell, `${side} ghost`)] : []),
    ...drawPieces({ ...pieces, [side]: squares }, null),
  ];
}

/**
 * @param {number} square
 * @param {Pieces} pieces
 * @param {string | null} board The board, if it is the player's turn.
 */
function renderSquare(square, pieces, board) {
  const { draft } = state;
  const best = board === null ? undefined : bestOf(movesThrough(board, draft, square));
  const isChosen = draft.isPlaced ? draft.neutral === square : draft.squares.includes(square);
  const isOpen = best !== undefined && !isChosen;
  const hint = state.hints && isOpen ? best : null;
  const isRuledOut = board !== null && !best;
  const piece = pieceOn(pieces, square) ?? "free";
  const label = [squareName(square), PIECE_LABELS[piece], isRuledOut && "not possible", hint && ratingText(hint)];

  const button = squareButtons[square];
  button.ariaLabel = label.filter(Boolean).join(", ");
  button.ariaPressed = board === null ? null : String(isChosen);
  button.classList.toggle("open", isOpen);
  button.classList.toggle("dimmed", isRuledOut && !draft.isPlaced);
  button.dataset.piece = piece;
  button.replaceChildren(...(hint ? [drawBadge(hint)] : []));
}

let lastShownGame = shownGame();

function renderBoard() {
  const pieces = shownPieces();
  const { board, side } = shownPosition();
  const scene = byId("pieces", SVGElement);
  scene.replaceChildren(...drawScene(pieces));
  // Only a new position is animated, not each repaint of the same one.
  if (lastShownGame !== shownGame()) scene.querySelector(`.${otherSide(side)}`)?.classList.add("landing");
  lastShownGame = shownGame();
  previewMove(null);
  const playable = isPlayersTurn() ? board : null;
  for (const square of SQUARES) renderSquare(square, pieces, playable);
}

export function mountBoard() {
  const rows = [0, 1, 2, 3].map(() => html("div", { role: "row" }));
  for (const square of SQUARES) rows[rowOf(square)].append(html("div", { role: "gridcell" }, squareButtons[square]));
  boardGrid.append(...rows);
  onUpdate(renderBoard);
}
