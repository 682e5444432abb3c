// The rule sets that the page holds. All that it knows of the rules, it asks of these tables.

// eslint-disable-next-line no-restricted-syntax -- Only the stand-in uses it, and that is not in the page.
import * as classic from "../../tables/lgame.mjs";

/**
 * @typedef {object} Extras What the exporter has worked out about a table.
 * @property {number | null} mostPlies Those of its longest game that ends, or null if none does.
 * @property {[board: string, plies: number][]} puzzles Easiest first, each with the plies of its win, or 0 in a draw.
 */

/** @typedef {typeof classic.RULES} Rules */
/** @typedef {typeof classic & Extras} Table */

/** @type {Table[]} The exporter puts its tables in place of this stand-in. */
export const TABLES = [
  { ...classic, mostPlies: 9, puzzles: [] }, // @insert tables@
];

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

/**
 * @param {string} name
 * @returns {Table}
 * @throws {Error} If the page does not hold these rules.
 */
export function tableNamed(name) {
  const table = TABLES.find(({ RULES: rules }) => rulesKey(rules.name) === rulesKey(name));
  if (table) return table;
  const held = TABLES.map((other) => other.RULES.name).join(", ");
  throw new Error(`this page does not hold the rules “${name.slice(0, 40)}”, only ${held}`);
}
