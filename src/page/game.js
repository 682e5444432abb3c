// A game: its first position and its moves. Each change gives a new object.

import { playFrom } from "./ratings.js";

/** @import { Played, Position } from "./ratings.js" */

/**
 * @typedef {object} Game
 * @property {Position} start
 * @property {Played[]} played Includes the moves that were undone and can be redone.
 * @property {number} ply How many of them are on the board.
 * @property {number[]} declinedAt The plies at which a draw was declined. Repetitions count from the last.
 * @property {number | null} drawnAt The ply at which a draw was accepted.
 * @property {number} studiedTo Up to this ply it was loaded, not played, and verdicts are shown. Else -1.
 */

/** @typedef {{ game: Game, isPuzzle?: boolean }} Loaded What a text or a link holds. */

const MOST_MOVES = 10_000;

/** @type {(start: Position, played?: Played[], ply?: number) => Game} */
export const gameFrom = (start, played = [], ply = 0) => ({
  start,
  played,
  ply,
  declinedAt: [],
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
 * The game with so many of its moves on the board. Going back past an offer that has just been declined renews it.
 * @type {(game: Game, ply: number) => Game}
 */
export const atPly = (game, ply) => ({
  ...game,
  ply,
  declinedAt: game.declinedAt.filter((declined) => declined <= ply || declined < game.played.length),
});

/**
 * Forgets the moves that were undone.
 * @type {(game: Game) => Game}
 */
export const withoutFuture = (game) => ({
  ...game,
  played: game.played.slice(0, game.ply),
  declinedAt: game.declinedAt.filter((ply) => ply <= game.ply),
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
    .slice(game.declinedAt.at(-1) ?? 0)
    .filter(({ before }) => before.board === board && before.side === side);
  return earlier.length >= 2;
}
