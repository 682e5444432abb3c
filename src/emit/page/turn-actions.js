// What presses and drags on the board mean during the player's turn.

import { EMPTY_DRAFT, canCover, extendTrace, movesThrough, plainMove } from "./draft.js";
import { playMove } from "./game-actions.js";
import { squareName, squaresWith } from "./squares.js";
import { currentPhase, shownPosition, state, update } from "./state.js";

/** @import { Gestures } from "./board-input.js" */

/** @param {number[]} squares */
export function chooseSquares(squares) {
  update({ draft: { squares, isPlaced: squares.length === 4, neutral: null } });
}

/** Takes back the last step of the draft. */
export function cancelDraft() {
  update({ draft: state.draft.neutral === null ? EMPTY_DRAFT : { ...state.draft, neutral: null } });
}

export function skipNeutral() {
  if (currentPhase() === "neutral") playMove(plainMove(shownPosition().board, state.draft.squares));
}

/**
 * Why a square cannot join those chosen for the L.
 * @param {string} board
 * @param {number[]} chosen
 * @param {number} square
 * @returns {string}
 */
function refusalText(board, chosen, square) {
  const oldEll = squaresWith(board, "#");
  if (squaresWith(board, "x").includes(square)) return "Place the L first. Neutral pieces move after it.";
  if (!canCover(board, [square])) return `The L cannot cover ${squareName(square)}. Choose a square with a mark.`;
  if ([...chosen, square].every((at) => oldEll.includes(at))) return "The L must move: one square has to be new.";
  return `No L fits ${squareName(square)} and the chosen squares. Cancel to start again.`;
}

/** @type {Gestures} */
export const ELL_GESTURES = {
  press(square) {
    const { board } = shownPosition();
    const { squares } = state.draft;
    const longer = [...squares, square];
    if (squares.includes(square)) chooseSquares(squares.filter((chosen) => chosen !== square));
    else if (canCover(board, longer)) chooseSquares(longer);
    else update({ notice: refusalText(board, squares, square) });
  },
  startDrag(square) {
    // A drag from the square chosen last carries on. Any other draws a new L.
    if (square === state.draft.squares.at(-1)) return;
    chooseSquares(extendTrace(shownPosition().board, [], square));
  },
  dragOver(square) {
    const { board } = shownPosition();
    const { squares } = state.draft;
    const isRefused = squares.length < 4 && !canCover(board, [...squares, square]);
    update({
      draft: { ...EMPTY_DRAFT, squares: extendTrace(board, squares, square) },
      notice: isRefused ? refusalText(board, squares, square) : "",
    });
  },
  drop() {
    if (state.draft.squares.length === 4) chooseSquares(state.draft.squares);
  },
};

/** @type {Gestures} */
export const NEUTRAL_GESTURES = {
  press(square) {
    const { draft } = state;
    const [move] = movesThrough(shownPosition().board, draft, square);
    if (move?.shift?.to === square) playMove(move);
    else if (move) update({ draft: { ...draft, neutral: draft.neutral === square ? null : square } });
    else if (draft.neutral === null) update({ notice: "Pick a round piece first, or skip. Cancel lifts the L again." });
    else update({ notice: `${squareName(square)} is taken. Choose a free square.` });
  },
  startDrag(square) {
    const isNeutral = squaresWith(shownPosition().board, "x").includes(square);
    update({ draft: { ...state.draft, neutral: isNeutral ? square : null } });
  },
  drop(square) {
    if (square !== null && square !== state.draft.neutral) NEUTRAL_GESTURES.press(square);
  },
};
