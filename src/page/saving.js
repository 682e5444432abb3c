// Saves the game at every change, in two places: in local storage, for a later visit, and in the tab's
// history entry, which a reload and Back return to whatever other tabs have done.

import { replay } from "./game.js";
import { writeHistoryEntry } from "./history-entry.js";
import { fragmentOf } from "./link.js";
import { playFrom, positionOf } from "./ratings.js";
import { isBlank, pruneSavedGames, savedGame, savedText, writeSavedText } from "./saved-games.js";
import { newId, showGame, state } from "./state.js";
import { tableNamed } from "./tables.js";
import { savedTitle } from "./wording.js";

/** @import { Saved } from "./saved-games.js" */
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
  const { start, played, ply, declinedAt, drawnAt, studiedTo } = state.game;
  return {
    ...{ id, at, previous, origin, isFresh, isPuzzle, level, player, hints, own },
    ...{ rules: start.table.RULES.name, board: start.board, side: start.side, moves: played.map(({ name }) => name) },
    ...{ ply, countFrom: declinedAt.at(-1) ?? 0, drawnAt, studiedTo, declinedAt },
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
  if (!saved) return false;
  const { id, at, previous, origin, isFresh, isPuzzle, level, player, hints } = saved;
  const { ply, declinedAt, drawnAt, studiedTo } = saved;
  let game;
  try {
    const start = positionOf(tableNamed(saved.rules), saved.board, saved.side);
    game = { ...replay(start, saved.moves, playFrom), ply, declinedAt, drawnAt, studiedTo };
  } catch {
    return false;
  }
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

/**
 * A game that came from a link keeps a link in the address. Once it is played on, that is a link to the game as it
 * stands. A puzzle keeps its own, which does not give the answer away.
 * @returns {string}
 */
export function addressFragment() {
  const { origin, isFresh, isPuzzle, game } = state;
  return origin === "" || isFresh || isPuzzle ? origin : fragmentOf(game);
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
  if (text !== savedText(state.id)) writeSavedText(state.id, text);
  lastSaved = { id: state.id, at, text };
  writeHistoryEntry(text, state.linkMessage?.fragment ?? addressFragment());
}
