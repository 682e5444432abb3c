// The lines above the board: what has happened, and what to do next.

import { byId, setText } from "./dom.js";
import { positionAt } from "./game.js";
import { SIDE_NAMES, otherSide } from "./pieces.js";
import { isMistake, ratedMoves } from "./ratings.js";
import { setupFault } from "./setup.js";
import { currentPhase, isComputer, onUpdate, shownGame, shownPosition, state } from "./state.js";
import { moveText, pliesText, ratingText, verdictText } from "./wording.js";

/** @import { Side } from "./pieces.js" */
/** @import { Phase } from "./state.js" */
/** @typedef {[headline: string, detail: string]} Status */

/** @type {() => boolean} */
const isPuzzleOpen = () => state.isPuzzle && state.game.ply === 0;

/**
 * @param {Side} side
 * @returns {string}
 */
function turnHeadline(side) {
  if (isPuzzleOpen()) return `Find ${SIDE_NAMES[side]}’s only winning move`;
  return state.level === "none" ? `${SIDE_NAMES[side]} to move` : `Your move, ${SIDE_NAMES[side]}`;
}

/** @returns {string} */
function ellPrompt() {
  const { game, draft } = state;
  const left = 4 - draft.squares.length;
  if (left === 0) return "Let go to put the L down.";
  if (left < 4) return `${left} more ${left === 1 ? "square" : "squares"} to go. Tap a chosen square to drop it.`;
  const prompt = "Draw the L in a new place: drag across four squares, or tap them one by one.";
  if (isPuzzleOpen()) return `One of ${ratedMoves(game.start.board).length} moves wins. ${prompt}`;
  const isJustSolved = state.isPuzzle && game.ply === 2 && game.played[0].outcome === "win";
  return isJustSolved ? "Puzzle solved! Now finish the game against the best defence." : prompt;
}

/**
 * @param {Side} loser
 * @returns {Status}
 */
function endStatus(loser) {
  const { game } = state;
  const winner = SIDE_NAMES[otherSide(loser)];
  // The loser's last mistake is the one that was never made good.
  const ply = game.played.findLastIndex((move, at) => positionAt(game, at).side === loser && isMistake(move));
  const blame = ply < 0 ? "" : ` Move ${ply + 1}, ${moveText(game.played[ply])}, threw the game away.`;
  return [isComputer(loser) ? `You win with ${winner}!` : `${winner} wins`, `${SIDE_NAMES[loser]}’s L has nowhere to go.${blame}`];
}

/** @type {Record<Phase, (side: Side) => Status>} */
const STATUS_BY_PHASE = {
  ell: (side) => [turnHeadline(side), ellPrompt()],
  neutral: (side) => [
    turnHeadline(side),
    state.draft.neutral === null
      ? "Now move one of the round neutral pieces, or skip that."
      : "Choose a free square for the neutral piece.",
  ],
  thinking(side) {
    const { played, ply } = state.game;
    if (!state.isPuzzle || ply !== 1) return [`${SIDE_NAMES[side]} is thinking…`, `The computer plays at the ${state.level} level.`];
    return ["Puzzle solved!", `That is the only move that wins, in ${pliesText(played[0].plies ?? 0)}.`];
  },
  paused: (side) => [`${SIDE_NAMES[side]} to move`, "This is an earlier turn of the computer’s. Redo, or play on from here."],
  offer: () => ["Call it a draw?", "This position has come up three times."],
  drawn: () => ["Draw", "The game is drawn by threefold repetition."],
  over: endStatus,
  missed() {
    const { plies } = state.game.played[0];
    return ["That is not the one", plies === null ? "This move only draws." : `This move loses in ${pliesText(plies)}.`];
  },
  line: () => [`Main line, ply ${shownGame().ply} of ${shownGame().played.length}`, verdictText(shownPosition())],
  setup() {
    const fault = state.setup && setupFault(state.setup);
    return ["Set up a position", fault ? `Not ready: ${fault}.` : "Pick a piece below, then drag or tap to draw it."];
  },
};

/**
 * What sighted players see on the board.
 * @returns {string}
 */
function lastMoveAnnouncement() {
  const { played, ply } = shownGame();
  if (ply === 0 || state.setup) return "";
  const move = played[ply - 1];
  return `${SIDE_NAMES[otherSide(shownPosition().side)]} played ${moveText(move)}. ${ratingText(move)}.`;
}

function renderStatus() {
  const phase = currentPhase();
  const { side } = shownPosition();
  const [headline, detail] = STATUS_BY_PHASE[phase](side);
  setText("last-move", lastMoveAnnouncement());
  setText("headline", headline);
  setText("detail", state.notice || detail);
  byId("detail", HTMLElement).classList.toggle("notice", state.notice !== "");
  document.body.dataset.side = state.setup?.side ?? (phase === "over" ? otherSide(side) : side);
}

export function mountStatus() {
  onUpdate(renderStatus);
}
