// Starting a game, and moving through it and its main line.

import { atPly, endingOf, gameFrom, positionAt, withMove } from "./game.js";
import { mainLine, positionOf } from "./ratings.js";
import { isBoardFor } from "./read-board.js";
import { idToReturnTo } from "./saved-games.js";
import {
  currentPhase,
  currentTable,
  isStudying,
  newId,
  openingOf,
  showGame,
  shownGame,
  shownPosition,
  state,
  update,
} from "./state.js";

/** @import { Game, Loaded } from "./game.js" */
/** @import { Action, Settings, State } from "./state.js" */
/** @import { Table } from "./tables.js" */

/** Long enough to see one's own move land before the reply. */
const REPLY_DELAY_MS = 650;

/**
 * Every new game comes through here. The one that it replaces stays among the saved games.
 * @param {Game} game
 * @param {Partial<State>} [changes] Settings among them hold for this game only.
 */
function startGame(game, changes) {
  const opened = { game, id: newId(), previous: idToReturnTo(), origin: "", isFresh: true, isPuzzle: false };
  showGame({ ...opened, ...state.own, ...changes });
}

export function startOpening(table = currentTable()) {
  startGame(openingOf(table));
}

/**
 * Opens a position, a puzzle or a game. The player takes the side to move, or both if there are moves to go over.
 * @param {Loaded} loaded
 * @param {string} [origin] The fragment of the link that it came from.
 */
export function openLoaded({ game, isPuzzle }, origin = "") {
  const player = positionAt(game).side;
  const level = game.played.length > 0 ? "none" : state.own.level;
  if (isPuzzle) startGame(gameFrom(positionAt(game)), { origin, player, level: "perfect", hints: false, isPuzzle });
  else startGame({ ...game, studiedTo: game.played.length }, { origin, player, level });
}

/**
 * Keeps the board if it fits the other rules, so that one position can be compared across them.
 * @param {Table} table
 */
export function changeRules(table) {
  const { board, side } = shownPosition();
  const isOpening = board === currentTable().OPENING && side === "blue" && !isStudying();
  if (isOpening || !isBoardFor(board, table)) return startOpening(table);
  startGame({ ...gameFrom(positionOf(table, board, side)), studiedTo: isStudying() ? 0 : -1 }, { player: side });
}

/**
 * The player's own choice, which later games start with, unless it is made in a puzzle.
 * @param {Partial<Settings>} changes
 */
export function changeSettings(changes) {
  const chosen = { ...changes, own: state.isPuzzle ? state.own : { ...state.own, ...changes } };
  // The others change whose turn it is, which ends a half-made move.
  if ("hints" in changes) update(chosen);
  else showGame(chosen);
}

/**
 * Playing on from an earlier move drops those after it. If the game was over, or more than a turn is taken back,
 * it goes on under a new id, and the old moves stay saved under the old one.
 * @param {Game} game
 */
export function changeGame(game) {
  const { played, ply, studiedTo } = state.game;
  const isWorthKeeping = played.length - ply > 2 || studiedTo > ply || endingOf(state.game) !== null;
  const isBranch = game.played !== played && isWorthKeeping;
  showGame({ game, isFresh: false, id: isBranch ? newId() : state.id });
}

/** @param {string} name */
export function playMove(name) {
  changeGame(withMove(state.game, name));
}

/** @param {number} ply Of the main line, if that is shown. */
export function goToPly(ply) {
  showGame(state.line ? { line: atPly(state.line, ply) } : { game: atPly(state.game, ply) });
}

/** Opens the main line of the game's position. The game itself stays as it is. */
export function openLine() {
  const start = positionAt(state.game);
  showGame({ line: gameFrom(start, mainLine(start)) });
}

/**
 * Moves through what is shown, the main line or the game, by so many plies or as far as it goes.
 * @param {number} plies
 * @returns {Action}
 */
export function stepAction(plies) {
  const { ply, played } = shownGame();
  const target = Math.max(0, Math.min(played.length, ply + plies));
  return target === ply ? null : () => goToPly(target);
}

let replyTimer = 0;

/** Any update withdraws a pending reply, so that none lands in a game that has changed. */
export function scheduleReply() {
  window.clearTimeout(replyTimer);
  const { level, game } = state;
  if (level === "none" || currentPhase() !== "thinking") return;
  replyTimer = window.setTimeout(() => {
    const { table, board } = positionAt(game);
    const after = table.choose(board, level);
    if (after) update({ game: withMove(game, table.notation(board, after)) });
  }, REPLY_DELAY_MS);
}
