// A position or a game in a URL's fragment. Links outlive pages, so these fields must never change.
// It spells squares in letters: a second "#" is not valid in a URL, and chat programs take "*" for
// emphasis and drop a final ".".

import { gameFrom, reasonOf, replay, resultOf, withResult } from "./game.js";
import { playFrom, positionOf } from "./ratings.js";
import { readBoard } from "./read-board.js";
import { isSide, squaresIn } from "./squares.js";
import { shownGame, shownPosition, state } from "./state.js";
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
function fragmentOf(game, isPuzzle) {
  const [{ table, board, side }, result] = [game.start, resultOf(game)];
  const moves = game.played.map(({ name }) => squaresIn(name).join("")).join("-");
  // These two come first, so that a link that is cut anywhere after them is seen to be.
  const fields = new URLSearchParams(moves ? `ply=${game.ply}&squares=${squaresIn(moves).length}` : "");
  fields.set("board", respell(board, BOARD_SYMBOLS, LINK_LETTERS));
  fields.set("turn", side);
  if (table.RULES.name !== "classic") fields.set("rules", table.RULES.name);
  if (result) fields.set("result", result);
  if (moves) fields.set("moves", moves);
  if (isPuzzle) fields.set("puzzle", "1");
  return `#${fields}`.replaceAll("*", "%2A");
}

/** In a puzzle, this is the puzzle unanswered, whatever has been tried. */
export const positionFragment = () =>
  fragmentOf(gameFrom(state.isPuzzle ? state.game.start : shownPosition()), state.isPuzzle);

export const gameFragment = () => (shownGame().played.length > 0 ? fragmentOf(shownGame()) : positionFragment());

/** The address is a link to what is on the screen. A first visit's opening needs none, and a drawing has none. */
export function addressFragment() {
  if (state.linkMessage?.isError) return state.linkMessage.fragment;
  if (state.setup) return "";
  if (state.isPuzzle) return positionFragment();
  const { start, played } = shownGame();
  const isOpening = start.table === TABLES[0] && start.board === start.table.OPENING && start.side === "blue";
  return isOpening && played.length === 0 ? "" : fragmentOf(shownGame());
}

/**
 * Finds a link in pasted text, with or without its address, and whatever words come before it.
 * @param {string} text
 * @returns {string | null} The text from the link's "#" on, or null if there is no link.
 */
export function linkIn(text) {
  const start = /(?:#|^\s*)(?=(?:[^\s#]*[&;])?(?:board|rules|moves|ply)=)/i.exec(text);
  return start && `#${text.slice(start.index + start[0].length).trimEnd()}`;
}

/**
 * Reads a link that may be followed by words or punctuation. A board written in `#*x.` may itself hold blanks
 * and end in dots, so the longest reading that is a game counts.
 * @param {string} link From its "#" on.
 * @returns {Loaded}
 * @throws {Error} If it holds no game, with the reason.
 */
export function readLink(link) {
  // A link that has been through HTML.
  const text = link.replace(/&(?:amp(?:;|%3b))+/gi, "&");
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
  const { rules, board, moves, ply, squares, result, turn = "blue", puzzle = "0" } = fields;
  const isShort = squaresIn(moves ?? "").length < Number(squares) || (moves?.split("-").length ?? 0) < Number(ply);
  if (isShort) throw new Error("some of its moves are missing. It may have been cut at the end of a line");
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
  if (!/^\d+$/.test(ply ?? "0")) throw new Error(`expected a ply from 0 to ${game.ply}`);
  const ended = result ? withResult(game, result.replace(/\s/g, " ")) : game;
  return { game: { ...ended, ply: Number(ply ?? game.ply) }, isPuzzle: puzzle === "1" };
}
