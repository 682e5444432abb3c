// The rule for never losing the classic game: its card, and what it says of the board. docs/never-lose.md explains it.
// Nothing here looks at a rating, so a player sees the rule itself at work.

import { byId, onClick, revealBoard } from "./dom.js";
import { keepingLast, movesFitting, placementsOf } from "./draft.js";
import { stepsOf } from "./game.js";
import { drawBan, drawEll, drawThumbnail } from "./picture.js";
import { includesAll, piecesAfter, piecesOf, squaresWith, without } from "./squares.js";
import { currentTable, isPlayersTurn, onUpdate, repaint, shownPosition, sideToMove, state } from "./state.js";
import { lastingStorage } from "./storage.js";

/** @import { Position, Steps } from "./game.js" */
/** @import { Square } from "./squares.js" */

/**
 * @param {string} pattern
 * @returns {string[]} The eight ways to turn and flip it, always in the same order.
 */
function imagesOf(pattern) {
  const images = [];
  for (let rows = pattern.split("/"); images.length < 8; ) {
    rows = rows.map((_, column) => rows.reduce((turned, row) => row[column] + turned, ""));
    images.push(rows.join("/"), [...rows].reverse().join("/"));
  }
  return images;
}

/** Where the L may end the turn. No neutral piece may stand on a `!`. */
const SAFE_PATTERNS = ["##!./.#../!#../.!..", "!##./.#../!#../.!..", ".#.!/!###/...!/....", ".#../.#../.##./...."];
const SAFE_IMAGES = SAFE_PATTERNS.flatMap(imagesOf);

/** The one position from which no pattern can be reached, and the board after the move to make there. */
const [EXCEPTIONS, ESCAPES] = [".x.*/x##*/.#**/.#..", "...*/x#x*/.#**/##.."].map(imagesOf);

/** The picture beside each of the card's steps. */
const STEP_PATTERNS = ["#.../#.../##../....", SAFE_PATTERNS[3], SAFE_PATTERNS[0]];

const CARD_KEY = "lgame.never-lose";

const isClassic = () => currentTable().RULES.name === "classic";
const isCardOpen = () => isClassic() && lastingStorage.read(CARD_KEY) !== null;

export const isTeaching = () => isCardOpen() && isPlayersTurn();

/**
 * @param {Square[]} ell
 * @returns {Square[] | undefined} Nothing if its long side lies along an edge.
 */
function crossesAround(ell) {
  const image = SAFE_IMAGES.find((safe) => includesAll(squaresWith(safe, "#"), ell));
  return image === undefined ? undefined : squaresWith(image, "!");
}

/** @type {(position: Position) => Steps[]} */
export const safeMovesIn = keepingLast((position) => {
  const escape = ESCAPES[EXCEPTIONS.indexOf(position.board)];
  if (escape) return [stepsOf(position.table.notation(position.board, escape))];
  const moves = placementsOf(position).flatMap((placement) => movesFitting(position, stepsOf(placement)));
  return moves.filter((move) =>
    crossesAround(move.ell)?.every((cross) => !piecesAfter(position, move).neutral.includes(cross)),
  );
});

/**
 * The moves that start with these steps and fit the rule. There are none while the card is closed.
 * @type {(steps: Steps) => Steps[]}
 */
export const safeMoves = ({ ell, from, to }) =>
  (isTeaching() ? safeMovesIn(shownPosition()) : []).filter(
    (move) => includesAll(move.ell, ell) && includesAll(move.from, from) && includesAll(move.to, to),
  );

/**
 * The squares to choose next, if the rule asks for any.
 * @returns {Square[]}
 */
export function safeSquares() {
  const [{ draft }, moves] = [state, safeMoves(state.draft)];
  if (!draft.isPlaced) return moves.flatMap(({ ell }) => without(ell, draft.ell));
  if (draft.from.length > 0) return moves.flatMap(({ to }) => to);
  return moves.some(({ to }) => to.length === 0) ? [] : moves.flatMap(({ from }) => from);
}

const isException = () => EXCEPTIONS.includes(shownPosition().board);

/** @type {() => Square[]} */
export const shownCrosses = () =>
  (isTeaching() && state.draft.isPlaced && !isException() && crossesAround(state.draft.ell)) || [];

/** @returns {string} What is left to do in this turn. */
export function rulePrompt() {
  const { draft } = state;
  const [move] = safeMoves({ ell: draft.ell, from: [], to: [] });
  if (!draft.isPlaced) {
    if (isException()) return "This is the rule’s one exception. Put the L on the four ticks.";
    return move ? "Tap one ticked square at a time: the ticks change." : "No placement fits the rule here.";
  }
  if (isException()) return move ? `Now move ${move.from} to ${move.to}.` : "Cancel, and follow the ticks.";
  const crosses = crossesAround(draft.ell);
  if (!crosses) return "The long side lies along an edge, against the rule. Cancel takes the L back.";
  if (crosses.length === 0) return "Three centre squares: you are safe. Move a neutral piece, or skip that.";
  const crossed = piecesOf(shownPosition()).neutral.filter((square) => crosses.includes(square));
  if (crossed.length > 1) return "Two neutral pieces are on crosses, and only one may move. Cancel takes the L back.";
  if (crossed.length === 1) return `Move the neutral piece on ${crossed[0]} to a square without a cross.`;
  return "No neutral piece is on a cross. Skip the neutral move, and you are safe.";
}

function renderNeverLose() {
  const isOpen = isCardOpen();
  byId("show-never-lose", HTMLElement).hidden = !isClassic() || isOpen;
  byId("never-lose", HTMLElement).hidden = !isOpen;
  if (!isOpen) return;
  const side = state.level === "none" ? sideToMove() : state.player;
  for (const [step, place] of document.querySelectorAll("#never-lose .picture").entries()) {
    const [ell, crosses] = [..."#!"].map((symbol) => squaresWith(STEP_PATTERNS[step], symbol));
    place.replaceChildren(drawThumbnail({ width: 4, height: 4 }, [drawEll(ell, side), ...crosses.map(drawBan)]));
  }
}

/** @param {boolean} isOpen */
function showNeverLose(isOpen) {
  lastingStorage.write(CARD_KEY, isOpen ? "open" : null);
  repaint();
  if (isOpen) byId("never-lose", HTMLElement).scrollIntoView({ block: "nearest" });
  revealBoard();
}

export function mountNeverLose() {
  onClick("show-never-lose", () => showNeverLose(true));
  onClick("hide-never-lose", () => showNeverLose(false));
  onUpdate(renderNeverLose);
}
