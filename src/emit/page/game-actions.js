// Starting a game, and moving through it and its main line.

import { gameFrom, positionAt, withMove } from "./game.js";
import { chooseMove } from "./opponent.js";
import { findPuzzle } from "./puzzle.js";
import { mainLine, positionOf } from "./ratings.js";
import { savedForm } from "./saving.js";
import { isBlank } from "./shelf.js";
import { currentPhase, currentTable, newId, openingOf, showGame, state, update } from "./state.js";

/** @import { Game } from "./game.js" */
/** @import { Settings, State } from "./state.js" */

/** Long enough to see one's own move land before the reply. */
const REPLY_DELAY_MS = 650;

/**
 * What Undo should bring back, if the game is replaced now.
 * @type {() => string}
 */
export const idToReturnTo = () => (isBlank(savedForm(0)) ? state.previous : state.id);

/**
 * Every new game comes through here. The one that it replaces stays on the shelf.
 * @param {Game} game
 * @param {Partial<State>} [changes] Settings among them hold for this game only.
 */
function startGame(game, changes) {
  const sitting = { game, id: newId(), previous: idToReturnTo(), origin: "", isFresh: true, isPuzzle: false };
  showGame({ ...sitting, ...state.own, ...changes });
}

export function startOpening(table = currentTable()) {
  startGame(openingOf(table));
}

/**
 * Opens a position or a game that was given. The player takes the side to move, or both if there are moves to go over.
 * @param {Game} game
 * @param {string} [origin]
 */
export function studyGame(game, origin = "") {
  const level = game.played.length > 0 ? "none" : state.own.level;
  startGame({ ...game, studiedTo: game.played.length }, { origin, level, player: positionAt(game).side });
}

export async function startPuzzle() {
  const [table, search] = [currentTable(), {}];
  if (table.mostPlies === 0) {
    update({ notice: "These rules have no puzzles: no move ever forces a win." });
    return;
  }
  showGame({ search });
  const board = await findPuzzle(table, () => state.search === search);
  if (state.search !== search) return;
  if (board === null) showGame({ notice: "No puzzle turned up. Under these rules they are rare, or there are none." });
  else
    startGame(gameFrom(positionOf(table, board, state.own.player)), { isPuzzle: true, hints: false, level: "perfect" });
}

/**
 * The player's own choice, which later games start with.
 * @param {Partial<Settings>} changes
 */
export function changeSettings(changes) {
  const chosen = { ...changes, own: { ...state.own, ...changes } };
  // The others change whose turn it is, which ends a half-made move.
  if ("hints" in changes) update(chosen);
  else showGame(chosen);
}

/**
 * Playing on from an earlier move drops those after it. If that is more than a turn taken back,
 * the game goes on under a new id, and the old course stays on the shelf.
 * @param {Game} game
 */
export function changeGame(game) {
  const { played, ply, studiedTo } = state.game;
  const isBranch = game.played !== played && (played.length - ply > 2 || studiedTo > ply);
  showGame({ game, isFresh: false, id: isBranch ? newId() : state.id });
}

/** @param {string} name */
export function playMove(name) {
  changeGame(withMove(state.game, name));
}

/** @param {number} ply */
export function goToPly(ply) {
  changeGame({ ...state.game, ply });
}

/** Opens the main line of the game's position. The game itself stays as it is. */
export function openLine() {
  const start = positionAt(state.game);
  showGame({ line: gameFrom(start, mainLine(start)) });
}

/** @param {number} ply */
export function goToLinePly(ply) {
  const { line } = state;
  if (line && ply >= 0 && ply <= line.played.length) update({ line: { ...line, ply } });
}

/** @param {-1 | 1} direction */
export function stepLine(direction) {
  if (state.line) goToLinePly(state.line.ply + direction);
}

let replyTimer = 0;

/** Any update withdraws a pending reply, so that none lands in a game that has changed. */
export function scheduleReply() {
  window.clearTimeout(replyTimer);
  replyTimer = 0;
  const { level, game } = state;
  if (level === "none" || currentPhase() !== "thinking") return;
  const timer = window.setTimeout(async () => {
    const name = await chooseMove(positionAt(game), level);
    if (name && timer === replyTimer) update({ game: withMove(game, name) });
  }, REPLY_DELAY_MS);
  replyTimer = timer;
}
