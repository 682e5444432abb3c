// Sets the puzzles that the exporter picked (puzzles.rs), and remembers which are solved.

import { byId, html, revealBoard } from "./dom.js";
import { openLoaded } from "./game-actions.js";
import { gameFrom } from "./game.js";
import { isBest, positionOf } from "./ratings.js";
import { currentTable, onUpdate, state, update } from "./state.js";
import { lastingStorage } from "./storage.js";
import { puzzleIndex } from "./tables.js";
import { taskText } from "./wording.js";

const puzzleMenu = byId("puzzle-menu", HTMLSelectElement);

/** Holds the boards of the solved puzzles, with blanks between them. */
const solvedKey = () => `lgame.solved.${currentTable().RULES.name}`;

const solvedBoards = () => lastingStorage.read(solvedKey())?.split(" ") ?? [];

/** @returns {boolean[]} Whether each puzzle is solved. */
export function solvedPuzzles() {
  const [table, boards] = [currentTable(), solvedBoards()];
  // Earlier pages kept only the board of the last puzzle shown. Those before it count as solved.
  const reached = puzzleIndex(table, lastingStorage.read(`lgame.puzzle.${table.RULES.name}`) ?? "");
  return table.puzzles.map(([board], index) => index < reached || boards.includes(board));
}

/** -1 if the puzzle on the screen is none of the page's own, or there is none. */
export const shownPuzzle = () => (state.isPuzzle ? puzzleIndex(currentTable(), state.game.start.board) : -1);

export const isLastPuzzle = () => shownPuzzle() >= 0 && shownPuzzle() === currentTable().puzzles.length - 1;

/** @param {number} index */
function startPuzzle(index) {
  const table = currentTable();
  openLoaded({ game: gameFrom(positionOf(table, table.puzzles[index][0], state.own.player)), isPuzzle: true });
}

export function startUnsolvedPuzzle() {
  const { puzzles, mostPlies } = currentTable();
  const why = mostPlies ? "none with a single answer was found" : "no move ever forces a win";
  if (puzzles.length === 0) return update({ notice: `These rules have no puzzles: ${why}.` });
  const unsolved = solvedPuzzles().indexOf(false);
  startPuzzle(Math.max(0, unsolved));
  if (unsolved < 0) update({ news: `You have solved all ${puzzles.length} puzzles. This is the first again.` });
}

export function startNextPuzzle() {
  if (shownPuzzle() < 0) startUnsolvedPuzzle();
  else startPuzzle(shownPuzzle() + 1);
}

function noteSolved() {
  const { start, played } = state.game;
  if (shownPuzzle() < 0 || played.length === 0 || !isBest(played[0]) || solvedBoards().includes(start.board)) return;
  lastingStorage.write(solvedKey(), [...solvedBoards(), start.board].join(" "));
}

function renderPuzzleMenu() {
  byId("puzzle-choice", HTMLElement).hidden = shownPuzzle() < 0;
  if (shownPuzzle() < 0) return;
  const entries = solvedPuzzles().map((isSolved, index) => {
    const [, plies] = currentTable().puzzles[index];
    return `${index + 1}. ${taskText({ outcome: plies ? "win" : "draw", plies })}${isSolved ? " ✓" : ""}`;
  });
  // Refilling would close the menu, if it is open when the computer replies.
  if (puzzleMenu.textContent !== entries.join("")) {
    puzzleMenu.replaceChildren(...entries.map((entry) => html("option", {}, entry)));
  }
  puzzleMenu.selectedIndex = shownPuzzle();
}

/** Must be mounted before the status, which counts the solved puzzles. */
export function mountPuzzles() {
  puzzleMenu.addEventListener("change", () => {
    startPuzzle(puzzleMenu.selectedIndex);
    revealBoard();
  });
  onUpdate(noteSolved);
  onUpdate(renderPuzzleMenu);
}
