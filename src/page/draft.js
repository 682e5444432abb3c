// A move that the player is still putting together, and the legal moves it can become.

import { betterOf, stepsOf } from "./game.js";
import { includesAll, squaresIn, without } from "./squares.js";

/** @import { Move, Position, Rating, Steps } from "./game.js" */
/** @import { Square } from "./squares.js" */

/**
 * The steps so far. A neutral piece that is picked up has a `from` and no `to` yet. A drag puts
 * the L down only on release, so it may have four squares and not be placed.
 * @typedef {Steps & { isPlaced: boolean }} Draft
 */

/** @type {Draft} */
export const EMPTY_DRAFT = { ell: [], from: [], to: [], isPlaced: false };

/**
 * Most repaints ask what the last one did, so the last answer is kept.
 * @template {unknown[]} A, R
 * @param {(...question: A) => R} ask
 * @returns {(...question: A) => R}
 */
export function keepingLast(ask) {
  /** @type {{ question: A, answer: R } | undefined} */
  let last;
  return (...question) => {
    if (!last?.question.every((part, at) => part === question[at])) last = { question, answer: ask(...question) };
    return last.answer;
  };
}

/** @type {(position: Position) => string[]} */
export const placementsOf = keepingLast(({ table, board }) => table.places(board));

/** @type {(position: Position, placement: string) => Move[]} */
const movesAtPlacement = keepingLast(({ table, board }, placement) =>
  Array.from(table.movesAt(board, placement), (rated) => ({ ...rated, name: rated.move, ...stepsOf(rated.move) })),
);

/** @type {(position: Position, squares: Square[]) => string[]} */
export const placementsCovering = (position, squares) =>
  placementsOf(position).filter((placement) => includesAll(squaresIn(placement), squares));

/** @type {(position: Position, squares: Square[]) => boolean} */
export const canCover = (position, squares) => placementsCovering(position, squares).length > 0;

/**
 * The moves that a draft can become, once its L is down. Neutral pieces are alike, so it does not
 * matter which goes where.
 * @type {(position: Position, draft: Steps) => Move[]}
 */
export const movesFitting = (position, { ell, from, to }) =>
  movesAtPlacement(position, placementsCovering(position, ell)[0]).filter(
    (move) => includesAll(move.from, from) && includesAll(move.to, to),
  );

/** @type {(draft: Steps) => Square | undefined} */
export const heldNeutral = ({ from, to }) => from[to.length];

/** @type {(draft: Draft) => Draft} */
export const withEmptyHand = (draft) => ({ ...draft, from: draft.from.slice(0, draft.to.length) });

/**
 * The move that ends the turn as the draft stands, if the rules allow that.
 * @type {(position: Position, draft: Draft) => Move | undefined}
 */
export const moveSoFar = (position, draft) =>
  movesFitting(position, withEmptyHand(draft)).find((move) => move.to.length === draft.to.length);

/**
 * Each way to move one more neutral piece, such as `a1-a3`, with the best rating that it leaves open.
 * @type {(position: Position, draft: Draft) => Map<string, Rating>}
 */
export const nextShifts = keepingLast((position, draft) => {
  const shifts = new Map();
  const done = withEmptyHand(draft);
  for (const move of movesFitting(position, done)) {
    for (const from of without(move.from, done.from)) {
      for (const to of without(move.to, done.to))
        shifts.set(`${from}-${to}`, betterOf(shifts.get(`${from}-${to}`), move));
    }
  }
  return shifts;
});

/**
 * The squares that can be chosen next, each with the best rating that it leaves open, if that is known.
 * @param {Position} position
 * @param {Draft} draft
 * @param {Map<string, Rating> | null} placementRatings
 * @returns {Map<Square, Rating | undefined>}
 */
export function nextSquares(position, draft, placementRatings) {
  const open = new Map();
  /** @type {(square: Square, rating: Rating | undefined) => unknown} */
  const offer = (square, rating) => open.set(square, rating && betterOf(open.get(square), rating));
  if (draft.isPlaced) {
    for (const [shift, rating] of nextShifts(position, draft)) {
      const [from, to] = squaresIn(shift);
      offer(from === heldNeutral(draft) ? to : from, rating);
    }
  } else {
    for (const placement of placementsCovering(position, draft.ell)) {
      for (const square of without(squaresIn(placement), draft.ell)) offer(square, placementRatings?.get(placement));
    }
  }
  return open;
}

/**
 * The squares that a drag picks. It passes over those that fit no L, and going back unpicks.
 * @param {Position} position
 * @param {Square[]} picked The squares picked so far.
 * @param {Square} square The square that the pointer has entered.
 * @returns {Square[]}
 */
export function extendTrace(position, picked, square) {
  if (square === picked.at(-2)) return picked.slice(0, -1);
  return !picked.includes(square) && canCover(position, [...picked, square]) ? [...picked, square] : picked;
}
