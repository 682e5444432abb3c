// Saved games. Each has a key of its own, so that tabs do not write over each other's.
// Saved games outlive pages: fields may be added, but these must keep their meaning.

import { isSide } from "./pieces.js";
import { findTable } from "./tables.js";

/** @import { Game } from "./game.js" */
/** @import { Side } from "./pieces.js" */
/** @import { Settings, Sitting } from "./state.js" */

/**
 * `rules`, `board`, `side` and `moves` give the game. `at` is when it last changed, in milliseconds since 1970.
 * @typedef {{ rules: string, board: string, side: Side, moves: string[], own: Settings, at: number }} Written
 * @typedef {Written & Settings & Omit<Sitting, "game"> & Omit<Game, "start" | "played">} Saved
 */

const KEY_PREFIX = "lgame.game.";
const MOST_SAVED = 50;

/**
 * What the browser would not store, because storage is denied or full. It lasts as long as the tab.
 * @type {Map<string, string>}
 */
const unstored = new Map();

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | null} Null if the browser refused.
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** @type {(id: string) => string | null} */
export const shelvedText = (id) => unstored.get(id) ?? withStorage((storage) => storage.getItem(KEY_PREFIX + id));

/**
 * @param {string} id
 * @param {string} text
 */
export function shelve(id, text) {
  unstored.set(id, text);
  withStorage((storage) => {
    storage.setItem(KEY_PREFIX + id, text);
    unstored.delete(id);
  });
}

/** @type {(settings: Settings) => boolean} */
const areSettings = ({ level, player, hints }) =>
  ["easy", "medium", "hard", "perfect", "none"].includes(level) && isSide(player) && typeof hints === "boolean";

/**
 * Whether the board and the moves are legal shows only when the game is opened.
 * @param {unknown} text
 * @returns {Saved | null} Null if it is damaged, or for rules that this page does not hold.
 */
export function readSaved(text) {
  try {
    /** @type {Saved} */
    const saved = JSON.parse(String(text));
    const { id, previous, origin, board, moves, ply, countFrom, drawnAt, studiedTo, at } = saved;
    const isWhole =
      [id, previous, origin, board].concat(moves).every((field) => typeof field === "string") &&
      [ply, countFrom, drawnAt ?? 0, studiedTo + 1, at].every((field) => Number.isInteger(field) && field >= 0) &&
      Array.isArray(moves) &&
      ply <= moves.length &&
      isSide(saved.side) &&
      [saved, saved.own].every(areSettings);
    return isWhole && findTable(saved.rules) ? saved : null;
  } catch {
    return null;
  }
}

/**
 * The latest comes first.
 * @returns {Saved[]}
 */
export function savedGames() {
  const keys = withStorage(Object.keys)?.filter((key) => key.startsWith(KEY_PREFIX)) ?? [];
  const ids = new Set([...keys.map((key) => key.slice(KEY_PREFIX.length)), ...unstored.keys()]);
  return [...ids].flatMap((id) => readSaved(shelvedText(id)) ?? []).sort((first, second) => second.at - first.at);
}

/**
 * Whether it is only an opening, which New game would bring back.
 * @type {(saved: Saved) => boolean}
 */
export const isBlank = ({ rules, board, side, moves }) =>
  moves.length === 0 && side === "blue" && board === findTable(rules)?.OPENING;

/**
 * Makes room. Games without a move go first, then the oldest.
 * @param {string[]} kept The ids of games that must stay.
 */
export function pruneShelf(kept) {
  const others = savedGames().filter(({ id }) => !kept.includes(id));
  others.sort((first, second) => Math.sign(second.moves.length) - Math.sign(first.moves.length));
  for (const { id } of others.slice(MOST_SAVED - kept.length)) {
    unstored.delete(id);
    withStorage((storage) => storage.removeItem(KEY_PREFIX + id));
  }
}
