// A board says who moves, and the screen says who is Blue. This translates between the two.

import { SQUARES, joinRows, squaresWith } from "./squares.js";

/** @typedef {"blue" | "orange"} Side */
/** @typedef {Side | "neutral"} Piece */
/** @typedef {Record<Piece, number[]>} Pieces The squares of each piece. */
/** @typedef {{ board: string, side: Side }} Position A board, and the side that `#` stands for. */

/** @type {Piece[]} */
export const PIECE_KINDS = ["blue", "orange", "neutral"];

export const SIDE_NAMES = { blue: "Blue", orange: "Orange" };

/** @type {(side: Side) => Side} */
export const otherSide = (side) => (side === "blue" ? "orange" : "blue");

/** @type {(pieces: Pieces, square: number) => Piece | undefined} */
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
 * @param {Pieces} pieces
 * @param {Side} side The side to move.
 * @returns {string}
 */
export function boardOf(pieces, side) {
  const symbols = { [side]: "#", [otherSide(side)]: "*", neutral: "x", free: "." };
  return joinRows(SQUARES.map((square) => symbols[pieceOn(pieces, square) ?? "free"]));
}
