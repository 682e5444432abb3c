// The menu of rule sets, and the rules of the chosen one in words.

import { boardGrid } from "./board-view.js";
import { byId, html, onClick, revealBoard, setText } from "./dom.js";
import { changeRules } from "./game-actions.js";
import { currentTable, onUpdate } from "./state.js";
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
  const differences = [
    rules.misere && "Misère: whoever cannot move wins.",
    // No position is lost, and even the Easy level sees that it must leave its opponent a move.
    rules.misere && mostPlies === 0 && "No level can be beaten here.",
    rules.forced && "Forced: every turn must move a neutral piece too.",
    rules.sudden && "Sudden death: a turn may move two neutral pieces.",
    mostPlies === null && "Nobody can ever be stuck here, so every game is a draw.",
  ];
  return differences.filter(Boolean).join(" ");
}

function renderRules() {
  const rules = currentTable().RULES;
  const [step, detail] = neutralRuleText(rules);
  rulesMenu.value = rules.name;
  setText("surprise", surpriseText(currentTable()));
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

export function mountRules() {
  rulesMenu.append(...TABLES.map(({ RULES: rules }) => html("option", { value: rules.name }, rulesTitle(rules))));
  rulesMenu.disabled = TABLES.length === 1;
  rulesMenu.addEventListener("change", () => changeRules(TABLES[rulesMenu.selectedIndex]));
  onClick("show-rules", () => {
    byId("rules", HTMLElement).focus({ preventScroll: true });
    byId("rules", HTMLElement).scrollIntoView({ block: "nearest" });
  });
  onClick("rules-done", () => {
    boardGrid.focus({ preventScroll: true });
    revealBoard();
  });
  onUpdate(renderRules);
}
