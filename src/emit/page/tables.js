// The rule sets that the page holds. All that it knows of the rules, it asks of these tables.

import { OPENING, RULES, load, movesAt, notation, places, play, probe, swap } from "../../../tables/lgame.mjs";

const OWN_TABLE = { OPENING, RULES, movesAt, notation, places, play, probe, swap };

/** @typedef {typeof RULES} Rules */
/** @typedef {typeof OWN_TABLE & { mostPlies: number }} Table */

/**
 * Each has the plies of its longest game that ends, and its table file in base64. The first has no file: it is
 * the imported module's own.
 * @type {{ mostPlies: number, file: string }[]}
 */
const HELD_TABLES = [
  { mostPlies: 9, file: "" }, // @insert tables@
];

/** @type {Table[]} */
export const TABLES = HELD_TABLES.map(({ mostPlies, file }) => ({
  ...(file ? load(Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))) : OWN_TABLE),
  mostPlies,
}));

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
