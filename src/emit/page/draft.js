// A move that the player is still putting together, and the legal moves it can become.

import { ratedMoves } from "./ratings.js";

/** @import { Move } from "./ratings.js" */

/**
 * @typedef {object} Draft
 * @property {number[]} squares The squares chosen for the L so far.
 * @property {boolean} isPlaced Whether the L is down. A drag puts it down only on release.
 * @property {number | null} neutral The neutral piece that is picked up.
 */

/** @type {Draft} */
export const EMPTY_DRAFT = { squares: [], isPlaced: false, neutral: null };

/** @type {(board: string, squares: number[]) => Move[]} */
export const movesCovering = (board, squares) =>
  ratedMoves(board).filter((move) => squares.every((square) => move.ell.includes(square)));

/** @type {(board: string, squares: number[]) => boolean} */
export const canCover = (board, squares) => movesCovering(board, squares).length > 0;

/**
 * The moves that stay possible if this square is chosen next.
 * @param {string} board
 * @param {Draft} draft
 * @param {number} square
 * @returns {Move[]}
 */
export function movesThrough(board, { squares, isPlaced, neutral }, square) {
  if (!isPlaced) return movesCovering(board, [...squares, square]);
  return movesCovering(board, squares).filter(
    ({ shift }) => shift?.from === square || (shift?.from === neutral && shift.to === square),
  );
}

/**
 * The move that places the L and leaves both neutral pieces.
 * @type {(board: string, ell: number[]) => Move}
 */
export const plainMove = (board, ell) => movesCovering(board, ell).filter((move) => move.shift === null)[0];

/**
 * The squares that a drag picks. It passes over those that fit no L, and going back unpicks.
 * @param {string} board
 * @param {number[]} picked The squares picked so far.
 * @param {number} square The square that the pointer has entered.
 * @returns {number[]}
 */
export function extendTrace(board, picked, square) {
  if (square === picked.at(-2)) return picked.slice(0, -1);
  return !picked.includes(square) && canCover(board, [...picked, square]) ? [...picked, square] : picked;
}
