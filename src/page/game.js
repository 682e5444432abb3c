// A game: its first position and its moves. Each change gives a new object.

import { playFrom, winnerAt } from "./ratings.js";
import { SIDE_NAMES, otherSide } from "./squares.js";

/** @import { Played, Position } from "./ratings.js" */
/** @import { Side } from "./squares.js" */

/**
 * @typedef {object} Game
 * @property {Position} start
 * @property {Played[]} played Includes the moves that were undone and can be redone.
 * @property {number} ply How many of them are on the board.
 * @property {number[]} declinedAt The plies at which a draw was declined. Repetitions count from the last.
 * @property {Record<number, string>} comments By ply, what follows that move in a record, as in " ; beside\n; below".
 * @property {number} studiedTo Up to this ply it was loaded, not played, and verdicts are shown. Else -1.
 */

/** @typedef {{ winner: Side | null, reason: string }} Ending */
/** @typedef {{ game: Game, isPuzzle?: boolean }} Loaded What a text or a link holds. */

const MOST_MOVES = 10_000;

/** A comment below the last move says how a game ended, where the board does not. */
const RESULT_COMMENTS = /\n; *result: (.*)/g;

export const DRAWN_BY_REPETITION = "drawn by repetition";

/** @type {(start: Position, played?: Played[], ply?: number) => Game} */
export const gameFrom = (start, played = [], ply = 0) => ({
  start,
  played,
  ply,
  declinedAt: [],
  comments: {},
  studiedTo: -1,
});

/**
 * The message of what a reader threw.
 * @type {(error: unknown) => string}
 */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {<T>(action: () => T) => T | null} Null if it throws. */
export function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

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
 * Forgets the moves that were undone, and any result, so that the game can go on.
 * @param {Game} game
 * @returns {Game}
 */
export function withoutFuture(game) {
  const comments = Object.entries(game.comments).filter(([ply]) => Number(ply) <= game.ply);
  return {
    ...game,
    played: game.played.slice(0, game.ply),
    declinedAt: game.declinedAt.filter((ply) => ply <= game.ply),
    comments: Object.fromEntries(comments.map(([ply, text]) => [ply, text.replace(RESULT_COMMENTS, "")])),
    studiedTo: Math.min(game.studiedTo, game.ply),
  };
}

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

/**
 * Ends a game at its last move.
 * @param {Game} game
 * @param {string} result In a record's words, such as "# resigned".
 * @returns {Game}
 */
export function withResult(game, result) {
  const { played, comments } = game;
  const last = `${comments[played.length] ?? ""}\n; result: ${result}`;
  return { ...game, comments: { ...comments, [played.length]: last } };
}

/** @type {(game: Game) => string | undefined} */
export const resultOf = ({ played, comments }) =>
  [...(comments[played.length] ?? "").matchAll(RESULT_COMMENTS)].at(-1)?.[1];

/**
 * How a game ends after all its moves, undone or not.
 * @param {Game} game
 * @returns {Ending | null} Null if it can go on.
 */
export function endingOf(game) {
  const last = positionAt(game, game.played.length);
  if (last.best.after === null) {
    const misere = last.table.RULES.misere ? ", and under misère that wins" : "";
    return { winner: winnerAt(last), reason: `${SIDE_NAMES[last.side]} cannot move${misere}` };
  }
  const result = resultOf(game);
  if (!result) return null;
  const [, symbol, verb] = /^([#*]) (wins|resigned|forfeits)/.exec(result) ?? [];
  if (!symbol) return { winner: null, reason: result[0].toUpperCase() + result.slice(1) };
  const side = symbol === "#" ? game.start.side : otherSide(game.start.side);
  return { winner: verb === "wins" ? side : otherSide(side), reason: SIDE_NAMES[side] + result.slice(1) };
}

/** @type {(game: Game) => boolean} */
export const isFinished = (game) => game.played.length > 0 && endingOf(game) !== null;
