// The buttons and settings of the game, and which of them show in each phase.

import { OPENING } from "../../../tables/lgame.mjs";
import { drawBadge } from "./badge.js";
import { byId, onClick } from "./dom.js";
import { plainMove } from "./draft.js";
import { goToPly, openLine, plyTowards, showGame, startGame, stepGame } from "./game-actions.js";
import { withoutFuture } from "./game.js";
import { randomPuzzle } from "./puzzle.js";
import { currentPhase, onUpdate, shownPosition, state, update } from "./state.js";
import { cancelDraft, skipNeutral } from "./turn-actions.js";

/** @import { Side } from "./pieces.js" */
/** @import { State } from "./state.js" */

const levelSelect = byId("level", HTMLSelectElement);
const playerSelect = byId("player", HTMLSelectElement);
const hintsSwitch = byId("hints", HTMLInputElement);

const startOpening = () => startGame({ board: OPENING, side: "blue" }, { player: state.player });

const startPuzzle = () =>
  startGame({ board: randomPuzzle(), side: state.player }, { isPuzzle: true, hints: false, level: "perfect" });

/** @type {Record<string, () => void>} */
const BUTTON_ACTIONS = {
  "new-game": startOpening,
  puzzle: startPuzzle,
  again: () => (state.isPuzzle ? startPuzzle() : startOpening()),
  undo: () => stepGame(-1),
  redo: () => stepGame(1),
  cancel: cancelDraft,
  skip: skipNeutral,
  resume: () => showGame({ game: withoutFuture(state.game) }),
  "accept-draw": () => showGame({ game: { ...state.game, drawnAt: state.game.ply } }),
  "decline-draw": () => showGame({ game: { ...state.game, countFrom: state.game.ply } }),
  retry: () => goToPly(0),
  solution() {
    goToPly(0);
    openLine();
  },
  "main-line": () => (state.line ? showGame() : openLine()),
  "line-close": showGame,
};

function renderControls() {
  const phase = currentPhase();
  document.body.dataset.phase = phase;
  for (const part of document.querySelectorAll("[data-phases]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-phases")?.split(" ").includes(phase));
  }
  const enabled = {
    undo: plyTowards(-1) !== null,
    redo: plyTowards(1) !== null,
    cancel: state.draft.squares.length > 0,
    skip: phase === "neutral",
    "main-line": phase !== "over",
  };
  for (const [id, isEnabled] of Object.entries(enabled)) byId(id, HTMLButtonElement).disabled = !isEnabled;
  const skipping = state.hints && enabled.skip ? [plainMove(shownPosition().board, state.draft.squares)] : [];
  byId("skip-hint", HTMLElement).replaceChildren(...skipping.map(drawBadge));
  byId("main-line", HTMLElement).ariaPressed = String(phase === "line");
  byId("again", HTMLElement).textContent = state.isPuzzle ? "Next puzzle" : "Play again";
  levelSelect.value = state.level;
  playerSelect.value = state.player;
  playerSelect.disabled = state.level === "none";
  hintsSwitch.checked = state.hints;
}

export function mountControls() {
  for (const [id, action] of Object.entries(BUTTON_ACTIONS)) onClick(id, action);
  levelSelect.addEventListener("change", () => showGame({ level: /** @type {State["level"]} */ (levelSelect.value) }));
  playerSelect.addEventListener("change", () => showGame({ player: /** @type {Side} */ (playerSelect.value) }));
  hintsSwitch.addEventListener("change", () => update({ hints: hintsSwitch.checked }));
  onUpdate(renderControls);
}
