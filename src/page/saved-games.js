// The games kept in local storage. Each has a key of its own, so that tabs do not write over each other's.
// Later pages must open what this one saves: fields may be added, but must keep their meaning.

import { isSide } from "./pieces.js";
import { lastingStorage } from "./storage.js";
import { findTable, puzzleIndex, tableNamed } from "./tables.js";

/** @import { Game } from "./game.js" */
/** @import { Side } from "./pieces.js" */
/** @import { OpenGame, Settings } from "./state.js" */

/**
 * @typedef {object} SavedFields
 * @property {string} rules
 * @property {string} board The first board.
 * @property {Side} side
 * @property {string[]} moves
 * @property {Settings} own
 * @property {number} at When the game last changed, in milliseconds since 1970.
 * @property {number} countFrom The last of `declinedAt`, or 0. The first pages saved only this.
 */

/** @typedef {SavedFields & Settings & Omit<OpenGame, "game"> & Omit<Game, "start" | "played">} Saved */

const KEY_PREFIX = "lgame.game.";
const MOST_SAVED = 50;

/** @type {(id: string) => string | null} */
export const savedText = (id) => lastingStorage.read(KEY_PREFIX + id);

/** @type {(id: string, text: string | null) => void} */
export const writeSavedText = (id, text) => lastingStorage.write(KEY_PREFIX + id, text);

/** @type {(settings: Settings) => boolean} */
const areSettings = ({ level, player, hints }) =>
  ["easy", "medium", "hard", "perfect", "none"].includes(level) && isSide(player) && typeof hints === "boolean";

/**
 * Checks the fields of a saved game. Its board and moves are checked only when it is opened.
 * @param {unknown} text
 * @returns {Saved | null} Null if it is damaged, or for rules that this page does not hold.
 */
export function readSaved(text) {
  try {
    /** @type {Saved} */
    const saved = JSON.parse(String(text));
    saved.declinedAt ??= saved.countFrom === 0 ? [] : [saved.countFrom];
    const { id, previous, origin, board, moves, ply, declinedAt, drawnAt, studiedTo, at } = saved;
    const isWhole =
      [id, previous, origin, board].concat(moves).every((field) => typeof field === "string") &&
      [ply, ...declinedAt, drawnAt ?? 0, studiedTo + 1, at].every((field) => Number.isInteger(field) && field >= 0) &&
      [moves, declinedAt].every(Array.isArray) &&
      ply <= moves.length &&
      isSide(saved.side) &&
      [saved, saved.own].every(areSettings);
    return isWhole && findTable(saved.rules) ? saved : null;
  } catch {
    return null;
  }
}

/** @type {(id: string) => Saved | null} */
export const savedGame = (id) => readSaved(savedText(id));

/**
 * All saved games, the latest first.
 * @returns {Saved[]}
 */
export function savedGames() {
  const keys = lastingStorage.keys().filter((key) => key.startsWith(KEY_PREFIX));
  return keys.flatMap((key) => readSaved(lastingStorage.read(key)) ?? []).sort((first, second) => second.at - first.at);
}

/**
 * Whether it has a move that the player made or loaded, and not only the computer's.
 * @type {(saved: Saved) => boolean}
 */
const hasPlayersMove = ({ moves, isFresh, studiedTo }) => moves.length > 0 && (!isFresh || studiedTo > 0);

/**
 * Whether nothing is lost by deleting it: it is an opening or a puzzle of the page's, and the player has not moved.
 * @param {Saved} saved
 * @returns {boolean}
 */
export function isBlank(saved) {
  const [table, { board, side, isPuzzle }] = [tableNamed(saved.rules), saved];
  const isBuiltIn = isPuzzle ? puzzleIndex(table, board) >= 0 : side === "blue" && board === table.OPENING;
  return isBuiltIn && !hasPlayersMove(saved);
}

/**
 * Deletes the blank games, and any past the limit: first puzzles and bare positions, then the oldest.
 * @param {string[]} kept The ids of games that must stay.
 */
export function pruneSavedGames(kept) {
  /** @type {(saved: Saved) => number} */
  const worth = (saved) => Number(hasPlayersMove(saved) && !saved.isPuzzle);
  const others = savedGames().filter(({ id }) => !kept.includes(id));
  const ranked = others.filter((saved) => !isBlank(saved)).sort((first, second) => worth(second) - worth(first));
  for (const { id } of [...others.filter(isBlank), ...ranked.slice(MOST_SAVED - kept.length)]) writeSavedText(id, null);
}
