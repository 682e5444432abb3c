// The lines above the board: what has happened, and what to do next.

import { byId, setText } from "./dom.js";
import { heldNeutral, moveSoFar } from "./draft.js";
import { endingOf, isMistake } from "./game.js";
import { isTeaching, rulePrompt } from "./never-lose.js";
import { isLastPuzzle, reviewed, shownPuzzle, solvedPuzzles } from "./puzzle.js";
import { setupFault } from "./setup.js";
import { SIDE_NAMES } from "./squares.js";
import { currentPhase, isInReview, isRated, shownGame, shownPosition, sideToMove, state } from "./state.js";
import { slidEll } from "./turn-actions.js";
import { counted, endingTitle, pliesText, ratingText, remarkText, taskText, verdictText } from "./wording.js";

/** @import { Ending, Played, Rating } from "./game.js" */
/** @import { Side } from "./squares.js" */
/** @import { Phase } from "./state.js" */

/** @typedef {[headline: string, detail: string, mood?: Rating["outcome"]]} Status A mood makes it a banner. */

/**
 * @param {Side} side
 * @returns {string}
 */
function turnHeadline(side) {
  const [{ isPuzzle, review, game }, { best }] = [state, state.game.start];
  if (isPuzzle && game.ply === 0) return review ? `Move ${review.ply} gave up the ${best.outcome}` : taskText(best);
  return state.level === "none" ? `${SIDE_NAMES[side]} to move` : `Your move, ${SIDE_NAMES[side]}`;
}

/** @returns {string} The last move with its rating, or "" if that would be a hint. */
function reviewText() {
  const { played, ply } = state.game;
  const last = played[ply - 1];
  return last && isInReview(ply) ? `Move ${ply}, ${last.name}: ${ratingText(last)}, ${remarkText(last)}.` : "";
}

/** @returns {string} */
function puzzlePrompt() {
  if (state.showsSolution) return `The best move is in green: ${state.game.start.best.move}. Play it to go on.`;
  const now = reviewed();
  const place = now && now.count > 1 ? `Mistake ${now.number} of ${now.count}: ` : "";
  if (now) return `${place}${now.name}, in red, ${shortfallText(now)}. Find a better move.`;
  const [index, move] = [shownPuzzle(), `Find ${SIDE_NAMES[state.game.start.side]}’s`];
  if (index < 0) return `${move} best move.`;
  const aim = state.game.start.best.outcome === "draw" ? "move that does not lose" : "winning move";
  return `Puzzle ${index + 1} of ${state.game.start.table.puzzles.length}. ${move} only ${aim}.`;
}

/** @returns {string} */
function ellPrompt() {
  const { game, draft, drag } = state;
  const left = 4 - draft.ell.length;
  if (slidEll()) return "Let go to slide the L here, or go on and draw it.";
  if (left === 0) return "Let go to put the L down.";
  if (left < 4) return `${counted(left, "more square")} to go.${drag ? "" : " Tap one again to take it back."}`;
  if (state.isPuzzle && game.ply === 0) return puzzlePrompt();
  if (reviewText()) return reviewText();
  if (isTeaching()) return rulePrompt();
  if (game.ply > 1 || game.start.table.RULES.misere) return "Drag across four squares, or tap them, to move the L.";
  return "To win, leave the other L no move. Drag or tap four squares to move yours.";
}

/** @returns {string} */
function neutralPrompt() {
  const { draft } = state;
  if (isTeaching()) return rulePrompt();
  if (heldNeutral(draft)) return "Choose a free square for the neutral piece.";
  if (draft.to.length > 0) return "Move a second neutral piece, or end the turn.";
  const ending = moveSoFar(shownPosition(), draft) ? ", or skip that." : ". One must move.";
  return `Now move ${shownPosition().table.RULES.sudden ? "one or two" : "one"} of the round neutral pieces${ending}`;
}

/** @type {(move: Played) => string} */
const shortfallText = ({ outcome, plies }) =>
  plies === null ? "only draws" : `${outcome === "win" ? "wins, but" : "loses"} in ${pliesText(plies)}`;

