// The course of a game. It is never changed in place.

import { playFrom } from "./ratings.js";

/** @import { Played, Position } from "./ratings.js" */

/**
 * @typedef {object} Game
 * @property {Position} start
 * @property {Played[]} played Includes the moves that were undone and can be redone.
 * @property {number} ply How many of them are on the board.
 * @property {number} countFrom Repetitions before this ply are forgotten, because a draw was declined.
 * @property {number | null} drawnAt The ply at which a draw was accepted.
 * @property {number} studiedTo Up to this ply it was loaded, not played, and verdicts are shown. Else -1.
 */

const MOST_MOVES = 10_000;

/** @type {(start: Position, played?: Played[], ply?: number) => Game} */
export const gameFrom = (start, played = [], ply = 0) => ({
  start,
  played,
  ply,
  countFrom: 0,
  drawnAt: null,
  studiedTo: -1,
});

/**
 * The message of what a reader threw.
 * @type {(error: unknown) => string}
 */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Plays written moves from a position.
 * @template T
 * @param {Position} start
 * @param {T[]} moves
 * @param {(position: Position, move: T, index: number) => Played} playOne Throws if a move is not legal.
 * @returns {Game} The game, at its end.
 */
export function replay(start, moves, playOne) {
  if (moves.length > MOST_MOVES) throw new Error(`the page opens games of up to ${MOST_MOVES} moves`);
  /** @type {Played[]} */
  const played = [];
  for (const move of moves) played.push(playOne(played.at(-1)?.next ?? start, move, played.length));
  return gameFrom(start, played, played.length);
}

/** @type {(game: Game, ply?: number) => Position} */
export const positionAt = (game, ply = game.ply) => game.played[ply - 1]?.next ?? game.start;

/**
 * Forgets the moves that were undone.
 * @type {(game: Game) => Game}
 */
export const withoutFuture = (game) => ({
  ...game,
  played: game.played.slice(0, game.ply),
  countFrom: Math.min(game.countFrom, game.ply),
  drawnAt: null,
  studiedTo: Math.min(game.studiedTo, game.ply),
});

/**
 * @param {Game} game
 * @param {string} name
 * @returns {Game}
 */
export function withMove(game, name) {
  const past = withoutFuture(game);
  return { ...past, played: [...past.played, playFrom(positionAt(game), name)], ply: game.ply + 1 };
}

/**
 * Whether the latest position has come up three times with the same side to move.
 * @param {Game} game
 * @returns {boolean}
 */
export function isThreefold(game) {
  if (game.ply < game.played.length) return false;
  const { board, side } = positionAt(game);
  const earlier = game.played
    .slice(game.countFrom)
    .filter(({ before }) => before.board === board && before.side === side);
  return earlier.length >= 2;
}
