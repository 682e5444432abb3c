// Setting up a position by painting pieces on the board.

import { byId, onClick, setEnabled } from "./dom.js";
import { openLoaded } from "./game-actions.js";
import { gameFrom, positionOf, reasonOf } from "./game.js";
import { PIECE_KINDS, SIDE_NAMES, otherSide, piecesOf, rowsOf, without, writeBoard } from "./squares.js";
import { currentTable, onUpdate, showGame, shownPosition, state, update } from "./state.js";
import { tabStorage } from "./storage.js";

/** @import { Gestures } from "./pointer.js" */
/** @import { Piece, Pieces, Side, Square } from "./squares.js" */
/** @import { Action, Setup } from "./state.js" */

const DRAWING_KEY = "lgame.drawing";

const setupTurn = byId("setup-turn", HTMLSelectElement);

/** @type {(setup: Setup) => string} */
export const setupBoard = ({ pieces, side }) =>
  writeBoard(currentTable().RULES, { "#": pieces[side], "*": pieces[otherSide(side)], x: pieces.neutral });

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

/**
 * The pieces that are on the board. A drawing keeps the others, in case the larger board is chosen again.
 * @param {Setup} setup
 * @returns {Pieces}
 */
export function setupPieces({ pieces }) {
  const squares = rowsOf(currentTable().RULES).flat();
  /** @type {(piece: Piece) => Square[]} */
  const onBoard = (piece) => pieces[piece].filter((square) => squares.includes(square));
  return { blue: onBoard("blue"), orange: onBoard("orange"), neutral: onBoard("neutral") };
}

/**
 * An edited drawing is kept in the tab until it is played from or cancelled, whatever else closes the set-up.
 * @returns {Setup | undefined}
 */
const keptDrawing = () => JSON.parse(tabStorage.read(DRAWING_KEY) ?? "{}").setup;

function keepDrawing() {
  const { setup } = state;
  const isEdited = setup && (setup.past.length + setup.future.length > 0 || setup.side !== shownPosition().side);
  if (isEdited) tabStorage.write(DRAWING_KEY, JSON.stringify({ setup }));
}

export function openSetup() {
  const { side } = shownPosition();
  const fresh = { pieces: piecesOf(shownPosition()), side, brush: side, past: [], future: [] };
  const kept = keptDrawing();
  showGame({ setup: state.setup ?? (kept ? { ...kept, isKept: true } : fresh) });
}

export function leaveSetup() {
  showGame({ news: keptDrawing() ? "Your drawing is kept. Set up brings it back." : "" });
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
  const pieces = setupPieces(state.setup);
  const painted = change(pieces[brush]);
  for (const piece of PIECE_KINDS) pieces[piece] = without(pieces[piece], painted);
  changeSetup({ pieces: { ...pieces, [brush]: painted } });
}

const isNeutralBrush = () => state.setup?.brush === "neutral";

/** @type {Gestures} */
export const SETUP_GESTURES = {
  press(square) {
    beginEdit();
    paintSquares((squares) => (squares.includes(square) ? without(squares, [square]) : [...squares, square]));
  },
  carriedFrom: () => (isNeutralBrush() ? "neutral" : "tip"),
  startDrag(square) {
    beginEdit();
    paintSquares((squares) => (isNeutralBrush() ? without(squares, [square]) : [square]));
    return true;
  },
  dragOver(square) {
    // The L follows the pointer, on the last four squares that it passed.
    if (!isNeutralBrush()) paintSquares((squares) => [...without(squares, [square]), square].slice(-4));
  },
  drop(square) {
    if (square !== null && isNeutralBrush()) paintSquares((squares) => [...without(squares, [square]), square]);
  },
};

function renderSetup() {
  const { setup } = state;
  if (!setup) return;
  for (const piece of PIECE_KINDS) byId(`brush-${piece}`, HTMLElement).ariaPressed = String(piece === setup.brush);
  setupTurn.value = setup.side;
  setEnabled("setup-done", setupFault(setup) === "");
}

export function mountSetup() {
  for (const brush of PIECE_KINDS) onClick(`brush-${brush}`, () => changeSetup({ brush }));
  setupTurn.addEventListener("change", () => changeSetup({ side: /** @type {Side} */ (setupTurn.value) }));
  onClick("setup-clear", () => {
    beginEdit();
    changeSetup({ pieces: { blue: [], orange: [], neutral: [] } });
  });
  onClick("setup-cancel", () => {
    tabStorage.write(DRAWING_KEY, null);
    showGame();
  });
  onClick("setup-done", () => {
    if (!state.setup) return;
    tabStorage.write(DRAWING_KEY, null);
    openLoaded({ game: gameFrom(positionOf(currentTable(), setupBoard(state.setup), state.setup.side)) });
  });
  onUpdate(renderSetup);
  onUpdate(keepDrawing);
}
