// Squares, and the pieces on them. Squares go by their names, as in chess: a1 is at the bottom left.
// A board says who moves, and the screen says who is Blue. piecesOf() translates.

/** @import { Position, Steps } from "./game.js" */

/** @typedef {string} Square */
/** @typedef {{ width: number, height: number }} Size */

const FILES = "abcdefgh";

/** @type {(square: Square) => number} */
export const fileOf = (square) => FILES.indexOf(square[0]);

/** @type {(square: Square) => number} */
export const rankOf = (square) => Number(square[1]) - 1;

/**
 * Counts from 0. Off the board it gives a name that no square has.
 * @type {(file: number, rank: number) => Square}
 */
export const squareAt = (file, rank) => `${FILES[file]}${rank + 1}`;

/** @type {(square: Square, right: number, up: number) => Square} */
export const stepFrom = (square, right, up) => squareAt(fileOf(square) + right, rankOf(square) + up);

/**
 * The squares, row by row from the top, as a board lists them.
 * @type {(size: Size) => Square[][]}
 */
export const rowsOf = ({ width, height }) =>
  [...Array(height).keys()].reverse().map((rank) => [...Array(width).keys()].map((file) => squareAt(file, rank)));

/** @type {(text: string) => Square[]} */
export const squaresIn = (text) => text.match(/[a-h][1-8]/g) ?? [];

/**
 * The squares on which a board shows a symbol.
 * @type {(board: string, symbol: string) => Square[]}
 */
export const squaresWith = (board, symbol) =>
  board
    .split("/")
    .reverse()
    .flatMap((row, rank) => [...row].flatMap((found, file) => (found === symbol ? [squareAt(file, rank)] : [])));

/**
 * Writes a board on one line.
 * @param {Size} size
 * @param {Record<string, Square[]>} pieces The squares of each symbol.
 * @returns {string}
 */
export function writeBoard(size, pieces) {
  /** @type {(square: Square) => string} */
  const symbolOn = (square) => Object.keys(pieces).find((symbol) => pieces[symbol].includes(square)) ?? ".";
  return rowsOf(size)
    .map((row) => row.map(symbolOn).join(""))
    .join("/");
}

/** @type {(squares: Square[], some: Square[]) => boolean} */
export const includesAll = (squares, some) => some.every((square) => squares.includes(square));

/** @type {(squares: Square[], some: Square[]) => Square[]} */
export const without = (squares, some) => squares.filter((square) => !some.includes(square));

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
