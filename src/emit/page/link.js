// A position or a game in a URL's fragment. Links outlive pages, so these fields must never change.
// It spells squares in letters: a second "#" is not valid in a URL, and chat programs take "*" for
// emphasis and drop a final ".".

import { reasonOf, replay } from "./game.js";
import { isSide } from "./pieces.js";
import { playFrom, positionOf } from "./ratings.js";
import { readBoard } from "./read-board.js";
import { squaresIn } from "./squares.js";
import { TABLES, findTable, tableNamed } from "./tables.js";

/** @import { Game } from "./game.js" */

const BOARD_SYMBOLS = "#*x./";
const LINK_LETTERS = "moxe-";

/** @type {(text: string, from: string, to: string) => string} */
const respell = (text, from, to) => [...text].map((character) => to[from.indexOf(character)] ?? character).join("");

/**
 * @param {Game} game
 * @returns {string}
 */
export function fragmentOf({ start: { table, board, side }, played, ply }) {
  const fields = new URLSearchParams({ board: respell(board, BOARD_SYMBOLS, LINK_LETTERS), turn: side });
  if (table.RULES.name !== "classic") fields.set("rules", table.RULES.name);
  if (played.length > 0) fields.set("moves", played.map(({ name }) => squaresIn(name).join("")).join("-"));
  if (ply < played.length) fields.set("ply", String(ply));
  return `#${fields}`;
}

/**
 * The fragment of a link that was pasted as text, with or without the address before it.
 * @param {string} text
 * @returns {string | null} Null if the text is no link.
 */
export function fragmentIn(text) {
  const fragment = text.slice(text.indexOf("#") + 1).trim();
  return /(^|&)(board|rules|moves)=/i.test(fragment) ? `#${fragment}` : null;
}

/**
 * @param {string} fragment With its leading "#".
 * @returns {Game}
 * @throws {Error} If it holds no game, with the reason.
 */
export function readFragment(fragment) {
  const fields = Object.fromEntries(
    [...new URLSearchParams(fragment.slice(1))].reverse().map((field) => field.map((part) => part.toLowerCase())),
  );
  const { rules, board, moves, ply, turn = "blue" } = fields;
  if ((rules ?? board ?? moves) === undefined) throw new Error("expected it to end like #board=xmme-eome-eome-eoox");
  if (!isSide(turn)) throw new Error("expected turn=blue or turn=orange");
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
  if (ply === undefined) return game;
  if (!/^\d+$/.test(ply) || Number(ply) > game.ply) throw new Error(`expected a ply from 0 to ${game.ply}`);
  return { ...game, ply: Number(ply) };
}
