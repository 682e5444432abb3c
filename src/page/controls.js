// The buttons and settings of the game, and which of them show in each phase.

import { byId, onClick, revealBoard, setEnabled, setText } from "./dom.js";
import { moveSoFar } from "./draft.js";
import { changeGame, changeRules, goToPly, startOpening, stepAction } from "./game-actions.js";
import { DRAWN_BY_REPETITION, gameFrom, mainLine, positionAt, withResult, withoutFuture } from "./game.js";
import { isTeaching, safeMoves } from "./never-lose.js";
import { drawBadge } from "./picture.js";
import { returnToGame, savedGame } from "./saved-games.js";
import { openSetup, setupStep } from "./setup.js";
import {
  currentPhase,
  currentTable,
  hasFixedPlayers,
  hasSteps,
  isComputersTurn,
  isStudying,
  menuPlayers,
  onUpdate,
  showGame,
  shownPosition,
  state,
  update,
} from "./state.js";
import { cancelDraft, skipNeutral } from "./turn-actions.js";

/** @import { Action, Players } from "./state.js" */

const levelSelect = byId("level", HTMLSelectElement);
const playerSelect = byId("player", HTMLSelectElement);
const hintsSwitch = byId("hints", HTMLInputElement);

/**
 * Undo or Redo: the smallest step that there is to take in what is shown. It never leaves the game.
 * @param {-1 | 1} direction
 * @returns {Action}
 */
export function undoAction(direction) {
  const { game, setup, line, draft } = state;
  if (setup) return setupStep(setup, direction < 0 ? "past" : "future");
  if (line) return stepAction(direction);
  if (direction < 0 && draft.ell.length > 0) return showGame;
  // The computer's turns would only be played again.
  for (let ply = game.ply + direction; ply >= 0 && ply <= game.played.length; ply += direction) {
    if (ply === game.played.length || !isComputersTurn(ply)) return () => goToPly(ply);
  }
  return null;
}

/** @type {Record<string, () => void>} */
const BUTTON_ACTIONS = {
  "new-game": startOpening,
  "set-up": openSetup,
  again: startOpening,
  "last-game": () => (state.home ? changeRules(state.home.game.start.table) : returnToGame(state.previous)),
  cancel: cancelDraft,
  skip: skipNeutral,
  resume: () => changeGame(withoutFuture(state.game)),
  "accept-draw": () => changeGame(withResult(state.game, DRAWN_BY_REPETITION)),
  "decline-draw": () => changeGame({ ...state.game, declinedAt: [...state.game.declinedAt, state.game.ply] }),
  retry: () => goToPly(0),
  "main-line"() {
    const start = positionAt(state.game);
    showGame({ line: state.line ? null : gameFrom(start, mainLine(start)) });
    revealBoard();
  },
  "line-close": showGame,
};

/**
 * The buttons that are spent while they have nothing to do.
 * @type {Record<string, () => Action>}
 */
const STEP_ACTIONS = {
  undo: () => undoAction(-1),
  redo: () => undoAction(1),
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
  const offersLastGame = state.isFresh && !isDrafting && !state.review && !!(state.home ?? savedGame(state.previous));
  // Within their phases, these show only if they apply.
  const applies = {
    "last-game": offersLastGame,
    cancel: !offersLastGame,
    skip: !offersLastGame && neutrals > 0 && (!forced || sudden),
    // A loaded game that was given up can be played to its end.
    resume: phase === "paused" || (isStudying() && !!shownPosition().best.move),
    again: !state.isPuzzle && !isStudying(),
  };
  for (const [id, doesApply] of Object.entries(applies)) byId(id, HTMLElement).hidden ||= !doesApply;
  byId("steps", HTMLElement).hidden = !hasSteps();
  for (const [id, actionNow] of Object.entries(STEP_ACTIONS)) setEnabled(id, actionNow() !== null);
  const skipping = phase === "neutral" ? moveSoFar(shownPosition(), state.draft) : undefined;
  setEnabled("cancel", isDrafting);
  setEnabled("skip", skipping !== undefined);
  setEnabled("main-line", phase === "line" || !!shownPosition().best.move);
  setText("skip-label", forced || state.draft.to.length > 0 ? "End the turn" : "Skip neutral move");
  const breaksRule = isTeaching() && !safeMoves(state.draft).some(({ to }) => to.length === 0);
  byId("skip", HTMLElement).classList.toggle("primary", !breaksRule);
  setText("last-game", state.home ? "Back to the game" : "Back to the last game");
  byId("skip-hint", HTMLElement).replaceChildren(...(state.hints && skipping ? [drawBadge(skipping)] : []));
  byId("main-line", HTMLElement).ariaPressed = String(phase === "line");
  byId("players", HTMLElement).hidden = state.isPuzzle;
  setText("level-label", hasFixedPlayers() ? "Next opponent" : "Opponent");
  levelSelect.value = menuPlayers().level;
  playerSelect.value = menuPlayers().player;
  playerSelect.disabled = levelSelect.value === "none";
  hintsSwitch.checked = state.hints;
}

export function mountControls() {
  for (const [id, action] of Object.entries(BUTTON_ACTIONS)) onClick(id, action);
  for (const [id, actionNow] of Object.entries(STEP_ACTIONS)) onClick(id, () => actionNow()?.());
  byId("players", HTMLElement).addEventListener("change", () => {
    const own = /** @type {Players} */ ({ level: levelSelect.value, player: playerSelect.value });
    showGame(hasFixedPlayers() ? { own } : { own, ...own });
  });
  hintsSwitch.addEventListener("change", () => update({ hints: hintsSwitch.checked }));
  onUpdate(renderControls);
}
