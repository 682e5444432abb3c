// A card that stays beside the board, with a rule for never losing the classic game. docs/never-lose.md explains it.

import { revealBoard } from "./board-view.js";
import { byId, html, onClick, svg } from "./dom.js";
import { drawBan, drawPieces, viewBoxOf } from "./picture.js";
import { squaresWith } from "./squares.js";
import { currentTable, onUpdate, repaint } from "./state.js";
import { lastingStorage } from "./storage.js";

/** Where the L may end the turn. No neutral piece may stand on a `!`. */
const SAFE_PATTERNS = ["##!./.#../!#../.!..", "!##./.#../!#../.!..", ".#.!/!###/...!/....", ".#../.#../.##./...."];

/** The one position from which no pattern can be reached, and the board after the move to make there. */
const EXCEPTION_BOARDS = [".x.*/x##*/.#**/.#..", "...*/x#x*/.#**/##.."];

const CARD_KEY = "lgame.never-lose";

/**
 * @param {string} pattern
 * @returns {HTMLElement}
 */
function drawPattern(pattern) {
  const [blue, orange, neutral, banned] = [..."#*x!"].map((symbol) => squaresWith(pattern, symbol));
  const parts = { "Your L": blue, "The other L": orange, "Neutral pieces": neutral, "No neutral piece": banned };
  const label = Object.entries(parts).flatMap(([name, squares]) =>
    squares.length > 0 ? [`${name} on ${squares.join(" ")}.`] : [],
  );
  const shapes = [...drawPieces({ blue, orange, neutral }), ...banned.map(drawBan)];
  const picture = svg("svg", { viewBox: viewBoxOf({ width: 4, height: 4 }) }, ...shapes);
  return html("span", { class: "thumbnail", role: "img", "aria-label": label.join(" ") }, picture);
}

function renderNeverLose() {
  const [isClassic, isOpen] = [currentTable().RULES.name === "classic", lastingStorage.read(CARD_KEY) !== null];
  byId("show-never-lose", HTMLElement).hidden = !isClassic || isOpen;
  byId("never-lose", HTMLElement).hidden = !isClassic || !isOpen;
}

/** @param {boolean} isOpen */
function showNeverLose(isOpen) {
  lastingStorage.write(CARD_KEY, isOpen ? "open" : null);
  repaint();
  if (isOpen) byId("never-lose", HTMLElement).scrollIntoView({ block: "nearest" });
  revealBoard();
}

export function mountNeverLose() {
  byId("safe-patterns", HTMLElement).append(...SAFE_PATTERNS.map(drawPattern));
  byId("exception-boards", HTMLElement).append(...EXCEPTION_BOARDS.map(drawPattern));
  onClick("show-never-lose", () => showNeverLose(true));
  onClick("hide-never-lose", () => showNeverLose(false));
  onUpdate(renderNeverLose);
}
