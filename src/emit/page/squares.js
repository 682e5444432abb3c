// Squares are numbered 0 to 15, row by row from the top left, as a board lists them.

export const SQUARES = [...Array(16).keys()];

/** @type {(square: number) => number} */
export const columnOf = (square) => square % 4;

/** @type {(square: number) => number} */
export const rowOf = (square) => Math.floor(square / 4);

/** @type {(square: number) => string} */
export const squareName = (square) => "abcd"[columnOf(square)] + "4321"[rowOf(square)];

/**
 * The squares on which a board shows a symbol.
 * @type {(board: string, symbol: string) => number[]}
 */
export const squaresWith = (board, symbol) =>
  SQUARES.filter((square) => board[square + rowOf(square)] === symbol);

/**
 * Writes 16 symbols as a board on one line.
 * @type {(symbols: string[]) => string}
 */
export const joinRows = (symbols) => [0, 4, 8, 12].map((start) => symbols.slice(start, start + 4).join("")).join("/");
