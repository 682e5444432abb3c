// Sets puzzles: those that the exporter picked (puzzles.rs), and the mistakes of a finished game.

import { byId, html, onClick, revealBoard, setEnabled, setText } from "./dom.js";
import { keepingLast } from "./draft.js";
import { openLoaded } from "./game-actions.js";
import { atPly, gameFrom, isBest, isMistake, positionOf } from "./game.js";
import { gameOf, returnToGame, savedGame } from "./saved-games.js";
import { currentPhase, currentTable, onUpdate, showGame, state, update } from "./state.js";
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
export const shownPuzzle = () =>
  state.isPuzzle && !state.review ? puzzleIndex(currentTable(), state.game.start.board) : -1;

export const isLastPuzzle = () => shownPuzzle() >= 0 && shownPuzzle() === currentTable().puzzles.length - 1;

/** @param {number} index */
function startPuzzle(index) {
  const table = currentTable();
  openLoaded({ game: gameFrom(positionOf(table, table.puzzles[index][0], state.own.player)), isPuzzle: true });
}

function startUnsolvedPuzzle() {
  const { puzzles, mostPlies } = currentTable();
  const why = mostPlies ? "none with a single answer was found" : "no move ever forces a win";
  if (puzzles.length === 0) return update({ notice: `These rules have no puzzles: ${why}.` });
  const unsolved = solvedPuzzles().indexOf(false);
  startPuzzle(Math.max(0, unsolved));
  if (unsolved < 0) update({ news: `You have solved all ${puzzles.length} puzzles. This is the first again.` });
}

/** The player's mistakes in a saved game. With no opponent, both sides are the player's. */
const mistakesIn = keepingLast((/** @type {string} */ id) => {
  const saved = savedGame(id);
  const moves = saved && gameOf(saved)?.played.map((move, at) => ({ ...move, ply: at + 1, level: saved.level }));
  return moves?.filter((one) => isMistake(one) && (one.level === "none" || one.before.side === saved?.player)) ?? [];
});

/** The mistake that is being tried again, if any, and its place among those of its game. */
export function reviewed() {
  const all = state.review ? mistakesIn(state.review.id) : [];
  const index = all.findIndex(({ ply }) => ply === state.review?.ply);
  return index < 0 ? null : { ...all[index], number: index + 1, count: all.length };
}

/** @type {(id: string, index: number) => void} */
function startReview(id, index) {
  const { before, ply, level } = mistakesIn(id)[index];
  openLoaded({ game: gameFrom(before), isPuzzle: true }, { level, previous: id, review: { id, ply } });
}

function startNextPuzzle() {
  if (state.review) startReview(state.review.id, reviewed()?.number ?? 0);
  else if (shownPuzzle() < 0) startUnsolvedPuzzle();
  else startPuzzle(shownPuzzle() + 1);
}

function noteSolved() {
  const { start, played } = state.game;
  if (shownPuzzle() < 0 || played.length === 0 || !isBest(played[0]) || solvedBoards().includes(start.board)) return;
  lastingStorage.write(solvedKey(), [...solvedBoards(), start.board].join(" "));
}

function renderPuzzleButtons() {
  const [{ isPuzzle, review, game, home }, phase, mistake] = [state, currentPhase(), reviewed()];
  const count = phase === "over" && !home ? mistakesIn(state.id).length : 0;
  byId("learn", HTMLElement).hidden = count === 0;
  byId("again", HTMLElement).classList.toggle("primary", count === 0);
  setText("learn", count === 1 ? "Learn from your mistake" : `Learn from ${count} mistakes`);
  byId("puzzle-buttons", HTMLElement).hidden ||= !isPuzzle;
  byId("review-close", HTMLElement).hidden = !review;
  setText("solution", review ? "Show a better move" : "Show the solution");
  setText("next-puzzle", review ? "Next mistake" : "Next puzzle");
  setEnabled("next-puzzle", !isLastPuzzle() && !(review && mistake?.number === mistake?.count));
  byId("next-puzzle", HTMLElement).classList.toggle("primary", game.ply > 0 && phase !== "missed");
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
  onClick("puzzle", startUnsolvedPuzzle);
  onClick("learn", () => startReview(state.id, 0));
  onClick("solution", () => showGame({ game: atPly(state.game, 0), showsSolution: true }));
  onClick("next-puzzle", startNextPuzzle);
  onClick("review-close", () => returnToGame(state.review?.id ?? ""));
  onUpdate(noteSolved);
  onUpdate(renderPuzzleButtons);
  onUpdate(renderPuzzleMenu);
}
