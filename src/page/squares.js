// Squares go by their names, as in chess: a1 is at the bottom left.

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
 * @type {(size: Size, symbolOn: (square: Square) => string) => string}
 */
export const writeBoard = (size, symbolOn) =>
  rowsOf(size)
    .map((row) => row.map(symbolOn).join(""))
    .join("/");

/** @type {(squares: Square[], some: Square[]) => boolean} */
export const includesAll = (squares, some) => some.every((square) => squares.includes(square));

/** @type {(squares: Square[], some: Square[]) => Square[]} */
export const without = (squares, some) => squares.filter((square) => !some.includes(square));
