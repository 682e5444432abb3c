// Reads a board of `#*x.` among brackets, quotes, commas, frames and labels. It follows src/notation/drawing, but
// leaves boards in other symbols to the command line. tests/js/readers.test.js holds the two to the same results.

import { characterName, faultAt } from "./characters.js";
import { GAPS, cellsOf, drawnCharacters } from "./drawing-cells.js";
import { boardFrom } from "./read-grid.js";
import { counted } from "./wording.js";

/** @import { Character } from "./characters.js" */
/** @import { Cell, Split } from "./drawing-cells.js" */
/** @import { Size } from "./squares.js" */
/** @import { Table } from "./tables.js" */

/** @type {Split[]} */
const SPLITS = ["words", "characters", "blanks", "tabs"];

/** More rows, or columns, than any board has with its margins. */
const MOST_SIDE = 32;

/** @type {(cell: Cell) => boolean} */
const isSquareCell = ({ text }) => /^[#*x.]?$/.test(text);

/** @type {(cell: Cell) => boolean} */
const mayBeMarginCell = ({ mayBeMargin }) => mayBeMargin;

/** @type {(row: Cell[]) => Cell[]} */
const withoutMarginCells = (row) => row.filter((cell) => !cell.mayBeMargin);

/**
 * Rows end at the strongest separator that the text has. A flat list is one row. The lines of a frame are left out.
 * @param {Cell[]} cells
 * @param {Size} size
 * @returns {Cell[][]}
 */
function drawnRows(cells, { height }) {
  const strongest = cells.slice(1).reduce((gap, cell) => Math.max(gap, cell.gap), 0);
  // A few lines of one word each are rows, and no list of squares.
  const isFlat = cells.slice(1).every(({ gap }) => gap === strongest) && (strongest !== GAPS.line || cells.length > 8);
  /** @type {Cell[][]} */
  const rows = [];
  for (const cell of cells) {
    if (rows.length === 0 || (!isFlat && cell.gap === strongest)) rows.push([]);
    rows[rows.length - 1].push(cell);
  }
  const plain = rows
    .filter((row) => !/^[-+=_~`‾─-╿]+$/.test(row.map(({ text }) => text).join("")))
    .map(withoutMarginCells);
  const [lengths, symbols] = [new Set(plain.map((row) => row.length)), new Set(plain.flat().map(({ text }) => text))];
  const kept = rows.filter((row) => lengths.has(withoutMarginCells(row).length));
  return kept.length > height
    ? kept.filter((row) => withoutMarginCells(row).every(({ text }) => symbols.has(text)))
    : kept;
}

/**
 * Whether the cells count from 0, 1 or `a`, or down to one of them, along a side of this length.
 * @param {(Cell | undefined)[]} cells
 * @param {number} side
 * @returns {boolean}
 */
function areLabels(cells, side) {
  const labels = cells.map((cell) =>
    /^(.)\.*$/
      .exec(cell?.text ?? "")?.[1]
      .toLowerCase()
      .charCodeAt(0),
  );
  /** @type {(first: number, step: number) => boolean} */
  const counts = (first, step) => labels.every((label, at) => label === first + step * at);
  return [..."01a"].some((first) => counts(first.charCodeAt(0), 1) || counts(first.charCodeAt(0) + side - 1, -1));
}

/**
 * @param {Cell[]} row
 * @param {number} width
 * @returns {boolean}
 */
function isMarginRow(row, width) {
  const filled = row.filter(({ text }) => text !== "");
  // One more may stand in the corner, above the labels of the rows.
  return (
    row.every(mayBeMarginCell) || ([width, width + 1].includes(filled.length) && areLabels(filled.slice(-width), width))
  );
}

/** @type {(cells: (Cell | undefined)[]) => boolean} */
const isMarginColumn = (cells) => cells.every((cell) => cell?.mayBeMargin ?? true) || areLabels(cells, cells.length);

/**
 * Whether a row starts and ends with a bar.
 * @type {(row: Cell[]) => boolean}
 */
const isFramedRow = (row) =>
  row.length > 2 &&
  row[0].mayBeMargin &&
  row[1].gap === GAPS.bar &&
  row.at(-1)?.mayBeMargin === true &&
  row.at(-1)?.gap === GAPS.bar;

/**
 * Each way to take a board's squares from the rows, in reading order, that leaves only margins.
 * @param {Cell[][]} rows
 * @param {Size} size
 * @returns {Generator<Cell[]>}
 */
function* squaresAmong(rows, { width, height }) {
  for (const start of rows.length === 1 ? [0, 1] : []) {
    const [list, end] = [rows[0], start + width * height];
    if (end <= list.length && [...list.slice(0, start), ...list.slice(end)].every(mayBeMarginCell))
      yield list.slice(start, end);
  }
  for (let top = 0; top + height <= rows.length && rows.length < MOST_SIDE; top++) {
    const [inside, outside] = [rows.slice(top, top + height), [...rows.slice(0, top), ...rows.slice(top + height)]];
    const lengths = inside.map((row) => row.length);
    if (Math.max(...lengths) > MOST_SIDE || !outside.every((row) => isMarginRow(row, width))) continue;
    const isFramed = inside.every(isFramedRow);
    // A cell that may be a margin is a square only between commas or bars, and never outside a closed frame.
    /** @type {(row: Cell[]) => boolean} */
    const areSquares = (row) =>
      !row.some(mayBeMarginCell) || (!isFramed && row.slice(1).every(({ gap }) => gap >= GAPS.comma));
    for (let left = 0; left + width <= Math.min(...lengths); left++) {
      const beside = [...Array(Math.max(...lengths)).keys()].filter(
        (column) => column < left || column >= left + width,
      );
      const squares = inside.map((row) => row.slice(left, left + width));
      const hasMargins = beside.every((column) => isMarginColumn(inside.map((row) => row[column])));
      if (hasMargins && squares.every(areSquares)) yield squares.flat();
    }
  }
}

/**
 * @param {Cell[]} cells
 * @param {Table} table
 * @returns {string | Error}
 */
function boardOrFault(cells, table) {
  // Where free squares are dots, such an empty cell is more likely a forgotten square.
  const typo = cells.some(({ text }) => text === ".") && cells.find(({ mayBeTypo }) => mayBeTypo);
  if (typo) return faultAt(typo.first, "a square is missing");
  try {
    return boardFrom(
      cells.map(({ text, first }) => ({ ...first, meaning: text || "." })),
      table,
    );
  } catch (error) {
    return /** @type {Error} */ (error);
  }
}

/**
 * Why the rows of a drawing hold no board.
 * @param {Cell[][]} rows
 * @param {Size} size
 * @returns {Error}
 */
function drawingFault(rows, { width, height }) {
  let squares = rows.filter((row) => !isMarginRow(row, width)).map(withoutMarginCells);
  const labels = squares.slice(0, height).map(([first]) => first);
  if (areLabels(labels, height)) squares = squares.map((row) => row.slice(1));
  const stray = squares.flat().find((cell) => !isSquareCell(cell))?.first;
  const others = "the page reads only #, *, x and ., and `lgame analyze --mover` reads other symbols";
  if (stray) return faultAt(stray, `found ${characterName(stray)}, which is no square: ${others}`);
  const odd = squares.findIndex((row) => row.length !== width);
  const subject = squares.length === 1 ? "the board" : `row ${odd + 1}`;
  if (odd >= 0) return faultAt(squares[odd][0]?.first, `${subject} has ${counted(squares[odd].length, "square")}`);
  return faultAt(squares[height]?.[0].first, `the board has ${counted(squares.length, "row")}`);
}

/**
 * @param {Character[]} characters
 * @param {Table} table
 * @returns {string} The board on one line.
 * @throws {Error} If the text is no such drawing.
 */
export function readDrawnBoard(characters, table) {
  const drawn = drawnCharacters(characters);
  /** @type {(split: Split) => Cell[][]} */
  const rowsBy = (split) => drawnRows(cellsOf(drawn, split), table.RULES);
  let fault;
  for (const split of SPLITS) {
    const readings = [...squaresAmong(rowsBy(split), table.RULES)].filter((cells) => cells.every(isSquareCell));
    const results = readings.map((cells) => boardOrFault(cells, table));
    const boards = new Set(results.filter((result) => typeof result === "string"));
    if (boards.size > 1) throw new Error("the empty cells at the edges allow two different boards");
    if (boards.size === 1) return [...boards][0];
    fault ??= results[0];
  }
  throw fault ?? drawingFault(rowsBy("characters"), table.RULES);
}
