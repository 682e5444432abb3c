// Saves the game at every change: in local storage, for a later visit, and in the tab's history entry, for a reload
// and Back. Each game has a key of its own, so that tabs do not write over each other's. Later pages must open what
// this one saves: fields may be added, but must keep their meaning.

import { DRAWN_BY_REPETITION, replay, withResult } from "./game.js";
import { addressFragment } from "./link.js";
import { playFrom, positionOf } from "./ratings.js";
import { isSide } from "./squares.js";
import { newId, showGame, state } from "./state.js";
import { lastingStorage, writeHistoryEntry } from "./storage.js";
import { findTable, puzzleIndex, tableNamed } from "./tables.js";
import { savedTitle } from "./wording.js";

/** @import { Game } from "./game.js" */
/** @import { Side } from "./squares.js" */
/** @import { OpenGame, Settings, State } from "./state.js" */

/**
 * @typedef {object} SavedFields
 * @property {string} rules
 * @property {string} board The first board.
 * @property {Side} side
 * @property {string[]} moves
 * @property {Settings} own
 * @property {number} at When the game last changed, in milliseconds since 1970.
 * @property {number} [countFrom] From earlier pages: the last of `declinedAt`, or 0.
 * @property {number | null} [drawnAt] From earlier pages: the last ply, if a draw was accepted there.
 */

/** @typedef {SavedFields & Settings & Omit<OpenGame, "game"> & Omit<Game, "start" | "played">} Saved */

const KEY_PREFIX = "lgame.game.";
const MOST_SAVED = 50;

/** @type {(settings: Settings) => boolean} */
const areSettings = ({ level, player, hints }) =>
  ["easy", "medium", "hard", "perfect", "none"].includes(level) && isSide(player) && typeof hints === "boolean";

/**
 * Checks the fields of a saved game. Its board and moves are checked only when it is opened.
 * @param {unknown} stored
 * @returns {Saved | null} Null if it is damaged, or for rules that this page does not hold.
 */
export function readSaved(stored) {
  try {
    /** @type {Saved} */
    const saved = JSON.parse(String(stored));
    saved.declinedAt ??= saved.countFrom ? [saved.countFrom] : [];
    saved.comments ??= {};
    const { id, previous, origin, board, moves, ply, declinedAt, comments, studiedTo, at } = saved;
    const isWhole =
      [id, previous, origin, board].concat(moves, Object.values(comments)).every((text) => typeof text === "string") &&
      [ply, ...declinedAt, studiedTo + 1, at].every((field) => Number.isInteger(field) && field >= 0) &&
      [moves, declinedAt].every(Array.isArray) &&
      ply <= moves.length &&
      isSide(saved.side) &&
      [saved, saved.own].every(areSettings);
    return isWhole && findTable(saved.rules) ? saved : null;
  } catch {
    return null;
  }
}

/**
 * @param {Saved} saved
 * @returns {Game | null} Null if its board or its moves are damaged.
 */
export function gameOf({ rules, board, side, moves, ply, declinedAt, comments, studiedTo, drawnAt }) {
  try {
    const start = positionOf(tableNamed(rules), board, side);
    const game = { ...replay(start, moves, playFrom), ply, declinedAt, comments, studiedTo };
    return drawnAt ? withResult(game, DRAWN_BY_REPETITION) : game;
  } catch {
    return null;
  }
}

/** @type {(id: string) => Saved | null} */
export const savedGame = (id) => readSaved(lastingStorage.read(KEY_PREFIX + id));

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
function pruneSavedGames(kept) {
  /** @type {(saved: Saved) => number} */
  const worth = (saved) => Number(hasPlayersMove(saved) && !saved.isPuzzle);
  const others = savedGames().filter(({ id }) => !kept.includes(id));
  const ranked = others.filter((saved) => !isBlank(saved)).sort((first, second) => worth(second) - worth(first));
  const dropped = [...others.filter(isBlank), ...ranked.slice(MOST_SAVED - kept.length)];
  for (const { id } of dropped) lastingStorage.write(KEY_PREFIX + id, null);
}

/** The game as this tab last read or wrote it. */
let lastSaved = { id: "", at: 0, text: "" };

/** Some browsers round the clock, and this tab's changes must still keep their order. */
const nextTime = () => Math.max(Date.now(), lastSaved.at + 1);

/**
 * @param {number} at
 * @returns {Saved}
 */
export function savedForm(at) {
  const { id, previous, origin, isFresh, isPuzzle, level, player, hints, own } = state;
  const { start, played, ply, declinedAt, comments, studiedTo } = state.game;
  return {
    ...{ id, at, previous, origin, isFresh, isPuzzle, level, player, hints, own },
    ...{ rules: start.table.RULES.name, board: start.board, side: start.side, moves: played.map(({ name }) => name) },
    ...{ ply, declinedAt, comments, studiedTo },
  };
}

/**
 * The game that "Back to the last game" should open, if the current one is replaced now.
 * @type {() => string}
 */
export const idToReturnTo = () => (isBlank(savedForm(0)) ? state.previous : state.id);

/**
 * @param {Saved | null} saved
 * @param {Partial<State>} [changes]
 * @returns {boolean} False if it is missing or damaged.
 */
export function openSaved(saved, changes) {
  const game = saved && gameOf(saved);
  if (!game) return false;
  const { id, at, previous, origin, isFresh, isPuzzle, level, player, hints } = saved;
  lastSaved = { id, at, text: JSON.stringify(saved) };
  showGame({ game, id, previous, origin, isFresh, isPuzzle, level, player, hints, ...changes });
  return true;
}

/**
 * Leaves the game for a saved one, and says so. A later visit then opens that one.
 * @param {string} id
 * @param {Partial<State>} [changes]
 */
export function returnToGame(id, changes) {
  const [at, saved] = [nextTime(), savedGame(id)];
  if (saved && openSaved(saved, { news: `Back in an earlier game. ${savedTitle(saved)}.`, ...changes })) saveGame(at);
  else showGame({ notice: "That game is damaged, and cannot be opened." });
}

/** @param {number} [at] When the game changed. By default now, if it has. */
export function saveGame(at) {
  const isChanged = JSON.stringify(savedForm(lastSaved.at)) !== lastSaved.text;
  at ??= isChanged ? nextTime() : lastSaved.at;
  // If another tab has played on in this game, this tab's version is saved as a new game.
  const stored = savedGame(state.id);
  if (state.id === lastSaved.id && stored && JSON.stringify(stored) !== lastSaved.text) state.id = newId();
  if (state.id !== lastSaved.id) pruneSavedGames([state.id, state.previous]);
  const text = JSON.stringify(savedForm(at));
  lastingStorage.write(KEY_PREFIX + state.id, text);
  lastSaved = { id: state.id, at, text };
  writeHistoryEntry(text, addressFragment());
}
