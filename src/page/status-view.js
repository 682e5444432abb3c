// The lines above the board: what has happened, and what to do next.

import { byId, setText } from "./dom.js";
import { heldNeutral, moveSoFar } from "./draft.js";
import { SIDE_NAMES, otherSide } from "./pieces.js";
import { isMistake } from "./ratings.js";
import { setupFault } from "./setup.js";
import {
  currentPhase,
  isComputer,
  isPuzzleOpen,
  isStudying,
  onUpdate,
  shownGame,
  shownPosition,
  sideToMove,
  state,
} from "./state.js";
import { puzzleIndex } from "./tables.js";
import { slidEll } from "./turn-actions.js";
import { counted, pliesText, ratingText, remarkText, taskText, verdictText } from "./wording.js";

/** @import { Side } from "./pieces.js" */
/** @import { Phase } from "./state.js" */
/** @typedef {[headline: string, detail: string]} Status */

/** @type {() => boolean} */
const isPuzzleJustSolved = () => state.isPuzzle && state.game.ply === 1;

/** @returns {string} */
function solvedText() {
  return state.game.played[0].outcome === "win" ? "Now play the win out." : "Play on, if you like.";
}

/** @returns {string} */
function puzzlePrompt() {
  const { table, board, side } = state.game.start;
  const index = puzzleIndex(table, board);
  const move = `Find ${SIDE_NAMES[side]}’s`;
  return index < 0 ? `${move} best move.` : `Puzzle ${index + 1} of ${table.puzzles.length}. ${move} only right move.`;
}

/**
 * Once the side to move is stuck.
 * @type {(stuck: Side) => Side}
 */
const winnerWhen = (stuck) => (shownPosition().best.outcome === "win" ? stuck : otherSide(stuck));

/**
 * @param {Side} side
 * @returns {string}
 */
function turnHeadline(side) {
  if (isPuzzleOpen()) return taskText(state.game.start.best);
  if (isPuzzleJustSolved()) return "Puzzle solved!";
  return state.level === "none" ? `${SIDE_NAMES[side]} to move` : `Your move, ${SIDE_NAMES[side]}`;
}

/** @returns {string} */
function ellPrompt() {
  const { game, draft, drag } = state;
  const left = 4 - draft.ell.length;
  if (slidEll()) return "Let go to slide the L here, or go on and draw it.";
  if (left === 0) return "Let go to put the L down.";
  if (left < 4) return `${counted(left, "more square")} to go.${drag ? "" : " Tap one again to take it back."}`;
  const last = game.played[game.ply - 1];
  if (last && isStudying()) return `Move ${game.ply}, ${last.name}: ${ratingText(last)}, ${remarkText(last)}.`;
  if (isPuzzleOpen()) return puzzlePrompt();
  if (isPuzzleJustSolved()) return solvedText();
  if (state.isPuzzle && game.ply === 2) return `Puzzle solved! ${solvedText()}`;
  return "Drag across four squares, or tap them, to move the L.";
}

/** @returns {string} */
function neutralPrompt() {
  const { draft } = state;
  if (heldNeutral(draft)) return "Choose a free square for the neutral piece.";
  if (draft.to.length > 0) return "Move a second neutral piece, or end the turn.";
  const { sudden } = shownPosition().table.RULES;
  const ending = moveSoFar(shownPosition(), draft) ? ", or skip that." : ". One must move.";
  return `Now move ${sudden ? "one or two" : "one"} of the round neutral pieces${ending}`;
}

/**
 * @param {Side} stuck
 * @returns {Status}
 */
function endStatus(stuck) {
  const played = state.game.played.slice(0, state.game.ply);
  const winner = winnerWhen(stuck);
  // The loser's last mistake is the one that was never made good.
  const ply = played.findLastIndex((move) => move.before.side !== winner && isMistake(move));
  const blame = ply < 0 ? "" : ` Move ${ply + 1}, ${played[ply].name}, threw the game away.`;
  const headline = isComputer(otherSide(winner)) ? `You win with ${SIDE_NAMES[winner]}!` : `${SIDE_NAMES[winner]} wins`;
  return [
    isPuzzleJustSolved() ? "Puzzle solved!" : headline,
    `${SIDE_NAMES[stuck]} cannot move${winner === stuck ? ", and under misère that wins" : ""}.${blame}`,
  ];
}

/** @type {Record<Phase, (side: Side) => Status>} */
const STATUS_BY_PHASE = {
  ell: (side) => [turnHeadline(side), ellPrompt()],
  neutral: (side) => [turnHeadline(side), neutralPrompt()],
  thinking(side) {
    if (isPuzzleJustSolved()) return ["Puzzle solved!", solvedText()];
    return [`${SIDE_NAMES[side]} is thinking…`, `The computer plays at the ${state.level} level.`];
  },
  paused: (side) => [`${SIDE_NAMES[side]} to move`, "An earlier turn of the computer’s. Redo, or play on."],
  offer: () => ["Call it a draw?", "This position has come up three times."],
  drawn: () => ["Draw", "The game is drawn by threefold repetition."],
  over: endStatus,
  missed() {
    const { outcome, plies } = state.game.played[0];
    const result =
      plies === null ? "only draws" : `${outcome === "win" ? "wins, but" : "loses"} in ${pliesText(plies)}`;
    return ["That is not the one", `This move ${result}.`];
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
  return `${SIDE_NAMES[move.before.side]} played ${move.name}. ${ratingText(move)}.`;
}

function renderStatus() {
  const [phase, side] = [currentPhase(), sideToMove()];
  const [headline, detail] = STATUS_BY_PHASE[phase](side);
  setText("last-move", lastMoveAnnouncement());
  setText("headline", headline);
  setText("detail", state.notice || state.news || detail);
  byId("detail", HTMLElement).classList.toggle("notice", state.notice !== "");
  document.body.dataset.side = phase === "over" ? winnerWhen(side) : side;
}

export function mountStatus() {
  onUpdate(renderStatus);
}
