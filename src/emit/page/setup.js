// Setting up a position by painting pieces on the board.

import { byId, onClick } from "./dom.js";
import { showGame, startGame } from "./game-actions.js";
import { PIECE_KINDS, SIDE_NAMES, boardOf, otherSide, pieceOn, piecesOf } from "./pieces.js";
import { readBoard, reasonOf } from "./read-board.js";
import { onUpdate, shownPosition, state, update } from "./state.js";

/** @import { Gestures } from "./board-input.js" */
/** @import { Side } from "./pieces.js" */
/** @import { Setup } from "./state.js" */

const setupTurn = byId("setup-turn", HTMLSelectElement);

/**
 * Why the pieces are no position yet, or "" if they are one.
 * @param {Setup} setup
 * @returns {string}
 */
export function setupFault({ pieces, side }) {
  try {
    readBoard(boardOf(pieces, side));
    return "";
  } catch (error) {
    return reasonOf(error)
      .replace("squares marked #", `${SIDE_NAMES[side]} squares`)
      .replace("squares marked *", `${SIDE_NAMES[otherSide(side)]} squares`);
  }
}

/** @param {Partial<Setup>} changes */
function changeSetup(changes) {
  if (state.setup) update({ setup: { ...state.setup, ...changes } });
}

/**
 * Gives the brush's piece new squares, and takes them from the other pieces.
 * @param {(squares: number[]) => number[]} repaint
 */
function paintSquares(repaint) {
  if (!state.setup) return;
  const { brush } = state.setup;
  const pieces = { ...state.setup.pieces };
  // The oldest square gives way, so that a piece can be moved without erasing it first.
  const painted = repaint(pieces[brush]).slice(brush === "neutral" ? -2 : -4);
  for (const piece of PIECE_KINDS) pieces[piece] = pieces[piece].filter((square) => !painted.includes(square));
  changeSetup({ pieces: { ...pieces, [brush]: painted } });
}

/** @type {(squares: number[], square: number) => number[]} */
const withoutSquare = (squares, square) => squares.filter((other) => other !== square);

/** @type {Gestures} */
export const SETUP_GESTURES = {
  press(square) {
    paintSquares((squares) => (squares.includes(square) ? withoutSquare(squares, square) : [...squares, square]));
  },
  startDrag(square) {
    if (!state.setup) return;
    if (pieceOn(state.setup.pieces, square) === "neutral") changeSetup({ brush: "neutral" });
    paintSquares((squares) => (state.setup?.brush === "neutral" ? withoutSquare(squares, square) : [square]));
  },
  dragOver(square) {
    if (state.setup?.brush !== "neutral") paintSquares((squares) => [...withoutSquare(squares, square), square]);
  },
  drop(square) {
    if (square !== null) paintSquares((squares) => [...withoutSquare(squares, square), square]);
  },
};

function renderSetup() {
  const { setup } = state;
  if (!setup) return;
  for (const piece of PIECE_KINDS) byId(`brush-${piece}`, HTMLElement).ariaPressed = String(piece === setup.brush);
  setupTurn.value = setup.side;
  byId("setup-done", HTMLButtonElement).disabled = setupFault(setup) !== "";
}

export function mountSetup() {
  onClick("set-up", () => {
    const position = shownPosition();
    showGame({ setup: state.setup ?? { pieces: piecesOf(position), side: position.side, brush: position.side } });
  });
  for (const brush of PIECE_KINDS) onClick(`brush-${brush}`, () => changeSetup({ brush }));
  setupTurn.addEventListener("change", () => changeSetup({ side: /** @type {Side} */ (setupTurn.value) }));
  onClick("setup-clear", () => changeSetup({ pieces: { blue: [], orange: [], neutral: [] } }));
  onClick("setup-cancel", () => showGame());
  onClick("setup-done", () => {
    if (state.setup) startGame({ board: boardOf(state.setup.pieces, state.setup.side), side: state.setup.side });
  });
  onUpdate(renderSetup);
}
