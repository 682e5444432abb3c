// Saves the game at every change: in local storage, for a later visit, and in the tab's history entry, for a reload
// and Back. Each game has a key of its own, so that tabs do not write over each other's. Later pages must open what
// this one saves: fields may be added, but must keep their meaning.

import { DRAWN_BY_REPETITION, attempt, playFrom, positionOf, replay, withResult } from "./game.js";
import { addressFragment } from "./link.js";
import { isSide } from "./squares.js";
import { newId, showGame, state } from "./state.js";
import { lastingStorage, writeHistoryEntry } from "./storage.js";
import { puzzleIndex, tableNamed } from "./tables.js";
import { savedTitle } from "./wording.js";

/** @import { Game } from "./game.js" */
/** @import { Side } from "./squares.js" */
/** @import { OpenGame, Players, State } from "./state.js" */

/**
 * @typedef {object} SavedFields
 * @property {string} rules
 * @property {string} board The first board.
 * @property {Side} side
 * @property {string[]} moves
 * @property {Players} own
 * @property {boolean} hints
 * @property {number} at When any of it last changed, in milliseconds since 1970.
 * @property {number} [countFrom] From earlier pages: the last of `declinedAt`, or 0.
 * @property {number | null} [drawnAt] From earlier pages: the last ply, if a draw was accepted there.
 */

/** @typedef {SavedFields & Players & Omit<OpenGame, "game"> & Omit<Game, "start" | "played">} Saved */

const KEY_PREFIX = "lgame.game.";
const MOST_SAVED = 1000;
const UNSTORED_TEXT = "The browser’s storage is full or denied. To keep this game, use Copy game record.";

/** @type {(players: Players) => boolean} */
const arePlayers = ({ level, player }) => /^(easy|medium|hard|perfect|none)$/.test(level) && isSide(player);

/**
 * Checks the fields of a saved game. Its board and moves are checked only when it is opened.
 * @param {unknown} stored
 * @returns {Saved | null} Null if it is damaged, or for rules that this page does not hold.
 */
export const readSaved = (stored) =>
  attempt(() => {
    /** @type {Saved} */
    const saved = JSON.parse(String(stored));
    saved.declinedAt ??= saved.countFrom ? [saved.countFrom] : [];
    saved.comments ??= {};
    saved.playedAt ??= saved.at;
    const { id, previous, origin, board, moves, ply, declinedAt, comments, studiedTo, at, playedAt } = saved;
    const isWhole =
      [id, previous, origin, board].concat(moves, Object.values(comments)).every((text) => typeof text === "string") &&
      [ply, ...declinedAt, studiedTo + 1, at, playedAt].every((field) => Number.isInteger(field) && field >= 0) &&
      [moves, declinedAt].every(Array.isArray) &&
      ply <= moves.length &&
      isSide(saved.side) &&
      [saved, saved.own].every(arePlayers);
    return isWhole && tableNamed(saved.rules) ? saved : null;
  });

/**
 * @param {Saved} saved
 * @returns {Game | null} Null if its board or its moves are damaged.
 */
export const gameOf = ({ rules, board, side, moves, ply, declinedAt, comments, studiedTo, drawnAt }) =>
  attempt(() => {
    const start = positionOf(tableNamed(rules), board, side);
    const game = { ...replay(start, moves, playFrom), ply, declinedAt, comments, studiedTo };
    return drawnAt ? withResult(game, DRAWN_BY_REPETITION) : game;
  });

/** @type {(id: string) => Saved | null} */
export const savedGame = (id) => readSaved(lastingStorage.read(KEY_PREFIX + id));

/**
 * All saved games, the latest first.
 * @param {"at" | "playedAt"} time
 * @returns {Saved[]}
 */
export function savedGames(time) {
  const keys = lastingStorage.keys().filter((key) => key.startsWith(KEY_PREFIX));
  return keys.flatMap((key) => readSaved(lastingStorage.read(key)) ?? []).sort((one, other) => other[time] - one[time]);
}

