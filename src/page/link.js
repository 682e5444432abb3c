// A position or a game in a URL's fragment. Links outlive pages, so these fields must never change.
// It spells squares in letters: a second "#" is not valid in a URL, and chat programs take "*" for
// emphasis and drop a final ".".

import { reasonOf, replay } from "./game.js";
import { isSide } from "./pieces.js";
import { playFrom, positionOf } from "./ratings.js";
import { readBoard } from "./read-board.js";
import { squaresIn } from "./squares.js";
import { TABLES, findTable, tableNamed } from "./tables.js";

/** @import { Game, Loaded } from "./game.js" */

const BOARD_SYMBOLS = "#*x./";
const LINK_LETTERS = "moxe-";
/** How many marks at the end of a link may belong to the sentence around it. */
const MOST_PUNCTUATION = 6;

/** @type {(text: string, from: string, to: string) => string} */
const respell = (text, from, to) => [...text].map((character) => to[from.indexOf(character)] ?? character).join("");

/**
 * @param {Game} game
 * @param {boolean} [isPuzzle]
 * @returns {string}
 */
export function fragmentOf({ start: { table, board, side }, played, ply }, isPuzzle) {
  const fields = new URLSearchParams({ board: respell(board, BOARD_SYMBOLS, LINK_LETTERS), turn: side });
  if (table.RULES.name !== "classic") fields.set("rules", table.RULES.name);
  if (played.length > 0) fields.set("moves", played.map(({ name }) => squaresIn(name).join("")).join("-"));
  if (ply < played.length) fields.set("ply", String(ply));
  if (isPuzzle) fields.set("puzzle", "1");
  return `#${fields}`;
}

/**
 * Finds a link in pasted text, with or without its address, and whatever words come before it.
 * @param {string} text
 * @returns {string | null} The text from the link's "#" on, or null if there is no link.
 */
export function linkIn(text) {
  const start =
    /#(?=(?:[^\s#&]*&)*(?:board|rules|moves)=)/i.exec(text) ??
    /^\s*(?=(?:[^\s#&]*&)*(?:board|rules|moves)=)/i.exec(text);
  return start && `#${text.slice(start.index + start[0].length).trimEnd()}`;
}

/**
 * Reads a link that may be followed by words or punctuation. A board written in `#*x.` may itself hold blanks
 * and end in dots, so the longest reading that is a game counts.
 * @param {string} text From the link's "#" on.
 * @returns {Loaded}
 * @throws {Error} If it holds no game, with the reason.
 */
export function readLink(text) {
  const word = text.split(/[\s<>"'’—|)\]]|%20|%3e/i)[0];
  const endings = [word];
  while (endings.length <= MOST_PUNCTUATION && /[^a-z\d=#]$/i.test(endings[0]))
    endings.unshift(endings[0].slice(0, -1));
  for (const fragment of new Set([text, ...[...endings].reverse()])) {
    try {
      return readFragment(fragment);
    } catch {
      // A shorter reading may do.
    }
  }
  // None did, so this throws, with the reason for the likeliest reading.
  return readFragment(word.split("&").at(-1)?.includes("*") ? word : endings[0]);
}

/**
 * @param {string} fragment With its leading "#".
 * @returns {Loaded}
 * @throws {Error} If it holds no game, with the reason.
 */
function readFragment(fragment) {
  const fields = Object.fromEntries(
    [...new URLSearchParams(fragment.slice(1))].reverse().map((field) => field.map((part) => part.toLowerCase())),
  );
  const { rules, board, moves, ply, turn = "blue", puzzle = "0" } = fields;
  if ((rules ?? board ?? moves) === undefined) throw new Error("expected it to end like #board=xmme-eome-eome-eoox");
  if (!isSide(turn)) throw new Error("expected turn=blue or turn=orange");
  if (puzzle !== "0" && puzzle !== "1") throw new Error("expected puzzle=1");
  const table = rules === undefined ? (findTable("classic") ?? TABLES[0]) : tableNamed(rules);
  // Course notation has an "e" of its own.
  const rows = board === undefined || /^\s*\d/.test(board) ? board : respell(board, LINK_LETTERS, BOARD_SYMBOLS);
  const start = positionOf(table, rows === undefined ? table.OPENING : readBoard(rows, table), turn);
  const game = replay(start, moves ? moves.split("-") : [], (position, name, index) => {
    try {
      return playFrom(position, name);
    } catch (error) {
      throw new Error(`move ${index + 1}: ${reasonOf(error)}`);
    }
  });
  const shown = Number(ply ?? game.ply);
  if (!/^\d+$/.test(ply ?? "0") || shown > game.ply) throw new Error(`expected a ply from 0 to ${game.ply}`);
  return { game: { ...game, ply: shown }, isPuzzle: puzzle === "1" };
}
