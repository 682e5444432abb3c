// Course notation: `x y` is column and row from the top left, and `x y D` is an L with its corner
// there and its short foot pointing N, E, S or W.

import { SQUARES, joinRows, squareName } from "./squares.js";

/** @typedef {[column: number, row: number]} Point */

const COURSE_BOARD = /^[1-4] [1-4] [NESW]( [1-4]){6} [NESW]$/;

/** @type {Record<string, Point>} */
const FOOT_STEPS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

/**
 * @param {string} text The mover's L, the two neutral pieces, then the other L.
 * @returns {string} The board on one line.
 */
export function readCourseBoard(text) {
  const tokens = text.split(/\s+/).map((token) => token.replace(/[nesw]/, (letter) => letter.toUpperCase()));
  if (!COURSE_BOARD.test(tokens.join(" "))) {
    throw new Error("expected course notation with numbers from 1 to 4, such as 3 1 W 1 1 4 4 2 4 E");
  }
  /** @type {(at: number) => Point} */
  const pointAt = (at) => [Number(tokens[at]) - 1, Number(tokens[at + 1]) - 1];
  const points = {
    "#": courseEll(pointAt(0), tokens[2]),
    x: [pointAt(3), pointAt(5)],
    "*": courseEll(pointAt(7), tokens[9]),
  };
  const symbols = SQUARES.map(() => ".");
  for (const [symbol, covered] of Object.entries(points)) {
    for (const square of covered.map(([column, row]) => row * 4 + column)) {
      if (symbols[square] !== ".") throw new Error(`two pieces overlap on ${squareName(square)}`);
      symbols[square] = symbol;
    }
  }
  return joinRows(symbols);
}

/**
 * @param {Point} corner
 * @param {string} direction
 * @returns {Point[]}
 */
function courseEll([column, row], direction) {
  const [right, down] = FOOT_STEPS[direction];
  /** @type {Point} */
  const foot = [column + right, row + down];
  if (foot.some((coordinate) => coordinate < 0 || coordinate > 3)) {
    throw new Error(`the foot of the L at ${column + 1} ${row + 1} points off the board`);
  }
  // The long arm lies across the foot, and only one way has room for it.
  /** @type {(from: number, steps: number) => number} */
  const inward = (from, steps) => (from < 2 ? from + steps : from - steps);
  /** @type {(steps: number) => Point} */
  const alongArm = (steps) => (right === 0 ? [inward(column, steps), row] : [column, inward(row, steps)]);
  return [foot, ...[0, 1, 2].map(alongArm)];
}
