// All that the page remembers, and what follows from it. Views only read it, and repaint on update().

import { EMPTY_DRAFT } from "./draft.js";
import { gameFrom, isThreefold, positionAt } from "./game.js";
import { positionOf } from "./ratings.js";
import { TABLES } from "./tables.js";

/** @import { Draft } from "./draft.js" */
/** @import { Game } from "./game.js" */
/** @import { Level } from "./opponent.js" */
/** @import { Piece, Pieces, Side } from "./pieces.js" */
/** @import { Position } from "./ratings.js" */
/** @import { Square } from "./squares.js" */
/** @import { Table } from "./tables.js" */

/**
 * @typedef {object} Settings
 * @property {Level | "none"} level With "none" the player moves for both sides.
 * @property {Side} player
 * @property {boolean} hints
 */

/**
 * A game, and what is saved with it. A puzzle or a loaded game may have other settings than the player's own.
 * @typedef {object} Sitting
 * @property {Game} game
 * @property {string} id Its name on the shelf.
 * @property {string} previous The id of the game that it replaced, or "".
 * @property {string} origin The fragment of the link that it grew from, or "".
 * @property {boolean} isFresh Whether the player has yet to touch it.
 * @property {boolean} isPuzzle Whether its first move is a puzzle.
 */

/** @typedef {{ pieces: Pieces, side: Side, brush: Piece, past: Pieces[], future: Pieces[] }} Setup */
/** @typedef {"ell" | "neutral" | "tip"} Load What follows the pointer: a piece, or the tip that draws an L. */
/** @typedef {{ load: Load, from: Square, over: Square | null }} Drag */

/**
 * What is on the screen for now, and ends with the next showGame().
 * @typedef {object} Passing
 * @property {Draft} draft
 * @property {Drag | null} drag
 * @property {Game | null} line The main line, while it is shown in place of the game.
 * @property {Setup | null} setup The position being set up, while it is shown in place of the game.
 * @property {object | null} search Stands for the search for a puzzle, while one runs.
 * @property {string} undone The id of the game that Undo has just left, or "".
 * @property {{ text: string, fragment: string, isError: boolean } | null} linkMessage
 */

/**
 * `own` has the settings that the player chose. `notice` says why the last input did nothing, until the next update.
 * @typedef {Sitting & Settings & Passing & { own: Settings, notice: string }} State
 */

/**
 * What the page is waiting for. "ell" and "neutral" are the two steps of the player's turn,
 * "paused" is an earlier turn of the computer's, and "missed" follows a wrong answer to a puzzle.
 * @typedef {"ell" | "neutral" | "thinking" | "paused" | "offer" | "drawn" | "over" | "missed"} GamePhase
 * @typedef {GamePhase | "line" | "setup" | "searching"} Phase
 */

/** @type {Passing} */
export const NOTHING_PASSING = {
  draft: EMPTY_DRAFT,
  drag: null,
  line: null,
  setup: null,
  search: null,
  undone: "",
  linkMessage: null,
};

/** @type {Settings} */
const FIRST_SETTINGS = { level: "medium", player: "blue", hints: false };

export const newId = () => Math.random().toString(36).slice(2);

/** @type {(table: Table) => Game} */
export const openingOf = (table) => gameFrom(positionOf(table, table.OPENING, "blue"));

/** @type {State} */
export const state = {
  game: openingOf(TABLES[0]),
  id: newId(),
  previous: "",
  origin: "",
  isFresh: true,
  isPuzzle: false,
  ...FIRST_SETTINGS,
  ...NOTHING_PASSING,
  own: FIRST_SETTINGS,
  notice: "",
};

/** @type {(() => void)[]} */
const updateListeners = [];

/** @param {() => void} listener */
export function onUpdate(listener) {
  updateListeners.push(listener);
}

export function repaint() {
  for (const listener of updateListeners) listener();
}

/** @param {Partial<State>} changes */
export function update(changes) {
  Object.assign(state, { notice: "" }, changes);
  repaint();
}

/**
 * Shows the game, dropping any half-made move, main line or set-up.
 * @param {Partial<State>} [changes]
 */
export function showGame(changes) {
  update({ ...NOTHING_PASSING, ...changes });
}

/** @type {() => Table} */
export const currentTable = () => state.game.start.table;

/** @type {() => Game} */
export const shownGame = () => state.line ?? state.game;

/** @type {() => Position} */
export const shownPosition = () => positionAt(shownGame());

/** @type {() => Side} */
export const sideToMove = () => state.setup?.side ?? shownPosition().side;

/** @type {(side: Side) => boolean} */
export const isComputer = (side) => state.level !== "none" && side !== state.player;

/** @type {() => boolean} */
export const isStudying = () => state.game.ply <= state.game.studiedTo;

/** @returns {Phase} */
export function currentPhase() {
  const { game } = state;
  if (state.search) return "searching";
  if (state.setup) return "setup";
  if (state.line) return "line";
  const { best, side } = positionAt(game);
  if (state.isPuzzle && game.ply === 1 && game.played[0].outcome !== "win") return "missed";
  if (best.after === null) return "over";
  if (game.drawnAt === game.ply) return "drawn";
  if (!isStudying() && isThreefold(game)) return "offer";
  if (isComputer(side)) return game.ply < game.played.length ? "paused" : "thinking";
  return state.draft.isPlaced ? "neutral" : "ell";
}

/** @type {() => boolean} */
export const isPlayersTurn = () => ["ell", "neutral"].includes(currentPhase());
