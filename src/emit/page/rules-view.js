// The menu of rule sets, and the rules of the chosen one in words.

import { revealBoard } from "./board-view.js";
import { byId, html, onClick, setText } from "./dom.js";
import { startOpening } from "./game-actions.js";
import { openSetup } from "./setup.js";
import { currentTable, onUpdate, state } from "./state.js";
import { TABLES } from "./tables.js";
import { counted, rulesTitle } from "./wording.js";

/** @import { Rules } from "./tables.js" */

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

function renderRules() {
  const rules = currentTable().RULES;
  const [step, detail] = neutralRuleText(rules);
  rulesMenu.value = rules.name;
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
  const wasSettingUp = state.setup !== null;
  startOpening(TABLES[rulesMenu.selectedIndex]);
  if (wasSettingUp) openSetup();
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
  onClick("rules-done", revealBoard);
  onUpdate(renderRules);
}
