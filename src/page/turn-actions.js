// What presses and drags on the board mean during the player's turn.

import {
  EMPTY_DRAFT,
  canCover,
  extendTrace,
  heldNeutral,
  moveSoFar,
  nextShifts,
  nextSquares,
  withEmptyHand,
} from "./draft.js";
import { playMove } from "./game-actions.js";
import { fileOf, includesAll, rankOf, squaresWith, stepFrom, without } from "./squares.js";
import { currentPhase, shownPosition, state, update } from "./state.js";

/** @import { Draft } from "./draft.js" */
/** @import { Gestures } from "./pointer.js" */
/** @import { Square } from "./squares.js" */

/**
 * Plays the move at once if nothing is left to choose.
 * @param {Draft} draft
 */
export function setDraft(draft) {
  const move = draft.isPlaced && nextShifts(shownPosition(), draft).size === 0 && moveSoFar(shownPosition(), draft);
  if (move) playMove(move.name);
  else update({ draft, message: null });
}

/** @param {Square[]} ell */
function chooseSquares(ell) {
  setDraft({ ...EMPTY_DRAFT, ell, isPlaced: ell.length === 4 });
}

/** Takes back the last step of the draft. */
export function cancelDraft() {
  const { draft } = state;
  const kept = draft.from.length - 1;
  update({
    draft: kept < 0 ? EMPTY_DRAFT : { ...draft, from: draft.from.slice(0, kept), to: draft.to.slice(0, kept) },
  });
}

export function skipNeutral() {
  if (currentPhase() !== "neutral") return;
  const move = moveSoFar(shownPosition(), state.draft);
  if (move) playMove(move.name);
  else update({ notice: "Under these rules a neutral piece must move." });
}

const MUST_MOVE_TEXT = "The L must move: one square has to be new.";

/** @type {(square: Square) => boolean} */
const hasNeutral = (square) => squaresWith(shownPosition().board, "x").includes(square);

/**
 * Whether a drag has gone over all of the L's own squares, and no other.
 * @param {Square[]} path
 * @returns {boolean}
 */
function retracesEll(path) {
  const ell = squaresWith(shownPosition().board, "#");
  return includesAll(ell, path) && includesAll(path, ell);
}

/**
 * Why a square cannot join those chosen for the L.
 * @param {Square} square
 * @returns {string}
 */
function refusalText(square) {
  const position = shownPosition();
  if (hasNeutral(square)) return "Place the L first. Neutral pieces move after it.";
  if (!canCover(position, [square])) return `The L cannot cover ${square}. Choose a square with a mark.`;
  const isOldPlacement = includesAll(squaresWith(position.board, "#"), [...state.draft.ell, square]);
  if (isOldPlacement) return MUST_MOVE_TEXT;
  return `No L fits ${square} and the chosen squares. Cancel to start again.`;
}

/**
 * A drag that starts on the L both draws with the pointer and carries the L, unturned. This is where
 * it would slide to, unless it does not fit there or the pointer has just drawn a whole L.
 * @returns {Square[] | null}
 */
export function slidEll() {
  const { drag, draft } = state;
  if (drag?.carried !== "ell" || !drag.over || drag.over === draft.ell[3] || retracesEll(drag.path)) return null;
  const [right, up] = [fileOf(drag.over) - fileOf(drag.path[0]), rankOf(drag.over) - rankOf(drag.path[0])];
  const slid = squaresWith(shownPosition().board, "#").map((square) => stepFrom(square, right, up));
  return canCover(shownPosition(), slid) ? slid : null;
}

/**
 * A drag from the square chosen last carries on. Any other starts anew.
 * @type {(square: Square) => boolean}
 */
const carriesOn = (square) => square === state.draft.ell.at(-1);

/** @type {Gestures} */
export const ELL_GESTURES = {
  press(square) {
    const { ell } = state.draft;
    if (ell.includes(square)) chooseSquares(without(ell, [square]));
    else if (canCover(shownPosition(), [...ell, square])) chooseSquares([...ell, square]);
    else update({ notice: refusalText(square) });
  },
  carriedFrom(square) {
    if (hasNeutral(square)) return null;
    return squaresWith(shownPosition().board, "#").includes(square) && !carriesOn(square) ? "ell" : "tip";
  },
  startDrag(square) {
    if (hasNeutral(square)) update({ notice: refusalText(square) });
    else if (!carriesOn(square)) chooseSquares(extendTrace(shownPosition(), [], square));
    return !hasNeutral(square);
  },
  dragOver(square, path) {
    const { ell } = state.draft;
    const isRefused = state.drag?.carried === "tip" && ell.length < 4 && !canCover(shownPosition(), [...ell, square]);
    update({
      draft: { ...EMPTY_DRAFT, ell: extendTrace(shownPosition(), ell, square) },
      notice: retracesEll(path) ? MUST_MOVE_TEXT : isRefused ? refusalText(square) : "",
    });
  },
  drop() {
    const ell = slidEll() ?? state.draft.ell;
    if (ell.length === 4) chooseSquares(ell);
  },
};

/** @type {(square: Square) => boolean} */
const canPickUp = (square) => nextSquares(shownPosition(), withEmptyHand(state.draft), null).has(square);

/** @type {(square: Square) => boolean} */
export const canPutDown = (square) =>
  nextShifts(shownPosition(), state.draft).has(`${heldNeutral(state.draft)}-${square}`);

/** @param {Square} square */
function pickUp(square) {
  const draft = withEmptyHand(state.draft);
  setDraft(canPickUp(square) ? { ...draft, from: [...draft.from, square] } : draft);
}

/**
 * Why a square is no use to a neutral piece.
 * @param {Square} square
 * @returns {string}
 */
function neutralRefusalText(square) {
  const { draft } = state;
  if (draft.to.includes(square)) return "That piece has moved already. Cancel takes it back.";
  if (!heldNeutral(draft)) return "Pick a round piece first. Cancel takes back your last step.";
  if (draft.from.includes(square)) return `${square} was not free when the L went down.`;
  return `${square} is taken. Choose a free square.`;
}

/** @param {Square} square */
function putDown(square) {
  if (canPutDown(square)) setDraft({ ...state.draft, to: [...state.draft.to, square] });
  else update({ notice: neutralRefusalText(square) });
}

/** @type {Gestures} */
export const NEUTRAL_GESTURES = {
  press(square) {
    if (square === heldNeutral(state.draft)) setDraft(withEmptyHand(state.draft));
    else if (canPickUp(square)) pickUp(square);
    else putDown(square);
  },
  carriedFrom: (square) => (canPickUp(square) ? "neutral" : null),
  startDrag(square) {
    pickUp(square);
    return true;
  },
  drop(square) {
    if (square !== null && square !== heldNeutral(state.draft)) putDown(square);
  },
};