/**
 * @param {string} next What there is to do now.
 * @returns {Status}
 */
function solvedStatus(next) {
  if (state.review) return [`That holds the ${state.game.start.best.outcome}!`, next, "win"];
  const solved = shownPuzzle() < 0 ? [false] : solvedPuzzles();
  const left = solved.filter((isSolved) => !isSolved).length;
  if (left === 0) return [`All ${solved.length} puzzles solved!`, next, "win"];
  if (!isLastPuzzle()) return ["Puzzle solved!", next, "win"];
  return ["Last puzzle solved!", `${counted(left, "earlier one")} to go. Puzzle opens the first of them.`, "win"];
}

/** @returns {Status | null} What there is to say of a puzzle that is being played on. */
function playedPuzzleStatus() {
  const { start, played, ply } = state.game;
  if (!state.isPuzzle || ply === 0 || state.draft.ell.length > 0) return null;
  if (ply <= 2) return solvedStatus(start.best.outcome === "win" ? "Now play the win out." : "Play on, if you like.");
  // It stands until the opponent gives something back.
  const at = played.slice(0, ply).findLastIndex(isMistake);
  const slip = played[at];
  if (slip?.before.side !== start.side) return null;
  const headline = `You gave up the ${slip.before.best.outcome}`;
  return [headline, `Move ${at + 1} ${shortfallText(slip)}. Undo goes back.`, "loss"];
}

/** @returns {Status} */
function endStatus() {
  const { game } = state;
  const ending = /** @type {Ending} */ (endingOf(game));
  if (state.isPuzzle && game.ply === 1) return solvedStatus(`${ending.reason}.`);
  const title = endingTitle(ending, game, state);
  return [title, `${ending.reason}.`, title === "You lost" ? "loss" : ending.winner ? "win" : "draw"];
}

/** @type {Record<Phase, (side: Side) => Status>} */
const STATUS_BY_PHASE = {
  ell: (side) => playedPuzzleStatus() ?? [turnHeadline(side), ellPrompt()],
  neutral: (side) => [turnHeadline(side), neutralPrompt()],
  thinking: (side) =>
    playedPuzzleStatus() ?? [`${SIDE_NAMES[side]} is thinking…`, `The computer plays at the ${state.level} level.`],
  paused: (side) => [`${SIDE_NAMES[side]} to move`, reviewText() || "The computer waits until you play on."],
  offer: () => ["Call it a draw?", "This position has come up three times.", "draw"],
  over: endStatus,
  missed: () => ["That is not the one", `This move ${shortfallText(state.game.played[0])}.`, "loss"],
  line: () => [`Main line, ply ${shownGame().ply} of ${shownGame().played.length}`, verdictText(shownPosition())],
  setup() {
    const fault = state.setup && setupFault(state.setup);
    const headline = state.setup?.isKept ? "Here is your last drawing" : "Set up a position";
    return [headline, fault ? `Not ready: ${fault}.` : "Pick a piece below, then drag or tap to draw it."];
  },
};

/**
 * What sighted players see on the board and in the list of moves.
 * @returns {string}
 */
function lastMoveAnnouncement() {
  const { played, ply } = shownGame();
  if (ply === 0 || state.setup) return "";
  const move = played[ply - 1];
  const rating = isRated(ply) ? ` ${ratingText(move)}.` : "";
  return `${SIDE_NAMES[move.before.side]} played ${move.name}.${rating}`;
}

export function renderStatus() {
  const [{ game }, phase, side] = [state, currentPhase(), sideToMove()];
  const [headline, detail, mood = ""] = STATUS_BY_PHASE[phase](side);
  setText("last-move", lastMoveAnnouncement());
  setText("headline", headline);
  setText("detail", state.notice || state.news || detail);
  byId("detail", HTMLElement).classList.toggle("notice", state.notice !== "");
  document.body.dataset.side = (phase === "over" && mood === "win" && endingOf(game)?.winner) || side;
  document.body.dataset.mood = mood;
}
