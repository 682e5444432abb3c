// Sets the puzzles that the exporter picked (puzzles.rs), in order, and fills the menu of them.

import { revealBoard } from "./board-view.js";
import { byId, html } from "./dom.js";
import { openLoaded } from "./game-actions.js";
import { gameFrom } from "./game.js";
import { positionOf } from "./ratings.js";
import { currentTable, onUpdate, state, update } from "./state.js";
import { lastingStorage } from "./storage.js";
import { puzzleIndex } from "./tables.js";
import { taskText } from "./wording.js";

/** @import { Table } from "./tables.js" */

const puzzleMenu = byId("puzzle-menu", HTMLSelectElement);

/** The key of the board of the last puzzle that was set under these rules. */
const lastPuzzleKey = () => `lgame.puzzle.${currentTable().RULES.name}`;

/** @param {number} index */
function startPuzzle(index) {
  const table = currentTable();
  const [board] = table.puzzles[index];
  lastingStorage.write(lastPuzzleKey(), board);
  openLoaded({ game: gameFrom(positionOf(table, board, state.own.player)), isPuzzle: true });
}

export function startNextPuzzle() {
  const table = currentTable();
  const last = puzzleIndex(table, lastingStorage.read(lastPuzzleKey()) ?? "");
  if (table.puzzles.length > 0) startPuzzle((last + 1) % table.puzzles.length);
  else if (table.mostPlies) update({ notice: "These rules have no puzzles: none with a single answer was found." });
  else update({ notice: "These rules have no puzzles: no move ever forces a win." });
}

/** @type {Table | undefined} */
let tableInMenu;

function renderPuzzleMenu() {
  const { table, board } = state.game.start;
  if (table !== tableInMenu) {
    const tasks = table.puzzles.map(([, plies]) => taskText({ outcome: plies ? "win" : "draw", plies }));
    puzzleMenu.replaceChildren(...tasks.map((task, index) => html("option", {}, `${index + 1}. ${task}`)));
    tableInMenu = table;
  }
  puzzleMenu.selectedIndex = puzzleIndex(table, board);
  byId("puzzle-choice", HTMLElement).hidden = !state.isPuzzle || puzzleMenu.selectedIndex < 0;
}

export function mountPuzzles() {
  puzzleMenu.addEventListener("change", () => {
    startPuzzle(puzzleMenu.selectedIndex);
    revealBoard();
  });
  onUpdate(renderPuzzleMenu);
}
