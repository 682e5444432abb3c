// Draws pieces as SVG, in a box of 100 units a square.

import { html, svg } from "./dom.js";
import { piecesOf } from "./pieces.js";
import { columnOf, rowOf } from "./squares.js";

/** @import { Pieces, Side } from "./pieces.js" */
/** @import { Move, Shift } from "./ratings.js" */

const PIECE_INSET = 9;
const PIECE_CORNER = 14;
const DISC_RADIUS = 31;

/** @type {(square: number) => [x: number, y: number]} */
const centreOf = (square) => [columnOf(square) * 100 + 50, rowOf(square) * 100 + 50];

/**
 * The outline of a rounded bar from one square to another that is right of it, below it or the same.
 * @param {number} first
 * @param {number} last
 * @returns {string}
 */
function barPath(first, last) {
  const [[left, top], [right, bottom]] = [centreOf(first), centreOf(last)];
  const [reach, r] = [50 - PIECE_INSET, PIECE_CORNER];
  const straight = reach - r;
  const arc = `a${r} ${r} 0 0 1`;
  return (
    `M${left - straight} ${top - reach}H${right + straight}${arc} ${r} ${r}V${bottom + straight}${arc} ${-r} ${r}` +
    `H${left - straight}${arc} ${-r} ${-r}V${top - straight}${arc} ${r} ${-r}Z`
  );
}

/**
 * Draws any squares as one piece, so that it also serves for an L that is half made.
 * @param {number[]} squares
 * @param {string} classes
 * @returns {SVGElement}
 */
export function drawEll(squares, classes) {
  const bars = squares.flatMap((square) =>
    (columnOf(square) < 3 ? [square, square + 1, square + 4] : [square, square + 4])
      .filter((neighbour) => squares.includes(neighbour))
      .map((neighbour) => barPath(square, neighbour)),
  );
  return svg("path", { class: `ell ${classes}`, d: bars.join("") });
}

/**
 * @param {number} square
 * @param {string} classes
 * @returns {SVGElement}
 */
export function drawDisc(square, classes) {
  const [cx, cy] = centreOf(square);
  return svg("circle", { class: `disc ${classes}`, cx, cy, r: DISC_RADIUS });
}

/**
 * A ring where a neutral piece stood, and a trail to where it went.
 * @param {Shift | null} shift
 * @returns {SVGElement[]}
 */
export function drawTrail(shift) {
  if (!shift) return [];
  const [[x1, y1], [x2, y2]] = [centreOf(shift.from), centreOf(shift.to)];
  return [svg("line", { class: "trail", x1, y1, x2, y2 }), svg("circle", { class: "origin", cx: x1, cy: y1, r: 8 })];
}

/**
 * @param {Pieces} pieces
 * @param {Shift | null} shift
 * @returns {SVGElement[]}
 */
export function drawPieces(pieces, shift) {
  return [
    drawEll(pieces.blue, "blue"),
    drawEll(pieces.orange, "orange"),
    ...drawTrail(shift),
    ...pieces.neutral.map((square) => drawDisc(square, "")),
  ];
}

/**
 * A small board after a move.
 * @param {Move} move
 * @param {Side} side Who makes it.
 * @returns {HTMLElement}
 */
export function drawThumbnail(move, side) {
  const shapes = drawPieces(piecesOf({ board: move.after, side }), move.shift);
  const picture = svg("svg", { viewBox: "0 0 400 400" }, ...shapes);
  return html("span", { class: "thumbnail", "data-mover": side, "aria-hidden": "true" }, picture);
}
