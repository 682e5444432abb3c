// The buttons and settings of the game, and which of them show in each phase.

import { drawBadge } from "./badge.js";
import { revealBoard } from "./board-view.js";
import { byId, onClick, setText } from "./dom.js";
import { moveSoFar } from "./draft.js";
import { changeGame, changeSettings, goToPly, openLine, startOpening, stepAction } from "./game-actions.js";
import { withoutFuture } from "./game.js";
import { startNextPuzzle } from "./puzzle.js";
import { savedGame } from "./saved-games.js";
import { returnToGame } from "./saving.js";
import { openSetup } from "./setup.js";
import { currentPhase, currentTable, hasSteps, onUpdate, showGame, shownPosition, state } from "./state.js";
import { cancelDraft, skipNeutral } from "./turn-actions.js";
import { redoAction, undoAction } from "./undo.js";

/** @import { Side } from "./pieces.js" */
/** @import { State } from "./state.js" */
/** @import { Action } from "./undo.js" */

const levelSelect = byId("level", HTMLSelectElement);
const playerSelect = byId("player", HTMLSelectElement);
const hintsSwitch = byId("hints", HTMLInputElement);

/** @type {Record<string, () => void>} */
const BUTTON_ACTIONS = {
  "new-game": startOpening,
  puzzle: startNextPuzzle,
  "next-puzzle": startNextPuzzle,
  "set-up": openSetup,
  again: startOpening,
  "last-game": () => returnToGame(state.previous),
  cancel: cancelDraft,
  skip: skipNeutral,
  resume: () => changeGame(withoutFuture(state.game)),
  "accept-draw": () => changeGame({ ...state.game, drawnAt: state.game.ply }),
  "decline-draw": () => changeGame({ ...state.game, declinedAt: [...state.game.declinedAt, state.game.ply] }),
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
};

/**
 * The buttons that are disabled while they have nothing to do.
 * @type {Record<string, () => Action>}
 */
const STEP_ACTIONS = {
  undo: undoAction,
  "undo-at-end": undoAction,
  redo: redoAction,
  "step-first": () => stepAction(-Infinity),
  "step-back": () => stepAction(-1),
  "step-forward": () => stepAction(1),
  "step-last": () => stepAction(Infinity),
};

function renderControls() {
  const phase = currentPhase();
  document.body.dataset.phase = phase;
  for (const part of document.querySelectorAll("[data-phases]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-phases")?.split(" ").includes(phase));
  }
  const { forced, sudden, neutrals } = currentTable().RULES;
  const isDrafting = state.draft.ell.length > 0;
  // Within their phases, these show only if they apply.
  const applies = {
    "last-game": state.isFresh && !isDrafting && savedGame(state.previous) !== null,
    "next-puzzle": state.isPuzzle && state.game.ply > 0 && !isDrafting,
    again: !state.isPuzzle,
    "undo-at-end": !hasSteps(),
    skip: neutrals > 0 && (!forced || sudden),
  };
  for (const [id, doesApply] of Object.entries(applies)) byId(id, HTMLElement).hidden ||= !doesApply;
  byId("steps", HTMLElement).hidden = !hasSteps();
  for (const [id, actionNow] of Object.entries(STEP_ACTIONS)) byId(id, HTMLButtonElement).disabled = !actionNow();
  const skipping = phase === "neutral" ? moveSoFar(shownPosition(), state.draft) : undefined;
  const enabled = {
    cancel: isDrafting,
    skip: skipping !== undefined,
    "main-line": phase === "line" || shownPosition().best.after !== null,
  };
  for (const [id, isEnabled] of Object.entries(enabled)) byId(id, HTMLButtonElement).disabled = !isEnabled;
  setText("skip-label", forced || state.draft.to.length > 0 ? "End the turn" : "Skip neutral move");
  byId("skip-hint", HTMLElement).replaceChildren(...(state.hints && skipping ? [drawBadge(skipping)] : []));
  byId("main-line", HTMLElement).ariaPressed = String(phase === "line");
  levelSelect.value = state.level;
  playerSelect.value = state.player;
  playerSelect.disabled = state.level === "none";
  hintsSwitch.checked = state.hints;
}

export function mountControls() {
  for (const [id, action] of Object.entries(BUTTON_ACTIONS)) onClick(id, action);
  for (const [id, actionNow] of Object.entries(STEP_ACTIONS)) onClick(id, () => actionNow()?.());
  levelSelect.addEventListener("change", () =>
    changeSettings({ level: /** @type {State["level"]} */ (levelSelect.value) }),
  );
  playerSelect.addEventListener("change", () => changeSettings({ player: /** @type {Side} */ (playerSelect.value) }));
  hintsSwitch.addEventListener("change", () => changeSettings({ hints: hintsSwitch.checked }));
  onUpdate(renderControls);
}
