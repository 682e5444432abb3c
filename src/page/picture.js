// Draws pieces as SVG, in a box of 100 units a square whose origin is the board's bottom left corner.

import { html, svg } from "./dom.js";
import { piecesAfter } from "./pieces.js";
import { fileOf, rankOf, stepFrom } from "./squares.js";

/** @import { Pieces } from "./pieces.js" */
/** @import { Position, Steps } from "./ratings.js" */
/** @import { Size, Square } from "./squares.js" */

export const SQUARE_UNITS = 100;
const PIECE_INSET = 9;
const PIECE_CORNER = 14;
const DISC_RADIUS = 31;

/** @type {(size: Size) => string} */
export const viewBoxOf = ({ width, height }) => [0, -height, width, height].map((n) => n * SQUARE_UNITS).join(" ");

/** @type {(square: Square) => [x: number, y: number]} */
const centreOf = (square) => [(fileOf(square) + 0.5) * SQUARE_UNITS, -(rankOf(square) + 0.5) * SQUARE_UNITS];

/**
 * The outline of a rounded bar from one square to another that is right of it, below it or the same.
 * @param {Square} first
 * @param {Square} last
 * @returns {string}
 */
function barPath(first, last) {
  const [[left, top], [right, bottom]] = [centreOf(first), centreOf(last)];
  const [reach, r] = [SQUARE_UNITS / 2 - PIECE_INSET, PIECE_CORNER];
  const straight = reach - r;
  const arc = `a${r} ${r} 0 0 1`;
  return (
    `M${left - straight} ${top - reach}H${right + straight}${arc} ${r} ${r}V${bottom + straight}${arc} ${-r} ${r}` +
    `H${left - straight}${arc} ${-r} ${-r}V${top - straight}${arc} ${r} ${-r}Z`
  );
}

/**
 * Draws any squares as one piece, so that it also serves for an L that is half made.
 * @param {Square[]} squares
 * @param {string} classes
 * @returns {SVGElement}
 */
export function drawEll(squares, classes) {
  const bars = squares.flatMap((square) =>
    [square, stepFrom(square, 1, 0), stepFrom(square, 0, -1)]
      .filter((neighbour) => squares.includes(neighbour))
      .map((neighbour) => barPath(square, neighbour)),
  );
  return svg("path", { class: `ell ${classes}`, d: bars.join("") });
}

/**
 * @param {Square} square
 * @param {string} classes
 * @returns {SVGElement}
 */
export function drawDisc(square, classes) {
  const [cx, cy] = centreOf(square);
  return svg("circle", { class: `disc ${classes}`, cx, cy, r: DISC_RADIUS });
}

/**
 * A cross, on a square where no neutral piece may stand.
 * @param {Square} square
 * @returns {SVGElement}
 */
export function drawBan(square) {
  const [x, y] = centreOf(square);
  return svg("path", { class: "ban", d: `M${x - 22} ${y - 22}l44 44m0 -44l-44 44` });
}

/**
 * For each neutral piece that moved, a ring where it stood and a trail to where it went.
 * @param {Steps | undefined} steps
 * @returns {SVGElement[]}
 */
export function drawTrails(steps) {
  if (!steps) return [];
  return steps.to.flatMap((to, at) => {
    const [[x1, y1], [x2, y2]] = [centreOf(steps.from[at]), centreOf(to)];
    return [svg("line", { class: "trail", x1, y1, x2, y2 }), svg("circle", { class: "origin", cx: x1, cy: y1, r: 8 })];
  });
}

/**
 * @param {Pieces} pieces
 * @param {Steps} [steps] What led to them.
 * @returns {SVGElement[]}
 */
export function drawPieces(pieces, steps) {
  return [
    drawEll(pieces.blue, "blue"),
    drawEll(pieces.orange, "orange"),
    ...drawTrails(steps),
    ...pieces.neutral.map((square) => drawDisc(square, "")),
  ];
}

/**
 * A small board, after some steps of a move.
 * @param {Position} position
 * @param {Steps} steps
 * @returns {HTMLElement}
 */
export function drawThumbnail(position, steps) {
  const shapes = drawPieces(piecesAfter(position, steps), steps);
  const picture = svg("svg", { viewBox: viewBoxOf(position.table.RULES) }, ...shapes);
  return html("span", { class: "thumbnail", "data-mover": position.side, "aria-hidden": "true" }, picture);
}
