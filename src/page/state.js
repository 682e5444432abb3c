// All that the page remembers, and what follows from it. Views only read it, and repaint on update().

import { EMPTY_DRAFT } from "./draft.js";
import { endingOf, gameFrom, isThreefold, positionAt } from "./game.js";
import { isBest, positionOf } from "./ratings.js";
import { TABLES } from "./tables.js";

/** @import { Level } from "../../tables/lgame.mjs" */
/** @import { Draft } from "./draft.js" */
/** @import { Game } from "./game.js" */
/** @import { Position } from "./ratings.js" */
/** @import { Piece, Pieces, Side, Square } from "./squares.js" */
/** @import { Table } from "./tables.js" */

/**
 * @typedef {object} Settings
 * @property {Level | "none"} level With "none" the player moves for both sides.
 * @property {Side} player
 * @property {boolean} hints
 */

/**
 * A game, and what is saved with it. A puzzle or a loaded game may have other settings than the player's own.
 * @typedef {object} OpenGame
 * @property {Game} game
 * @property {string} id Its key among the saved games.
 * @property {string} previous The id of the game that it replaced, or "".
 * @property {string} origin The fragment of the link that it grew from, or "".
 * @property {boolean} isFresh Whether the player has yet to make a move in it.
 * @property {boolean} isPuzzle Whether its first move is a puzzle.
 */

/** @typedef {(() => void) | null} Action What a button or a key does now. Null if there is nothing to do. */
/** @typedef {{ pieces: Pieces, side: Side, brush: Piece, past: Pieces[], future: Pieces[], isKept?: true }} Setup */
/** @typedef {"ell" | "neutral" | "tip"} Carried What follows the pointer: a piece, or the tip that draws an L. */
/** @typedef {{ carried: Carried, path: Square[], over: Square | null }} Drag `path` has the squares passed. */

/**
 * What is on the screen for now, and ends with the next showGame().
 * @typedef {object} Temporary
 * @property {Draft} draft
 * @property {Drag | null} drag
 * @property {Game | null} line The main line, while it is shown in place of the game.
 * @property {Setup | null} setup The position being set up, while it is shown in place of the game.
 * @property {{ text: string, fragment: string, isError: boolean } | null} linkMessage
 */

/**
 * `own` has the settings that the player chose. Two messages last until the next update: `notice` says why an input
 * did nothing, and `news` says what one did.
 * @typedef {OpenGame & Settings & Temporary & { own: Settings, notice: string, news: string }} State
 */

/**
 * What the page is waiting for. "ell" and "neutral" are the two steps of the player's turn,
 * "paused" is an earlier turn of the computer's, and "missed" follows a wrong answer to a puzzle.
 * @typedef {"ell" | "neutral" | "thinking" | "paused" | "offer" | "over" | "missed"} GamePhase
 * @typedef {GamePhase | "line" | "setup"} Phase
 */

/** @type {Temporary} */
const NOTHING_TEMPORARY = {
  draft: EMPTY_DRAFT,
  drag: null,
  line: null,
  setup: null,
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
  ...NOTHING_TEMPORARY,
  own: FIRST_SETTINGS,
  notice: "",
  news: "",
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
  Object.assign(state, { notice: "", news: "" }, changes);
  repaint();
}

/**
 * Shows the game, dropping any half-made move, main line or set-up.
 * @param {Partial<State>} [changes]
 */
export function showGame(changes) {
  update({ ...NOTHING_TEMPORARY, ...changes });
}

/** @type {() => Table} */
export const currentTable = () => state.game.start.table;

/** @type {() => Game} */
export const shownGame = () => state.line ?? state.game;

/** @type {() => Position} */
export const shownPosition = () => positionAt(shownGame());

/** @type {() => Side} */
export const sideToMove = () => state.setup?.side ?? shownPosition().side;

/**
 * A puzzle's first move is the player's, whichever side they have chosen.
 * @type {(ply: number) => boolean}
 */
export const isComputersTurn = (ply) =>
  state.level !== "none" && positionAt(state.game, ply).side !== state.player && !(state.isPuzzle && ply === 0);

/**
 * Whether First, Previous, Next and Last are offered: in the main line, and in a game that was loaded with its moves.
 * @type {() => boolean}
 */
export const hasSteps = () => !state.setup && (state.line !== null || state.game.studiedTo > 0);

/** @type {() => boolean} */
export const isStudying = () => state.game.ply <= state.game.studiedTo;

/**
 * Whether the move with this number is looked back on: it was loaded, or the game is over. Its rating spoils nothing.
 * @type {(ply: number) => boolean}
 */
export const isInReview = (ply) => ply <= state.game.studiedTo || endingOf(state.game) !== null;

/** @type {(ply: number) => boolean} */
export const isRated = (ply) => state.hints || state.line !== null || isInReview(ply);

/** @returns {Phase} */
export function currentPhase() {
  const { game } = state;
  if (state.setup) return "setup";
  if (state.line) return "line";
  if (state.isPuzzle && game.ply === 1 && !isBest(game.played[0])) return "missed";
  if (game.ply === game.played.length && endingOf(game)) return "over";
  if (!isStudying() && isThreefold(game)) return "offer";
  if (isComputersTurn(game.ply)) return game.ply < game.played.length ? "paused" : "thinking";
  return state.draft.isPlaced ? "neutral" : "ell";
}

/** @type {() => boolean} */
export const isPlayersTurn = () => ["ell", "neutral"].includes(currentPhase());
