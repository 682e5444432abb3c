// The rule sets that the page holds. All that it knows of the rules, it asks of these tables.

import { OPENING, RULES, choose, load, movesAt, notation, places, play, probe, swap } from "../../tables/lgame.mjs";

const OWN_TABLE = { OPENING, RULES, choose, movesAt, notation, places, play, probe, swap };

/**
 * @typedef {object} Extras What the exporter has worked out about a table.
 * @property {number | null} mostPlies Those of its longest game that ends, or null if none does.
 * @property {[board: string, plies: number][]} puzzles Easiest first, each with the plies of its win, or 0 in a draw.
 */

/** @typedef {typeof RULES} Rules */
/** @typedef {typeof OWN_TABLE & Extras} Table */

/**
 * `file` is the table's file in base64. The first table has none: it is the imported module's own.
 * @type {(Extras & { file: string })[]}
 */
const HELD_TABLES = [
  { mostPlies: 9, puzzles: [], file: "" }, // @insert tables@
];

/** @type {Table[]} */
export const TABLES = HELD_TABLES.map(({ file, ...extras }) => ({
  ...(file ? load(Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))) : OWN_TABLE),
  ...extras,
}));

/**
 * -1 if the board is none of the table's puzzles.
 * @type {(table: Table, board: string) => number}
 */
export const puzzleIndex = (table, board) => table.puzzles.findIndex(([puzzle]) => puzzle === board);

/**
 * One spelling for all that name the same rules.
 * @type {(name: string) => string}
 */
const rulesKey = (name) =>
  name
    .toLowerCase()
    .replace("×", "x")
    .replace("è", "e")
    .split("-")
    .filter((part) => part !== "classic" && part !== "4x4n2")
    .sort()
    .join();

/** @type {(name: string) => Table | undefined} */
export const findTable = (name) => TABLES.find(({ RULES: held }) => rulesKey(held.name) === rulesKey(name));

/**
 * @param {string} name
 * @returns {Table}
 * @throws {Error} If the page does not hold these rules.
 */
export function tableNamed(name) {
  const table = findTable(name);
  if (table) return table;
  const held = TABLES.map((other) => other.RULES.name).join(", ");
  throw new Error(`this page does not hold the rules “${name.slice(0, 40)}”, only ${held}`);
}
