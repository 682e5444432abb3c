// Positions, the moves between them, and a game of those. Each change gives a new object.
// A move is always rated for the player who makes it, and its plies count that move.

import { SIDE_NAMES, otherSide, squaresIn } from "./squares.js";

/** @import { Side, Square } from "./squares.js" */
/** @import { Table } from "./tables.js" */

/** @typedef {{ outcome: "win" | "draw" | "loss", plies: number | null }} Rating */
/** @typedef {{ ell: Square[], from: Square[], to: Square[] }} Steps Where the L and the neutral pieces go. */
/** @typedef {Rating & Steps & { name: string }} Move */
/** @typedef {Move & { before: Position, next: Position }} Played */

/**
 * @typedef {object} Position
 * @property {Table} table
 * @property {string} board
 * @property {Side} side The side that `#` stands for.
 * @property {Rating & { move?: string }} best What best play gives that side, and its move, unless it is stuck.
 */

const OPPOSITE_OUTCOME = /** @type {const} */ ({ win: "loss", draw: "draw", loss: "win" });
const DRAWN_LINE_PLIES = 6;

/** @type {(table: Table, board: string, side: Side) => Position} */
export function positionOf(table, board, side) {
  return { table, board, side, best: table.bestMove(board) ?? table.value(board) };
}

/**
 * @param {string} name
 * @returns {Steps}
 */
export function stepsOf(name) {
  const squares = squaresIn(name);
  const shifts = squares.splice(4);
  return { ell: squares, from: shifts.filter((_, at) => at % 2 === 0), to: shifts.filter((_, at) => at % 2 === 1) };
}

/**
 * @param {Position} before
 * @param {string} written The name of a move.
 * @returns {Played}
 * @throws {Error} If the move is not legal, with the reason.
 */
export function playFrom(before, written) {
  const { table, board, side } = before;
  const after = table.play(board, written);
  const name = table.notation(board, after);
  const next = positionOf(table, table.swap(after), otherSide(side));
  const { outcome, plies } = next.best;
  const rating = { outcome: OPPOSITE_OUTCOME[outcome], plies: plies === null ? null : plies + 1 };
  return { name, ...stepsOf(name), ...rating, before, next };
}

/**
 * Who wins with best play, or null in a draw.
 * @type {(position: Position) => Side | null}
 */
export const winnerAt = ({ side, best }) => ({ win: side, draw: null, loss: otherSide(side) })[best.outcome];

/**
 * Higher is better: quick wins, slow wins, draws, slow losses, quick losses.
 * @type {(rating: Rating) => number}
 */
export const scoreOf = ({ outcome, plies }) => (plies === null ? 0 : (outcome === "win" ? 1 : -1) / (plies + 1));

/** @type {(known: Rating | undefined, rating: Rating) => Rating} */
export const betterOf = (known, rating) => (known && scoreOf(known) >= scoreOf(rating) ? known : rating);

/**
 * Whether a move gives away a win or a draw.
 * @type {(move: Played) => boolean}
 */
export const isMistake = (move) => move.outcome !== move.before.best.outcome;

/**
 * Whether no move is better: it is the fastest win, the longest defence, or holds a draw.
 * @type {(move: Played) => boolean}
 */
export const isBest = (move) => scoreOf(move) === scoreOf(move.before.best);

/**
 * Best play by both sides to the end. A draw has no end, so only its first plies are given.
 * @param {Position} start
 * @returns {Played[]}
 */
export function mainLine(start) {
  /** @type {Played[]} */
  const line = [];
  for (let position = start; position.best.move && line.length < (start.best.plies ?? DRAWN_LINE_PLIES); ) {
    line.push(playFrom(position, position.best.move));
    position = line[line.length - 1].next;
  }
  return line;
}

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
  if (!last.best.move) {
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
