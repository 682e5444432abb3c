// A position or a game in a URL's fragment. Links outlive pages, so these fields must never change.
// It spells squares in letters: a second "#" is not valid in a URL, and chat programs take "*" for
// emphasis and drop a final ".".

import { gameFrom, playFrom, positionOf, reasonOf, replay, resultOf, withResult } from "./game.js";
import { readBoard } from "./notation.js";
import { isSide, squaresIn } from "./squares.js";
import { homeGame, shownGame, shownPosition, state } from "./state.js";
import { TABLES, tableNamed } from "./tables.js";

/** @import { Game, Loaded } from "./game.js" */
/** @import { Table } from "./tables.js" */

const BOARD_SYMBOLS = "#*x./";
const LINK_LETTERS = "moxe-";

/** What a link can hold, and what one of its values can once it is decoded. Each ends at the first other character. */
const [LINK_TEXT, VALUE_TEXT] = [/^[\w=&%+#*./×è-]*/, /^[a-z\d×è-]*/];

/** Earlier pages left out the classic rules. No board of theirs can pass for one of another size, or other pieces. */
const UNNAMED_RULES = TABLES.length === 1 && /^\d/.test(TABLES[0].RULES.name) ? TABLES[0].RULES.name : "classic";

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
  // `v` comes first and asks for a board, which comes last. So a link that is cut anywhere is seen to be.
  const fields = new URLSearchParams({ v: "2", rules: table.RULES.name, turn: side });
  if (isPuzzle) fields.set("puzzle", "1");
  if (result) fields.set("result", result);
  if (moves) fields.set("ply", String(game.ply));
  if (moves) fields.set("moves", moves);
  fields.set("board", respell(board, BOARD_SYMBOLS, LINK_LETTERS));
  return `#${fields}`.replaceAll("*", "%2A");
}

/** In a puzzle, this is the puzzle unanswered, whatever has been tried. */
export const positionFragment = () =>
  fragmentOf(gameFrom(state.isPuzzle ? state.game.start : shownPosition()), state.isPuzzle);

export const gameFragment = () => (homeGame().played.length > 0 ? fragmentOf(homeGame()) : positionFragment());

/** The address is a link to what is on the screen. A first visit's opening needs none, and a drawing has none. */
export function addressFragment() {
  if (state.message?.isError) return state.message.fragment ?? "";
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
  const start = /(?:#|^\s*)(?=(?:[^\s#]*[&;])?(?:(?:board|rules|moves|ply)=|v=\d))/i.exec(text);
  return start && `#${text.slice(start.index + start[0].length)}`;
}

/**
 * A board in symbols may end in dots and one in course notation holds blanks, so each has an end of its own.
 * @param {string} value
 * @param {Table} table
 * @returns {string}
 */
function boardInLink(value, { RULES: { width, height } }) {
  const written = new RegExp(`^(?:[/\\s]*[#*x.]){${width * height}}(?!/)|^\\d[\\dnesw ]*`).exec(value)?.[0];
  return written ?? respell(/^[moxe]{2}[a-z-]*/.exec(value)?.[0] ?? value, LINK_LETTERS, BOARD_SYMBOLS);
}

/**
 * @param {string} link From its "#" on. Words or punctuation may follow it.
 * @returns {Loaded}
 * @throws {Error} If it holds no game, with the reason.
 */
export function readLink(link) {
  // A link may have been through HTML.
  const text = link.slice(1).replace(/&(?:amp(?:;|%3b))+/gi, "&");
  const fields = new URLSearchParams(LINK_TEXT.exec(text)?.[0].toLowerCase());
  const [board, result] = ["board", "result"].map((name) => fields.get(name)?.toLowerCase());
  const names = ["v", "rules", "moves", "ply", "squares", "turn", "puzzle"];
  const [version, rules, moves, ply, squares, turn = "blue", puzzle = "0"] = names.map((name) =>
    fields.has(name) ? VALUE_TEXT.exec(fields.get(name) ?? "")?.[0] : undefined,
  );
  // Earlier links end in their moves, and count them first.
  const lacksMoves = squaresIn(moves ?? "").length < Number(squares) || (moves?.split("-").length ?? 0) < Number(ply);
  const lacksBoard = version !== undefined && (!board || board.length < tableNamed(rules ?? "").OPENING.length);
  if (lacksMoves || lacksBoard) throw new Error("a part of it is missing. It may have been cut at the end of a line");
  if ((rules ?? board ?? moves) === undefined) throw new Error("expected it to end like #board=xmme-eome-eome-eoox");
  if (!isSide(turn)) throw new Error("expected turn=blue or turn=orange");
  if (puzzle !== "0" && puzzle !== "1") throw new Error("expected puzzle=1");
  const table = tableNamed(rules ?? UNNAMED_RULES);
  const rows = board === undefined ? table.OPENING : readBoard(boardInLink(board, table), table);
  const start = positionOf(table, rows, turn);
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
