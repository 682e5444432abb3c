// Starting a game, and moving through it and its main line.

import { atPly, endingOf, gameFrom, isFinished, positionAt, positionOf, withMove } from "./game.js";
import { isBoardFor } from "./notation.js";
import { idToReturnTo } from "./saved-games.js";
import {
  currentPhase,
  currentTable,
  isComputersTurn,
  menuPlayers,
  newId,
  newlyOpened,
  openingOf,
  showGame,
  shownGame,
  state,
  update,
} from "./state.js";

/** @import { Game, Loaded } from "./game.js" */
/** @import { Action, State } from "./state.js" */
/** @import { Table } from "./tables.js" */

/** Long enough to see one's own move land before the reply. */
const REPLY_DELAY_MS = 650;

/**
 * The game that it replaces stays among the saved games.
 * @param {Table} table
 * @param {Partial<State>} [changes]
 */
export function startOpening(table = currentTable(), changes) {
  showGame({ ...newlyOpened(openingOf(table), idToReturnTo()), ...menuPlayers(), own: menuPlayers(), ...changes });
}

/**
 * Opens a position, a puzzle or a game. The player takes the side to move, or both if there are moves to go over.
 * @param {Loaded} loaded
 * @param {Partial<State>} [changes]
 */
export function openLoaded({ game, isPuzzle }, changes) {
  const opened = { ...newlyOpened(gameFrom(positionAt(game)), idToReturnTo()), player: positionAt(game).side };
  const level = game.played.length > 0 ? "none" : state.own.level;
  if (isPuzzle) showGame({ ...opened, level: "perfect", hints: false, isPuzzle, ...changes });
  else showGame({ ...opened, game: { ...game, studiedTo: game.played.length }, level, ...changes });
}

/**
 * Other rules are a look at the position, and the game's own rules bring it back. A set-up stays open.
 * @param {Table} table
 */
export function changeRules(table) {
  const { game, line, isFresh, isPuzzle, review, level, player, setup } = state;
  const home = state.home ?? { game, line, isFresh, isPuzzle, review, level, player };
  const { start, played, ply, studiedTo } = home.game;
  if (table === start.table) return showGame({ ...home, home: null, setup });
  if (played.length === 0 && studiedTo < 0 && !home.isPuzzle) return startOpening(table, { setup });

  const { board, side } = positionAt(home.line ?? home.game);
  let [look, news] = [openingOf(table), "Your board does not fit these rules, so this is their opening."];
  if (!home.line && ply === played.length && isFinished(home.game)) news = "Your next game starts here.";
  else if (isBoardFor(board, table)) {
    look = { ...gameFrom(positionOf(table, board, side)), studiedTo: ply <= studiedTo ? 0 : -1 };
    news = "Your position under other rules. A move here starts a new game.";
  }
  const unplayed = { game: look, isFresh: true, isPuzzle: false, review: null };
  showGame({ ...unplayed, ...menuPlayers(), home, setup, news: setup ? "" : news });
}

/**
 * Playing on from an earlier move drops those after it. If the game was over, or more than a turn is taken back,
 * it goes on as a new one, and the old moves stay saved. Playing on in a look starts a new game too.
 * @param {Game} game
 */
export function changeGame(game) {
  const { played, ply, studiedTo } = state.game;
  const isWorthKeeping = played.length - ply > 2 || studiedTo > ply || endingOf(state.game) !== null;
  const id = game.played !== played && isWorthKeeping ? newId() : state.id;
  const opened = state.home ? newlyOpened(game, idToReturnTo()) : { game, id, playedAt: Date.now() };
  // After a finished game the menus may show the other colour, but whoever moves keeps theirs.
  const own = { ...menuPlayers(), player: isComputersTurn(ply) ? state.player : positionAt(state.game).side };
  if (own.level === "none") own.player = menuPlayers().player;
  showGame({ ...opened, isFresh: false, ...(!state.isPuzzle && { own, ...own }) });
}

/** @param {string} name */
export function playMove(name) {
  changeGame(withMove(state.game, name));
}

/** @param {number} ply Of the main line, if that is shown. */
export function goToPly(ply) {
  showGame(state.line ? { line: atPly(state.line, ply) } : { game: atPly(state.game, ply) });
}

/**
 * Moves through what is shown, the main line or the game, by so many plies or as far as it goes.
 * @param {number} plies
 * @returns {Action}
 */
export function stepAction(plies) {
  const { ply, played } = shownGame();
  const target = Math.max(0, Math.min(played.length, ply + plies));
  return target === ply ? null : () => goToPly(target);
}

let replyTimer = 0;

/** Any update withdraws a pending reply, so that none lands in a game that has changed. */
export function scheduleReply() {
  window.clearTimeout(replyTimer);
  const { level, game } = state;
  if (level === "none" || currentPhase() !== "thinking") return;
  replyTimer = window.setTimeout(() => {
    const { table, board } = positionAt(game);
    const after = table.choose(board, level);
    if (after) update({ game: withMove(game, table.notation(board, after)) });
  }, REPLY_DELAY_MS);
}
