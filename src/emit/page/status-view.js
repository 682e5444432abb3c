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
  if (isPuzzleOpen()) return "Find the only winning move";
  return state.level === "none" ? `${SIDE_NAMES[side]} to move` : `Your move, ${SIDE_NAMES[side]}`;
}

/** @returns {string} */
function ellPrompt() {
  const { game, draft } = state;
  const left = 4 - draft.squares.length;
  if (left === 0) return "Let go to put the L down.";
  if (left < 4) return `${left} more ${left === 1 ? "square" : "squares"} to go. Tap one again to take it back.`;
  if (isPuzzleOpen()) {
    const { board, side } = game.start;
    return `${SIDE_NAMES[side]} has ${ratedMoves(board).length} moves. Drag or tap four squares to start one.`;
  }
  const isJustSolved = state.isPuzzle && game.ply === 2 && game.played[0].outcome === "win";
  if (isJustSolved) return "Puzzle solved! Now play the win out.";
  return "Drag across four squares, or tap them, to move the L.";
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
  const headline = isComputer(loser) ? `You win with ${winner}!` : `${winner} wins`;
  return [headline, `${SIDE_NAMES[loser]} cannot move.${blame}`];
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
    if (state.isPuzzle && ply === 1) return ["Puzzle solved!", `${ratingText(played[0])}. No other move wins.`];
    return [`${SIDE_NAMES[side]} is thinking…`, `The computer plays at the ${state.level} level.`];
  },
  paused: (side) => [`${SIDE_NAMES[side]} to move`, "An earlier turn of the computer’s. Redo, or play on."],
  offer: () => ["Call it a draw?", "This position has come up three times."],
  drawn: () => ["Draw", "The game is drawn by threefold repetition."],
  over: endStatus,
  missed() {
    const { plies } = state.game.played[0];
    return ["That is not the one", `This move ${plies === null ? "only draws" : `loses in ${pliesText(plies)}`}.`];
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
