// Saves the game at every change, in two places: on the shelf, for a later visit, and in the tab's
// history entry, which a reload and Back return to whatever other tabs have done.

import { replay } from "./game.js";
import { playFrom, positionOf } from "./ratings.js";
import { pruneShelf, readSaved, shelve, shelvedText } from "./shelf.js";
import { newId, showGame, state } from "./state.js";
import { tableNamed } from "./tables.js";

/** @import { Saved } from "./shelf.js" */
/** @import { State } from "./state.js" */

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
  const { start, played, ply, countFrom, drawnAt, studiedTo } = state.game;
  return {
    ...{ id, at, previous, origin, isFresh, isPuzzle, level, player, hints, own },
    ...{ rules: start.table.RULES.name, board: start.board, side: start.side, moves: played.map(({ name }) => name) },
    ...{ ply, countFrom, drawnAt, studiedTo },
  };
}

/**
 * Opens a saved game.
 * @param {Saved | null} saved
 * @param {Partial<State>} [changes]
 * @returns {boolean} False if it is missing or damaged.
 */
export function openSaved(saved, changes) {
  if (!saved) return false;
  const { id, at, previous, origin, isFresh, isPuzzle, level, player, hints, ply, countFrom, drawnAt, studiedTo } =
    saved;
  let game;
  try {
    const start = positionOf(tableNamed(saved.rules), saved.board, saved.side);
    game = { ...replay(start, saved.moves, playFrom), ply, countFrom, drawnAt, studiedTo };
  } catch {
    return false;
  }
  lastSaved = { id, at, text: JSON.stringify(saved) };
  showGame({ game, id, previous, origin, isFresh, isPuzzle, level, player, hints, ...changes });
  return true;
}

/** @type {(id: string) => Saved | null} */
export const savedGame = (id) => readSaved(shelvedText(id));

/**
 * Goes back to a game on the shelf, which becomes the one that a later visit opens.
 * @param {string} id
 * @param {Partial<State>} [changes]
 */
export function returnToGame(id, changes) {
  const at = nextTime();
  if (openSaved(savedGame(id), { isFresh: false, ...changes })) saveGame(at);
  else showGame({ notice: "That game is damaged, and cannot be opened." });
}

/** @param {number} [at] When the game changed. By default now, if it has. */
export function saveGame(at) {
  const isChanged = JSON.stringify(savedForm(lastSaved.at)) !== lastSaved.text;
  at ??= isChanged ? nextTime() : lastSaved.at;
  // If another tab has played on in this game, the two part ways.
  const shelved = shelvedText(state.id);
  if (state.id === lastSaved.id && shelved !== null && shelved !== lastSaved.text) state.id = newId();
  if (state.id !== lastSaved.id) pruneShelf([state.id, state.previous]);
  const text = JSON.stringify(savedForm(at));
  if (text !== shelved) shelve(state.id, text);
  lastSaved = { id: state.id, at, text };
  writeHistoryEntry(text);
}

/** @param {string} text */
function writeHistoryEntry(text) {
  // The address keeps a link only while that is what the page shows or speaks of.
  const fragment = state.linkMessage?.fragment ?? (state.isFresh ? state.origin : "");
  if (history.state === text && location.hash === fragment) return;
  try {
    history.replaceState(text, "", location.href.split("#")[0] + fragment);
  } catch {
    // Browsers refuse when this comes too often. The shelf has the game, and the next change tries again.
  }
}
