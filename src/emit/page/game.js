// The record of a game. It is never changed in place.

import { swap } from "../../../tables/lgame.mjs";
import { otherSide } from "./pieces.js";

/** @import { Position } from "./pieces.js" */
/** @import { Move } from "./ratings.js" */

/**
 * @typedef {object} Game
 * @property {Position} start
 * @property {Move[]} played Includes the moves that were undone and can be redone.
 * @property {number} ply How many of them are on the board.
 * @property {number} countFrom Repetitions before this ply are forgotten, because a draw was declined.
 * @property {number | null} drawnAt The ply at which a draw was accepted.
 */

/** @type {(start: Position, played?: Move[]) => Game} */
export const gameFrom = (start, played = []) => ({ start, played, ply: 0, countFrom: 0, drawnAt: null });

/**
 * @param {Game} game
 * @param {number} [ply]
 * @returns {Position}
 */
export function positionAt({ start, played, ply: current }, ply = current) {
  if (ply === 0) return start;
  return { board: swap(played[ply - 1].after), side: ply % 2 === 0 ? start.side : otherSide(start.side) };
}

/**
 * Forgets the moves that were undone.
 * @type {(game: Game) => Game}
 */
export const withoutFuture = (game) => ({
  ...game,
  played: game.played.slice(0, game.ply),
  countFrom: Math.min(game.countFrom, game.ply),
  drawnAt: null,
});

/**
 * @param {Game} game
 * @param {Move} move
 * @returns {Game}
 */
export function withMove(game, move) {
  const past = withoutFuture(game);
  return { ...past, played: [...past.played, move], ply: game.ply + 1 };
}

/**
 * Whether the latest position has come up three times with the same side to move.
 * @param {Game} game
 * @returns {boolean}
 */
export function isThreefold(game) {
  if (game.ply < game.played.length) return false;
  const { board } = positionAt(game);
  const earlier = game.played.filter(
    (move, ply) => ply >= game.countFrom && (game.ply - ply) % 2 === 0 && move.board === board,
  );
  return earlier.length >= 2;
}
