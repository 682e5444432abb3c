// All that the page remembers, and what follows from it. Views only read it, and repaint on update().

import { EMPTY_DRAFT, keepingLast } from "./draft.js";
import { endingOf, gameFrom, isBest, isFinished, isMistake, isThreefold, positionAt, positionOf } from "./game.js";
import { TABLES } from "./tables.js";

/** @import { Level } from "../../tables/lgame.mjs" */
/** @import { Draft } from "./draft.js" */
/** @import { Game, Position } from "./game.js" */
/** @import { Piece, Pieces, Side, Square } from "./squares.js" */
/** @import { Table } from "./tables.js" */

/** @typedef {{ level: Level | "none", player: Side }} Players With "none" the player moves for both sides. */

/**
 * A game, and what is saved with it.
 * @typedef {object} OpenGame
 * @property {Game} game
 * @property {string} id Its key among the saved games.
 * @property {string} previous The id of the game that it replaced, or "".
 * @property {string} origin The fragment of the link that it grew from, or "".
 * @property {number} playedAt When it began, or the player last moved, in milliseconds since 1970.
 * @property {boolean} isFresh Whether the player has yet to make a move in it.
 * @property {boolean} isPuzzle Whether its first move is a puzzle.
 * @property {{ id: string, ply: number } | null} review For a puzzle made of a mistake: its game, and its number.
 */

/** @typedef {Pick<State, "game" | "line" | "isFresh" | "isPuzzle" | "review" | keyof Players>} Home */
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
 * @property {boolean} showsSolution
 * @property {{ text: string, fragment?: string, isError?: boolean } | null} message With the link that it is about.
 */

/**
 * `own` has the players of the next game. `home` has the game while a look under other rules, which is not saved, takes
 * its place. Two lines last until the next update: `notice` says why an input did nothing, and `news` what one did.
 * @typedef {{ own: Players, hints: boolean, home: Home | null, notice: string, news: string }} Session
 * @typedef {OpenGame & Players & Temporary & Session} State
 */

/**
 * What the page is waiting for. "ell" and "neutral" are the two steps of the player's turn,
 * "paused" is a turn that the computer does not take, and "missed" follows a wrong answer to a puzzle.
 * @typedef {"ell" | "neutral" | "thinking" | "paused" | "offer" | "over" | "missed"} GamePhase
 * @typedef {GamePhase | "line" | "setup"} Phase
 */

/** @type {Temporary} */
const NO_TEMPORARY = { draft: EMPTY_DRAFT, drag: null, line: null, setup: null, showsSolution: false, message: null };

export const newId = () => Math.random().toString(36).slice(2);

/** @type {(table: Table) => Game} */
export const openingOf = (table) => gameFrom(positionOf(table, table.OPENING, "blue"));

/** @type {(game: Game, previous: string) => OpenGame & { home: null }} */
export function newlyOpened(game, previous) {
  const unplayed = { playedAt: Date.now(), isFresh: true, isPuzzle: false, review: null };
  return { game, id: newId(), previous, origin: "", home: null, ...unplayed };
}

/** @type {State} */
export const state = {
  ...newlyOpened(openingOf(TABLES[0]), ""),
  level: "medium",
  player: "blue",
  ...NO_TEMPORARY,
  own: { level: "medium", player: "blue" },
  hints: false,
  notice: "",
  news: "",
};

/** @type {(() => void)[]} */
const updateListeners = [];

/**
 * @param {() => void} listener
 * @param {() => unknown[]} [watched] If given, the listener runs only when one of these has changed.
 */
export function onUpdate(listener, watched) {
  /** @type {(...values: unknown[]) => void} */
  const onChange = keepingLast(listener);
  updateListeners.push(watched ? () => onChange(...watched()) : listener);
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
  update({ ...NO_TEMPORARY, ...changes });
}

/** @type {() => Table} */
export const currentTable = () => state.game.start.table;

/** @type {() => Game} */
export const shownGame = () => state.line ?? state.game;

/** The game that is saved and copied, whatever is shown in its place. */
export const homeGame = () => (state.home ?? state).game;

/** @type {() => Position} */
export const shownPosition = () => positionAt(shownGame());

/** @type {() => Side} */
export const sideToMove = () => state.setup?.side ?? shownPosition().side;

/** A finished game and a puzzle keep their players, so the menus are then for the next game. */
export const hasFixedPlayers = () => state.isPuzzle || isFinished(state.game);

/** @returns {Players} */
export function menuPlayers() {
  const { level, player } = hasFixedPlayers() ? state.own : state;
  return { level, player };
}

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
  const [{ game }, [answer]] = [state, state.game.played];
  if (state.setup) return "setup";
  if (state.line) return "line";
  if (state.isPuzzle && game.ply === 1 && (state.review ? isMistake(answer) : !isBest(answer))) return "missed";
  if (game.ply === game.played.length && endingOf(game)) return "over";
  if (!isStudying() && isThreefold(game)) return "offer";
  if (isComputersTurn(game.ply)) return game.ply < game.played.length || state.home ? "paused" : "thinking";
  return state.draft.isPlaced ? "neutral" : "ell";
}

/** @type {() => boolean} */
export const isPlayersTurn = () => ["ell", "neutral"].includes(currentPhase());
