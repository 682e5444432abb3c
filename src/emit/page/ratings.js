// What the table says about moves: always for the player who makes them, and counting that move.

import { moves, probe, swap } from "../../../tables/lgame.mjs";
import { squaresWith } from "./squares.js";

/** @typedef {{ outcome: "win" | "draw" | "loss", plies: number | null }} Rating */
/** @typedef {{ from: number, to: number }} Shift The step of a neutral piece. */
/** @typedef {Rating & { board: string, after: string, ell: number[], shift: Shift | null }} Move */

const OPPOSITE_OUTCOME = /** @type {const} */ ({ win: "loss", draw: "draw", loss: "win" });
const DRAWN_LINE_PLIES = 6;

/**
 * @param {string} board
 * @param {string} after The board after a legal move.
 * @returns {Move}
 */
export function rateMove(board, after) {
  const reply = probe(swap(after));
  const [was, is] = [squaresWith(board, "x"), squaresWith(after, "x")];
  const from = was.find((square) => !is.includes(square));
  const to = is.find((square) => !was.includes(square));
  return {
    board,
    after,
    ell: squaresWith(after, "#"),
    shift: from === undefined || to === undefined ? null : { from, to },
    outcome: OPPOSITE_OUTCOME[reply.outcome],
    plies: reply.plies === null ? null : reply.plies + 1,
  };
}

/** Every repaint asks about the same board, so the last answer is kept. */
let lastRated = { board: "", list: /** @type {Move[]} */ ([]) };

/**
 * All legal moves, in an order that gives nothing away.
 * @param {string} board
 * @returns {readonly Move[]}
 */
export function ratedMoves(board) {
  if (lastRated.board !== board) lastRated = { board, list: moves(board).map((after) => rateMove(board, after)) };
  return lastRated.list;
}

/**
 * Higher is better: quick wins, slow wins, draws, slow losses, quick losses.
 * @type {(rating: Rating) => number}
 */
export const scoreOf = ({ outcome, plies }) => (plies === null ? 0 : (outcome === "win" ? 1 : -1) / (plies + 1));

/** @type {(first: Rating, second: Rating) => number} */
export const bestFirst = (first, second) => scoreOf(second) - scoreOf(first);

/** @type {(list: readonly Move[]) => Move | undefined} */
export const bestOf = (list) => [...list].sort(bestFirst)[0];

/**
 * Whether a move gives away a win or a draw.
 * @type {(move: Move) => boolean}
 */
export const isMistake = (move) => move.outcome !== probe(move.board).outcome;

/**
 * Best play by both sides to the end. A draw has no end, so only its first plies are given.
 * @param {string} board
 * @returns {Move[]}
 */
export function mainLine(board) {
  const line = [];
  const length = probe(board).plies ?? DRAWN_LINE_PLIES;
  for (let current = board; line.length < length; ) {
    const { after } = probe(current);
    if (after === null) break;
    line.push(rateMove(current, after));
    current = swap(after);
  }
  return line;
}
