// What a table says about moves: always for the player who makes them, and counting that move.

import { otherSide, squaresIn } from "./squares.js";

/** @import { Side, Square } from "./squares.js" */
/** @import { Table } from "./tables.js" */

/** @typedef {{ outcome: "win" | "draw" | "loss", plies: number | null }} Rating */
/** @typedef {{ ell: Square[], from: Square[], to: Square[] }} Steps Where the L and the neutral pieces go. */
/** @typedef {Rating & Steps & { name: string }} Move */
/** @typedef {Move & { before: Position, next: Position }} Played */

/**
 * @typedef {object} Position
 * @property {Table} table
 * @property {string} board
 * @property {Side} side The side that `#` stands for.
 * @property {Rating & { after: string | null }} best What best play gives that side, and the board after its move.
 */

const OPPOSITE_OUTCOME = /** @type {const} */ ({ win: "loss", draw: "draw", loss: "win" });
const DRAWN_LINE_PLIES = 6;

/** @type {(table: Table, board: string, side: Side) => Position} */
export const positionOf = (table, board, side) => ({ table, board, side, best: table.probe(board) });

/**
 * @param {string} name
 * @returns {Steps}
 */
export function stepsOf(name) {
  const squares = squaresIn(name);
  const shifts = squares.splice(4);
  return { ell: squares, from: shifts.filter((_, at) => at % 2 === 0), to: shifts.filter((_, at) => at % 2 === 1) };
}

/**
 * @param {Position} before
 * @param {string} written The name of a move.
 * @returns {Played}
 * @throws {Error} If the move is not legal, with the reason.
 */
export function playFrom(before, written) {
  const { table, board, side } = before;
  const after = table.play(board, written);
  const name = table.notation(board, after);
  const next = positionOf(table, table.swap(after), otherSide(side));
  const { outcome, plies } = next.best;
  const rating = { outcome: OPPOSITE_OUTCOME[outcome], plies: plies === null ? null : plies + 1 };
  return { name, ...stepsOf(name), ...rating, before, next };
}

/**
 * Who wins with best play, or null in a draw.
 * @type {(position: Position) => Side | null}
 */
export const winnerAt = ({ side, best }) => ({ win: side, draw: null, loss: otherSide(side) })[best.outcome];

/** @type {(position: Position) => string | null} */
export const bestMoveName = ({ table, board, best }) => best.after && table.notation(board, best.after);

/**
 * Higher is better: quick wins, slow wins, draws, slow losses, quick losses.
 * @type {(rating: Rating) => number}
 */
export const scoreOf = ({ outcome, plies }) => (plies === null ? 0 : (outcome === "win" ? 1 : -1) / (plies + 1));

/** @type {(known: Rating | undefined, rating: Rating) => Rating} */
export const betterOf = (known, rating) => (known && scoreOf(known) >= scoreOf(rating) ? known : rating);

/**
 * Whether a move gives away a win or a draw.
 * @type {(move: Played) => boolean}
 */
export const isMistake = (move) => move.outcome !== move.before.best.outcome;

/**
 * Whether no move is better: it is the fastest win, the longest defence, or holds a draw.
 * @type {(move: Played) => boolean}
 */
export const isBest = (move) => scoreOf(move) === scoreOf(move.before.best);

/**
 * Best play by both sides to the end. A draw has no end, so only its first plies are given.
 * @param {Position} start
 * @returns {Played[]}
 */
export function mainLine(start) {
  /** @type {Played[]} */
  const line = [];
  while (line.length < (start.best.plies ?? DRAWN_LINE_PLIES)) {
    const position = line.at(-1)?.next ?? start;
    const name = bestMoveName(position);
    if (name === null) break;
    line.push(playFrom(position, name));
  }
  return line;
}
