// All that the page remembers, and what follows from it. Views only read it, and repaint on update().

import { OPENING, probe } from "../../../tables/lgame.mjs";
import { EMPTY_DRAFT } from "./draft.js";
import { gameFrom, isThreefold, positionAt } from "./game.js";

/** @import { Draft } from "./draft.js" */
/** @import { Game } from "./game.js" */
/** @import { Level } from "./opponent.js" */
/** @import { Piece, Pieces, Position, Side } from "./pieces.js" */

/** @typedef {{ pieces: Pieces, side: Side, brush: Piece }} Setup */

/**
 * @typedef {object} State
 * @property {Game} game
 * @property {boolean} isPuzzle Whether the game's first move is a puzzle.
 * @property {Level | "none"} level With "none" the player moves for both sides.
 * @property {Side} player
 * @property {boolean} hints
 * @property {Draft} draft
 * @property {Game | null} line The main line, while it is shown in place of the game.
 * @property {Setup | null} setup The position being set up, while it is shown in place of the game.
 * @property {string} notice Why the last input did nothing. The next update clears it.
 */

/**
 * What the page is waiting for. "ell" and "neutral" are the two steps of the player's turn,
 * "paused" is an earlier turn of the computer's, and "missed" follows a wrong answer to a puzzle.
 * @typedef {"ell" | "neutral" | "thinking" | "paused" | "offer" | "drawn" | "over" | "missed" | "line" | "setup"} Phase
 */

/** @type {State} */
export const state = {
  game: gameFrom({ board: OPENING, side: "blue" }),
  isPuzzle: false,
  level: "medium",
  player: "blue",
  hints: false,
  draft: EMPTY_DRAFT,
  line: null,
  setup: null,
  notice: "",
};

/** @type {(() => void)[]} */
const updateListeners = [];

/** @param {() => void} listener */
export function onUpdate(listener) {
  updateListeners.push(listener);
}

/** @param {Partial<State>} changes */
export function update(changes) {
  Object.assign(state, { notice: "" }, changes);
  for (const listener of updateListeners) listener();
}

/** @type {() => Game} */
export const shownGame = () => state.line ?? state.game;

/** @type {() => Position} */
export const shownPosition = () => positionAt(shownGame());

/** @type {(side: Side) => boolean} */
export const isComputer = (side) => state.level !== "none" && side !== state.player;

/** @returns {Phase} */
export function currentPhase() {
  const { game } = state;
  if (state.setup) return "setup";
  if (state.line) return "line";
  const { board, side } = positionAt(game);
  if (probe(board).after === null) return "over";
  if (game.drawnAt === game.ply) return "drawn";
  if (state.isPuzzle && game.ply === 1 && game.played[0].outcome !== "win") return "missed";
  if (isThreefold(game)) return "offer";
  if (isComputer(side)) return game.ply < game.played.length ? "paused" : "thinking";
  return state.draft.isPlaced ? "neutral" : "ell";
}

/** @type {() => boolean} */
export const isPlayersTurn = () => ["ell", "neutral"].includes(currentPhase());
