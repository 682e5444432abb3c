// The menu of rule sets, and the rules of the chosen one in words.

import { cursorButton, revealBoard } from "./board-view.js";
import { byId, html, onClick, setText } from "./dom.js";
import { startOpening } from "./game-actions.js";
import { openSetup } from "./setup.js";
import { currentTable, onUpdate, state } from "./state.js";
import { TABLES } from "./tables.js";
import { counted, rulesTitle } from "./wording.js";

/** @import { Rules, Table } from "./tables.js" */

const rulesMenu = byId("rule-set", HTMLSelectElement);

/**
 * @param {Rules} rules
 * @returns {[step: string, detail: string]}
 */
function neutralRuleText({ forced, sudden }) {
  if (!sudden)
    return ["Move a neutral piece", forced ? "to any free square. You must." : "to any free square, if you wish."];
  const step = forced ? "Move one or two neutral pieces" : "Move up to two neutral pieces";
  return [step, "to squares that are free once the L is down."];
}

/**
 * What would make a game look wrong to someone who expects the classic rules, or "".
 * @param {Table} table
 * @returns {string}
 */
function surpriseText({ RULES: rules, mostPlies }) {
  if (mostPlies === null) return "Under these rules nobody can ever be stuck, so every game is a draw.";
  if (!rules.misere) return "";
  // No position is lost, and even the Easy level sees that it must leave its opponent a move.
  return `Misère: whoever cannot move wins.${mostPlies === 0 ? " No level can be beaten here." : ""}`;
}

function renderRules() {
  const rules = currentTable().RULES;
  const [step, detail] = neutralRuleText(rules);
  rulesMenu.value = rules.name;
  setText("surprise", surpriseText(currentTable()));
  byId("skip-key", HTMLElement).hidden = rules.neutrals === 0 || (rules.forced && !rules.sudden);
  setText("skip-key-effect", rules.forced ? "ends the turn after one neutral move." : "skips the neutral move.");
  setText("rules-title", `Rules: ${rulesTitle(rules)}`);
  setText(
    "rules-pieces",
    `The board is ${rules.width}×${rules.height}, with ${counted(rules.neutrals, "neutral piece")}.`,
  );
  setText("rules-step", step);
  setText("rules-step-detail", detail);
  byId("rules-neutral", HTMLElement).hidden = rules.neutrals === 0 && !rules.forced;
  setText(
    "rules-end",
    `A player who cannot ${rules.forced ? "do both" : "move their L"} ${rules.misere ? "wins" : "loses"}.`,
  );
}

function chooseRules() {
  const isSettingUp = state.setup !== null;
  startOpening(TABLES[rulesMenu.selectedIndex]);
  if (isSettingUp) openSetup();
}

export function mountRules() {
  rulesMenu.append(...TABLES.map(({ RULES: rules }) => html("option", { value: rules.name }, rulesTitle(rules))));
  rulesMenu.hidden = TABLES.length === 1;
  setText("only-rule-set", TABLES.length === 1 ? rulesTitle(TABLES[0].RULES) : "");
  rulesMenu.addEventListener("change", chooseRules);
  onClick("show-rules", () => {
    byId("rules", HTMLElement).focus({ preventScroll: true });
    byId("rules", HTMLElement).scrollIntoView({ block: "nearest" });
  });
  onClick("rules-done", () => {
    cursorButton()?.focus({ preventScroll: true });
    revealBoard();
  });
  onUpdate(renderRules);
}
