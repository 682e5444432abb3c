// The buttons and settings of the game, and which of them show in each phase.

import { drawBadge } from "./badge.js";
import { revealBoard } from "./board-view.js";
import { byId, onClick, setText } from "./dom.js";
import { moveSoFar } from "./draft.js";
import { changeGame, changeSettings, goToPly, openLine, startOpening, startPuzzle } from "./game-actions.js";
import { withoutFuture } from "./game.js";
import { openSetup } from "./setup.js";
import { currentPhase, onUpdate, showGame, shownPosition, state } from "./state.js";
import { cancelDraft, skipNeutral } from "./turn-actions.js";
import { redoAction, returnAction, undoAction } from "./undo.js";

/** @import { Side } from "./pieces.js" */
/** @import { State } from "./state.js" */

const levelSelect = byId("level", HTMLSelectElement);
const playerSelect = byId("player", HTMLSelectElement);
const hintsSwitch = byId("hints", HTMLInputElement);

/** @type {Record<string, () => void>} */
const BUTTON_ACTIONS = {
  "new-game": startOpening,
  puzzle: startPuzzle,
  "set-up": openSetup,
  again: () => (state.isPuzzle ? startPuzzle() : startOpening()),
  undo: () => undoAction()?.(),
  redo: () => redoAction()?.(),
  "last-game": () => returnAction()?.(),
  cancel: cancelDraft,
  skip: skipNeutral,
  resume: () => changeGame(withoutFuture(state.game)),
  "accept-draw": () => changeGame({ ...state.game, drawnAt: state.game.ply }),
  "decline-draw": () => changeGame({ ...state.game, countFrom: state.game.ply }),
  retry: () => goToPly(0),
  solution() {
    goToPly(0);
    openLine();
  },
  "main-line"() {
    if (state.line) showGame();
    else openLine();
    revealBoard();
  },
  "line-close": showGame,
  "search-stop": showGame,
};

function renderControls() {
  const phase = currentPhase();
  document.body.dataset.phase = phase;
  for (const part of document.querySelectorAll("[data-phases]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-phases")?.split(" ").includes(phase));
  }
  const isDrafting = state.draft.ell.length > 0;
  if (!state.isFresh || isDrafting || !returnAction()) byId("last-game", HTMLElement).hidden = true;
  const skipping = phase === "neutral" ? moveSoFar(shownPosition(), state.draft) : undefined;
  const enabled = {
    undo: undoAction() !== null,
    redo: redoAction() !== null,
    cancel: isDrafting,
    skip: skipping !== undefined,
    "main-line": phase === "line" || shownPosition().best.after !== null,
  };
  for (const [id, isEnabled] of Object.entries(enabled)) byId(id, HTMLButtonElement).disabled = !isEnabled;
  setText("skip-label", state.draft.to.length > 0 ? "End the turn" : "Skip neutral move");
  byId("skip-hint", HTMLElement).replaceChildren(...(state.hints && skipping ? [drawBadge(skipping)] : []));
  byId("main-line", HTMLElement).ariaPressed = String(phase === "line");
  setText("again", state.isPuzzle ? "Next puzzle" : "Play again");
  levelSelect.value = state.level;
  playerSelect.value = state.player;
  playerSelect.disabled = state.level === "none";
  hintsSwitch.checked = state.hints;
}

export function mountControls() {
  for (const [id, action] of Object.entries(BUTTON_ACTIONS)) onClick(id, action);
  levelSelect.addEventListener("change", () =>
    changeSettings({ level: /** @type {State["level"]} */ (levelSelect.value) }),
  );
  playerSelect.addEventListener("change", () => changeSettings({ player: /** @type {Side} */ (playerSelect.value) }));
  hintsSwitch.addEventListener("change", () => changeSettings({ hints: hintsSwitch.checked }));
  onUpdate(renderControls);
}
