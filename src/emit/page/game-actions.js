// Starting a game, and moving through it and its main line.

import { EMPTY_DRAFT } from "./draft.js";
import { gameFrom, positionAt, withMove } from "./game.js";
import { favouredMoves, randomItem } from "./opponent.js";
import { mainLine } from "./ratings.js";
import { currentPhase, isComputer, state, update } from "./state.js";

/** @import { Position } from "./pieces.js" */
/** @import { Move } from "./ratings.js" */
/** @import { State } from "./state.js" */

/** Long enough to see one's own move land before the reply. */
const REPLY_DELAY_MS = 650;

/**
 * Shows the game, dropping any half-made move, main line or set-up.
 * @param {Partial<State>} [changes]
 */
export function showGame(changes) {
  update({ draft: EMPTY_DRAFT, line: null, setup: null, ...changes });
}

/**
 * Starts from a position. The player takes the side to move, unless `changes` says otherwise.
 * @param {Position} start
 * @param {Partial<State>} [changes]
 */
export function startGame(start, changes) {
  showGame({ game: gameFrom(start), isPuzzle: false, player: start.side, ...changes });
}

/** @param {Move} move */
export function playMove(move) {
  showGame({ game: withMove(state.game, move) });
}

/** @param {number} ply */
export function goToPly(ply) {
  showGame({ game: { ...state.game, ply } });
}

/**
 * Where undo (-1) or redo (1) leads. It passes over the computer's turns, which would only be played again.
 * @param {-1 | 1} direction
 * @returns {number | null}
 */
export function plyTowards(direction) {
  const { game } = state;
  if (state.setup) return null;
  for (let ply = game.ply + direction; ply >= 0 && ply <= game.played.length; ply += direction) {
    if (ply === game.played.length || !isComputer(positionAt(game, ply).side)) return ply;
  }
  return null;
}

/** @param {-1 | 1} direction */
export function stepGame(direction) {
  const ply = plyTowards(direction);
  if (ply !== null) goToPly(ply);
}

/** Opens the main line of the game's position. The game itself stays as it is. */
export function openLine() {
  const start = positionAt(state.game);
  showGame({ line: gameFrom(start, mainLine(start.board)) });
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
  const { level, game } = state;
  if (level === "none" || currentPhase() !== "thinking") return;
  const reply = () => playMove(randomItem(favouredMoves(positionAt(game).board, level)));
  replyTimer = window.setTimeout(reply, REPLY_DELAY_MS);
}
