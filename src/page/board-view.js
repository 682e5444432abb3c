// The big board: a picture of the pieces, the last move, the move being made and any advice, under a grid of buttons
// that carry the labels and hints.

import { byId, html } from "./dom.js";
import { heldNeutral, nextSquares, placementsCovering } from "./draft.js";
import { stepsOf } from "./game.js";
import { currentAdvice, placementHints } from "./hints.js";
import { safeSquares, shownCrosses } from "./never-lose.js";
import {
  SQUARE_UNITS,
  drawArrow,
  drawBadge,
  drawBan,
  drawDisc,
  drawEll,
  drawOutline,
  drawPieces,
  drawTrails,
  viewBoxOf,
} from "./picture.js";
import { reviewed } from "./puzzle.js";
import { setupPieces } from "./setup.js";
import { PIECE_KINDS, otherSide, piecesAfter, piecesOf, rowsOf, squaresIn } from "./squares.js";
import { currentPhase, currentTable, isPlayersTurn, shownGame, shownPosition, state } from "./state.js";
import { canPutDown, slidEll } from "./turn-actions.js";
import { ratingText } from "./wording.js";

/** @import { Position, Rating, Steps } from "./game.js" */
/** @import { Pieces, Size, Square } from "./squares.js" */

/** The outline of a former L runs just outside the pieces, and that of a drawn move along their edge. */
const [FORMER_REACH, MOVE_REACH] = [47, 41];

/** @returns {Pieces} */
function shownPieces() {
  if (state.setup) return setupPieces(state.setup);
  return state.draft.isPlaced ? piecesAfter(shownPosition(), state.draft) : piecesOf(shownPosition());
}

/** @returns {SVGElement[]} */
function drawScene() {
  const [{ draft }, pieces, position] = [state, shownPieces(), shownPosition()];
  const held = heldNeutral(draft);
  if (draft.isPlaced) return [...drawPieces(pieces, draft), ...(held ? [drawDisc(held, "held")] : [])];
  const slid = slidEll();
  if (!slid && draft.ell.length === 0) return drawPieces(pieces);
  const { side } = position;
  const endings = placementsCovering(position, slid ?? draft.ell);
  return [
    drawEll(pieces[side], `${side} lifted`),
    ...(endings.length === 1 ? [drawEll(squaresIn(endings[0]), `${side} ghost`)] : []),
    ...drawPieces({ ...pieces, [side]: slid ?? draft.ell }),
  ];
}

/**
 * Where the pieces of the last move came from. It goes once the next L is down.
 * @returns {SVGElement[]}
 */
function drawLastMove() {
  const { played, ply } = shownGame();
  if (ply === 0 || state.setup || state.draft.isPlaced) return [];
  const { before } = played[ply - 1];
  const former = drawOutline(piecesOf(before)[before.side], FORMER_REACH, `former ${before.side}`);
  return [former, ...drawTrails(played[ply - 1])];
}

/**
 * What is left to do of a move.
 * @param {Steps} steps
 * @returns {SVGElement[]}
 */
function drawMove({ ell, from, to }) {
  const arrows = to.map((square, at) => drawArrow(from[at], square)).slice(state.draft.to.length);
  return state.draft.isPlaced ? arrows : [drawOutline(ell, MOVE_REACH, "outline"), ...arrows];
}

/**
 * Sketches steps without taking them.
 * @param {Steps} steps
 * @returns {SVGElement[]}
 */
function drawSketch(steps) {
  if (!state.draft.isPlaced) return [drawEll(steps.ell, `${shownPosition().side} ghost`)];
  return [...drawTrails(steps), ...steps.to.map((square) => drawDisc(square, "ghost"))];
}

/**
 * Where a neutral piece that is being dragged would land.
 * @returns {SVGElement[]}
 */
function drawLanding() {
  const { drag, draft, setup } = state;
  if (drag?.carried !== "neutral" || !drag.over) return [];
  if (setup) return [drawDisc(drag.over, "ghost")];
  return draft.isPlaced && canPutDown(drag.over) ? drawSketch({ ...draft, to: [...draft.to, drag.over] }) : [];
}

/**
 * What follows the pointer, drawn where it was picked up.
 * @returns {SVGElement[]}
 */
function drawCarried() {
  const { drag, setup } = state;
  if (!drag) return [];
  if (drag.carried === "neutral") return [drawDisc(drag.path[0], "")];
  const { side } = shownPosition();
  const isCarried = drag.carried === "ell" && (slidEll() || state.draft.ell.length < 4);
  return [drawEll(isCarried ? piecesOf(shownPosition())[side] : [drag.path[0]], setup?.brush ?? side)];
}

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
  const [x, y] = [right * SQUARE_UNITS, -up * SQUARE_UNITS];
  byId("carried", SVGElement).setAttribute("transform", `translate(${x} ${y})`);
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
 * @param {{ ticks: Square[], crosses: Square[] }} marks Those of the rule that never loses.
 */
function renderSquare(button, square, pieces, open, { ticks, crosses }) {
  const { draft } = state;
  const isChosen = draft.isPlaced ? heldNeutral(draft) === square : draft.ell.includes(square);
  const isOpen = open?.has(square) ?? false;
  const hint = state.hints && open?.get(square);
  const isRuledOut = open !== null && !isOpen && !isChosen;
  const piece = PIECE_KINDS.find((kind) => pieces[kind].includes(square)) ?? "free";
  const [isSafe, isCrossed] = [ticks.includes(square), crosses.includes(square)];
  const notes = [isRuledOut && "not possible", isSafe && "fits the rule", isCrossed && "cross"];

  button.ariaLabel = [square, PIECE_LABELS[piece], ...notes, hint && ratingText(hint)].filter(Boolean).join(", ");
  button.ariaPressed = open && String(isChosen);
  button.classList.toggle("open", isOpen);
  button.classList.toggle("dimmed", isRuledOut && !draft.isPlaced);
  button.dataset.piece = piece;
  button.replaceChildren(...(hint ? [html("span", { class: "hint" }, drawBadge(hint))] : []));
  if (isSafe) button.append(html("span", { class: "tick" }, "✓"));
}

/** @type {Position | undefined} */
let lastShownPosition;

export function renderBoard() {
  const [pieces, position] = [shownPieces(), shownPosition()];
  if (lastShownPosition?.table !== position.table) layOutSquares(currentTable().RULES);
  const scene = byId("pieces", SVGElement);
  scene.replaceChildren(...drawScene());
  // Only a new position is animated, not each repaint of the same one.
  const isNew = lastShownPosition && lastShownPosition !== position;
  if (isNew) scene.querySelector(`.${otherSide(position.side)}`)?.classList.add("landing");
  lastShownPosition = position;
  previewSteps(null);
  byId("last-steps", SVGElement).replaceChildren(...drawLastMove());
  const best = ["ell", "neutral", "paused"].includes(currentPhase()) && currentAdvice()?.name;
  byId("best-steps", SVGElement).replaceChildren(...(best ? drawMove(stepsOf(best)) : []));
  const mistake = currentPhase() === "ell" && state.game.ply === 0 && !best && reviewed();
  byId("mistake-steps", SVGElement).replaceChildren(...(mistake ? drawMove(mistake) : []));
  const marks = { ticks: safeSquares(), crosses: shownCrosses() };
  byId("crosses", SVGElement).replaceChildren(...marks.crosses.map(drawBan));
  byId("carried", SVGElement).replaceChildren(...drawCarried());
  const open = isPlayersTurn() ? nextSquares(position, state.draft, placementHints()) : null;
  for (const [square, button] of squareButtons) renderSquare(button, square, pieces, open, marks);
}
