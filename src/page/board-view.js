// The big board: a picture of the pieces, under a grid of buttons that carry the labels and hints.

import { drawBadge } from "./badge.js";
import { byId, html } from "./dom.js";
import { heldNeutral, nextSquares } from "./draft.js";
import { placementHints } from "./hints.js";
import { SQUARE_UNITS, viewBoxOf } from "./picture.js";
import { otherSide, pieceOn } from "./pieces.js";
import { drawLanding, drawCarried, drawScene, drawSketch, shownPieces } from "./scene.js";
import { rowsOf } from "./squares.js";
import { currentTable, isPlayersTurn, onUpdate, shownPosition, state } from "./state.js";
import { ratingText } from "./wording.js";

/** @import { Pieces } from "./pieces.js" */
/** @import { Position, Rating, Steps } from "./ratings.js" */
/** @import { Size, Square } from "./squares.js" */

const PIECE_LABELS = { blue: "Blue L", orange: "Orange L", neutral: "neutral piece", free: "free" };

export const boardGrid = byId("squares", HTMLElement);

/** @type {Map<Square, HTMLElement>} */
export const squareButtons = new Map();

/**
 * The board is one tab stop, on this square.
 * @type {() => HTMLElement | null}
 */
export const cursorButton = () => boardGrid.querySelector('[tabindex="0"]');

/** @param {Steps | null} steps */
export function previewSteps(steps) {
  byId("preview", SVGElement).replaceChildren(...(steps ? drawSketch(steps) : drawLanding()));
}

/**
 * Moves what is being dragged, by so many squares from where it was.
 * @param {number} right
 * @param {number} up
 */
export function moveCarried(right, up) {
  byId("carried", SVGElement).setAttribute(
    "transform",
    `translate(${right * SQUARE_UNITS} ${-up * SQUARE_UNITS})`,
  );
}

/** Scrolls as little as it takes to show the board and the lines above it. */
export function revealBoard() {
  byId("play", HTMLElement).scrollIntoView({ block: "nearest" });
}

/** @param {Size} size */
function layOutSquares(size) {
  const rows = rowsOf(size);
  squareButtons.clear();
  /** @type {(square: Square) => HTMLElement} */
  const drawCell = (square) => {
    const tabindex = squareButtons.size === 0 ? 0 : -1;
    const button = html("button", { type: "button", class: "square", "data-square": square, tabindex });
    squareButtons.set(square, button);
    return html("div", { role: "gridcell" }, button);
  };
  boardGrid.replaceChildren(...rows.map((row) => html("div", { role: "row" }, ...row.map(drawCell))));
  byId("ranks", HTMLElement).replaceChildren(...rows.map(([square]) => html("span", {}, square[1])));
  byId("files", HTMLElement).replaceChildren(...rows[0].map((square) => html("span", {}, square[0])));
  byId("picture", SVGElement).setAttribute("viewBox", viewBoxOf(size));
  document.documentElement.style.setProperty("--columns", String(size.width));
  document.documentElement.style.setProperty("--rows", String(size.height));
}

/**
 * @param {HTMLElement} button
 * @param {Square} square
 * @param {Pieces} pieces
 * @param {Map<Square, Rating | undefined> | null} open The squares that can be chosen, if it is the player's turn.
 */
function renderSquare(button, square, pieces, open) {
  const { draft } = state;
  const isChosen = draft.isPlaced ? heldNeutral(draft) === square : draft.ell.includes(square);
  const isOpen = open?.has(square) ?? false;
  const hint = state.hints && open?.get(square);
  const isRuledOut = open !== null && !isOpen && !isChosen;
  const piece = pieceOn(pieces, square) ?? "free";
  const label = [square, PIECE_LABELS[piece], isRuledOut && "not possible", hint && ratingText(hint)];

  button.ariaLabel = label.filter(Boolean).join(", ");
  button.ariaPressed = open && String(isChosen);
  button.classList.toggle("open", isOpen);
  button.classList.toggle("dimmed", isRuledOut && !draft.isPlaced);
  button.dataset.piece = piece;
  button.replaceChildren(...(hint ? [html("span", { class: "hint" }, drawBadge(hint))] : []));
}

/** @type {Position | undefined} */
let lastShownPosition;

function renderBoard() {
  const [pieces, position] = [shownPieces(), shownPosition()];
  if (lastShownPosition?.table !== position.table) layOutSquares(currentTable().RULES);
  const scene = byId("pieces", SVGElement);
  scene.replaceChildren(...drawScene());
  // Only a new position is animated, not each repaint of the same one.
  const isNew = lastShownPosition && lastShownPosition !== position;
  if (isNew) scene.querySelector(`.${otherSide(position.side)}`)?.classList.add("landing");
  lastShownPosition = position;
  previewSteps(null);
  byId("carried", SVGElement).replaceChildren(...drawCarried());
  const open = isPlayersTurn() ? nextSquares(position, state.draft, placementHints()) : null;
  for (const [square, button] of squareButtons) renderSquare(button, square, pieces, open);
}

export function mountBoard() {
  onUpdate(renderBoard);
}
