// Draws pieces, marks and ratings. The SVG has 100 units a square, from the board's bottom left corner.

import { html, svg } from "./dom.js";
import { fileOf, rankOf, stepFrom } from "./squares.js";
import { OUTCOME_NAMES } from "./wording.js";

/** @import { Rating, Steps } from "./game.js" */
/** @import { Pieces, Size, Square } from "./squares.js" */

export const SQUARE_UNITS = 100;
const PIECE_INSET = 9;
const PIECE_CORNER = 14;
const DISC_RADIUS = 31;
const ARROW_OFFSET = 33;

const OUTCOME_SIGNS = { win: "▲", draw: "=", loss: "▼" };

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
 * The line around an L.
 * @param {Square[]} ell
 * @param {number} reach How far it runs from the middle of the squares.
 * @param {string} classes
 * @returns {SVGElement}
 */
export function drawOutline(ell, reach, classes) {
  const centres = ell.map(centreOf);
  // The corner is the square that has a line with each of the others. One arm lies level, and the other upright.
  const [[x, y]] = centres.filter(([atX, atY]) => centres.every((other) => other[0] === atX || other[1] === atY));
  const [width, height] = [x, y].map((corner, axis) => {
    const offsets = centres.map((centre) => centre[axis] - corner);
    return Math.min(...offsets) + Math.max(...offsets);
  });
  const [dx, dy] = [Math.sign(width) * reach, Math.sign(height) * reach];
  const d = `M${x - dx} ${y - dy}H${x + width + dx}V${y + dy}H${x + dx}V${y + height + dy}H${x - dx}Z`;
  return svg("path", { class: classes, d });
}

/**
 * @param {Square} from
 * @param {Square} to
 * @returns {SVGElement}
 */
export function drawArrow(from, to) {
  const [[x1, fromY], [x2, toY]] = [centreOf(from), centreOf(to)];
  // A rating may stand across the middle of a square, so the arrow ends above or below that. A level one stays level.
  const y2 = toY + (fromY > toY ? ARROW_OFFSET : -ARROW_OFFSET);
  const y1 = fromY === toY ? y2 : fromY;
  const [length, turn] = [Math.hypot(x2 - x1, y2 - y1), (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI];
  const d = `M20 0H${length}m-15 -11l15 11l-15 11`;
  return svg("path", { class: "arrow", d, transform: `translate(${x1} ${y1}) rotate(${turn})` });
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
 * @param {Steps} steps
 * @returns {SVGElement[]}
 */
export function drawTrails(steps) {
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
    ...(steps ? drawTrails(steps) : []),
    ...pieces.neutral.map((square) => drawDisc(square, "")),
  ];
}

/**
 * A small board.
 * @param {Size} size
 * @param {SVGElement[]} shapes
 * @returns {HTMLElement}
 */
export function drawThumbnail(size, shapes) {
  const thumbnail = html("span", { class: "thumbnail", "aria-hidden": "true" });
  thumbnail.append(svg("svg", { viewBox: viewBoxOf(size) }, ...shapes));
  thumbnail.style.cssText = `--columns: ${size.width}; --rows: ${size.height}`;
  return thumbnail;
}

/**
 * A small square has room for the sign and the number only.
 * @type {(words: string) => HTMLElement}
 */
const optionalWords = (words) => html("span", { class: "words" }, words);

/**
 * A rating as a label. Its sign and its words say all that its colour does.
 * @param {Rating} rating
 * @returns {HTMLElement}
 */
export function drawBadge({ outcome, plies }) {
  const sign = html("span", { class: "sign", "aria-hidden": "true" }, OUTCOME_SIGNS[outcome]);
  const badge = html("span", { class: `badge ${outcome}` }, html("b", {}, sign, optionalWords(OUTCOME_NAMES[outcome])));
  const unit = optionalWords(plies === 1 ? " ply" : " plies");
  if (plies !== null) badge.append(" ", html("span", {}, optionalWords("in "), String(plies), unit));
  return badge;
}