/**
 * Whether nothing is lost by deleting it: it is an opening or a puzzle of the page's in which the player has not moved,
 * or a second try at a mistake that was not played on.
 * @param {Saved} saved
 * @returns {boolean}
 */
export function isBlank({ rules, board, side, moves, isFresh, isPuzzle, review, studiedTo }) {
  if (review) return moves.length <= 2;
  const table = tableNamed(rules);
  const isBuiltIn = isPuzzle ? puzzleIndex(table, board) >= 0 : side === "blue" && board === table.OPENING;
  return isBuiltIn && (moves.length === 0 || (isFresh && studiedTo <= 0));
}

/** @type {(saved: Saved) => boolean} */
const wasPlayed = (saved) => !saved.isFresh && !isBlank(saved) && (!saved.isPuzzle || !!saved.review);

/** Deletes the blank games, and any past the limit: first those that were not played here, then the oldest. */
function pruneSavedGames() {
  const all = savedGames("playedAt");
  const ranked = all.filter((saved) => !isBlank(saved)).sort((one, other) => +wasPlayed(other) - +wasPlayed(one));
  for (const saved of [...all.filter(isBlank), ...ranked.slice(MOST_SAVED)]) {
    if (saved.id === state.id || saved.id === state.previous) continue;
    lastingStorage.write(KEY_PREFIX + saved.id, null);
    if (wasPlayed(saved)) state.message = { text: `Your oldest game was deleted: the page keeps ${MOST_SAVED} games.` };
  }
}

/** The game as this tab last read or wrote it. */
let lastSaved = { id: "", at: 0, text: "", isFresh: true, isStored: true };

/** Some browsers round the clock, and this tab's changes must still keep their order. */
const nextTime = () => Math.max(Date.now(), lastSaved.at + 1);

/** @param {Game} game */
function writtenForm({ start: { table, board, side }, played, ...rest }) {
  return { rules: table.RULES.name, board, side, moves: played.map(({ name }) => name), ...rest };
}

/** @type {(game: Pick<Saved, "rules" | "board" | "side" | "moves">) => string} */
export const movesKey = ({ rules, board, side, moves }) => [rules, board, side, moves].join();

/**
 * The game played here that a link is the address of, or the current one if it grew from that link.
 * @type {(linked: Game, link: string) => Saved | undefined}
 */
export function playedGameAt(linked, link) {
  const key = movesKey(writtenForm(linked));
  return savedGames("at").find((saved) => {
    if (saved.isPuzzle || saved.moves.length <= Math.max(0, saved.studiedTo)) return false;
    return (saved.ply === linked.ply && movesKey(saved) === key) || (saved.id === state.id && saved.origin === link);
  });
}

/**
 * @param {number} at
 * @returns {Saved}
 */
export function savedForm(at) {
  const { id, previous, origin, playedAt, hints, own } = state;
  const { game, isFresh, isPuzzle, review, level, player } = state.home ?? state;
  const written = writtenForm(game);
  return { id, at, previous, origin, playedAt, isFresh, isPuzzle, review, level, player, hints, own, ...written };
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
  const { id, at, previous, origin, playedAt, isFresh, isPuzzle, review = null, level, player, hints } = saved;
  lastSaved = { id, at, text: JSON.stringify(saved), isFresh, isStored: true };
  const opened = { game, id, previous, origin, playedAt, isFresh, isPuzzle, review, home: null };
  showGame({ ...opened, level, player, hints, ...changes });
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
  const saved = savedForm(at);
  const [{ id, isFresh }, text] = [saved, JSON.stringify(saved)];
  const isStored = lastingStorage.write(KEY_PREFIX + id, text);
  const isNew = id !== lastSaved.id || isFresh !== lastSaved.isFresh;
  if (isNew) pruneSavedGames();
  if (!isStored && !isFresh && (isNew || lastSaved.isStored)) state.message = { text: UNSTORED_TEXT };
  lastSaved = { id, at, text, isFresh, isStored };
  writeHistoryEntry(text, addressFragment());
}
