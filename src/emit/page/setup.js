// Setting up a position by painting pieces on the board.

import { byId, onClick } from "./dom.js";
import { studyGame } from "./game-actions.js";
import { gameFrom, reasonOf } from "./game.js";
import { PIECE_KINDS, SIDE_NAMES, boardOf, otherSide, piecesOf } from "./pieces.js";
import { positionOf } from "./ratings.js";
import { without } from "./squares.js";
import { currentTable, onUpdate, showGame, shownPosition, state, update } from "./state.js";

/** @import { Gestures } from "./board-input.js" */
/** @import { Pieces, Side } from "./pieces.js" */
/** @import { Square } from "./squares.js" */
/** @import { Setup } from "./state.js" */
/** @import { Action } from "./undo.js" */

const setupTurn = byId("setup-turn", HTMLSelectElement);

/** @type {(setup: Setup) => string} */
export const setupBoard = ({ pieces, side }) => boardOf(currentTable().RULES, pieces, side);

/**
 * Why the pieces are no position yet, or "" if they are one.
 * @param {Setup} setup
 * @returns {string}
 */
export function setupFault(setup) {
  try {
    currentTable().swap(setupBoard(setup));
    return "";
  } catch (error) {
    return reasonOf(error)
      .replace("squares marked #", `${SIDE_NAMES[setup.side]} squares`)
      .replace("squares marked *", `${SIDE_NAMES[otherSide(setup.side)]} squares`);
  }
}

export function openSetup() {
  const { side } = shownPosition();
  showGame({ setup: state.setup ?? { pieces: piecesOf(shownPosition()), side, brush: side, past: [], future: [] } });
}

/** @param {Partial<Setup>} changes */
function changeSetup(changes) {
  if (state.setup) update({ setup: { ...state.setup, ...changes } });
}

/**
 * Undoes or redoes a stroke.
 * @param {Setup} setup
 * @param {"past" | "future"} towards
 * @returns {Action}
 */
export function setupStep(setup, towards) {
  const away = towards === "past" ? "future" : "past";
  const [pieces, ...rest] = setup[towards];
  return pieces ? () => changeSetup({ pieces, [towards]: rest, [away]: [setup.pieces, ...setup[away]] }) : null;
}

/** All that follows, up to the next call, is undone in one step. */
function beginEdit() {
  if (state.setup) changeSetup({ past: [state.setup.pieces, ...state.setup.past], future: [] });
}

/**
 * Gives the brush's piece new squares, and takes them from the other pieces.
 * @param {(squares: Square[]) => Square[]} change
 */
function paintSquares(change) {
  if (!state.setup) return;
  const { brush } = state.setup;
  const pieces = { ...state.setup.pieces };
  // The oldest square gives way, so that a piece can be moved without erasing it first.
  const painted = change(pieces[brush]).slice(brush === "neutral" ? -currentTable().RULES.neutrals : -4);
  for (const piece of PIECE_KINDS) pieces[piece] = without(pieces[piece], painted);
  changeSetup({ pieces: { ...pieces, [brush]: painted } });
}

/** @type {(square: Square) => void} */
const paintSquare = (square) => paintSquares((squares) => [...without(squares, [square]), square]);

const isNeutralBrush = () => state.setup?.brush === "neutral";

/** @type {Gestures} */
export const SETUP_GESTURES = {
  press(square) {
    beginEdit();
    paintSquares((squares) => (squares.includes(square) ? without(squares, [square]) : [...squares, square]));
  },
  loadOn: () => (isNeutralBrush() ? "neutral" : "tip"),
  startDrag(square) {
    beginEdit();
    paintSquares((squares) => (isNeutralBrush() ? without(squares, [square]) : [square]));
  },
  dragOver(square) {
    if (!isNeutralBrush()) paintSquare(square);
  },
  drop(square) {
    if (square !== null && isNeutralBrush()) paintSquare(square);
  },
};

function renderSetup() {
  const { setup } = state;
  if (!setup) return;
  for (const piece of PIECE_KINDS) byId(`brush-${piece}`, HTMLElement).ariaPressed = String(piece === setup.brush);
  byId("brush-neutral", HTMLButtonElement).disabled = currentTable().RULES.neutrals === 0;
  setupTurn.value = setup.side;
  byId("setup-done", HTMLButtonElement).disabled = setupFault(setup) !== "";
}

export function mountSetup() {
  for (const brush of PIECE_KINDS) onClick(`brush-${brush}`, () => changeSetup({ brush }));
  setupTurn.addEventListener("change", () => changeSetup({ side: /** @type {Side} */ (setupTurn.value) }));
  onClick("setup-clear", () => {
    beginEdit();
    changeSetup({ pieces: { blue: [], orange: [], neutral: [] } });
  });
  onClick("setup-cancel", showGame);
  onClick("setup-done", () => {
    if (state.setup) studyGame(gameFrom(positionOf(currentTable(), setupBoard(state.setup), state.setup.side)));
  });
  onUpdate(renderSetup);
}
