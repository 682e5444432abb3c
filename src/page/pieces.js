// A board says who moves, and the screen says who is Blue. This translates between the two.

import { squaresWith, without, writeBoard } from "./squares.js";

/** @import { Position, Steps } from "./ratings.js" */
/** @import { Size, Square } from "./squares.js" */

/** @typedef {"blue" | "orange"} Side */
/** @typedef {Side | "neutral"} Piece */
/** @typedef {Record<Piece, Square[]>} Pieces The squares of each piece. */

/** @type {Piece[]} */
export const PIECE_KINDS = ["blue", "orange", "neutral"];

export const SIDE_NAMES = { blue: "Blue", orange: "Orange" };

/** @type {(value: unknown) => value is Side} */
export const isSide = (value) => value === "blue" || value === "orange";

/** @type {(side: Side) => Side} */
export const otherSide = (side) => (side === "blue" ? "orange" : "blue");

/** @type {(pieces: Pieces, square: Square) => Piece | undefined} */
export const pieceOn = (pieces, square) => PIECE_KINDS.find((piece) => pieces[piece].includes(square));

/**
 * @param {Position} position
 * @returns {Pieces}
 */
export function piecesOf({ board, side }) {
  return {
    blue: squaresWith(board, side === "blue" ? "#" : "*"),
    orange: squaresWith(board, side === "orange" ? "#" : "*"),
    neutral: squaresWith(board, "x"),
  };
}

/**
 * A neutral piece that is picked up, and has nowhere to go yet, stays.
 * @param {Position} position
 * @param {Steps} steps
 * @returns {Pieces}
 */
export function piecesAfter(position, { ell, from, to }) {
  const pieces = piecesOf(position);
  return { ...pieces, [position.side]: ell, neutral: [...without(pieces.neutral, from.slice(0, to.length)), ...to] };
}

/**
 * @param {Size} size
 * @param {Pieces} pieces
 * @param {Side} side The side to move.
 * @returns {string}
 */
export function boardOf(size, pieces, side) {
  const symbols = { [side]: "#", [otherSide(side)]: "*", neutral: "x", free: "." };
  return writeBoard(size, (square) => symbols[pieceOn(pieces, square) ?? "free"]);
}
