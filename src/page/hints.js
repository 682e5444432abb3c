// What the table advises: the best move, and a rating for each placement of the L.

import { EMPTY_DRAFT, movesFitting, placementsOf, withEmptyHand } from "./draft.js";
import { betterOf, scoreOf } from "./game.js";
import { without } from "./squares.js";
import { currentPhase, isStudying, repaint, shownPosition, state } from "./state.js";
import { ratingText, verdictText } from "./wording.js";

/** @import { Move, Position, Rating, Steps } from "./game.js" */

/** A position can have millions of moves, so the rating hands control back to the browser this often. */
const SLICE_MS = 25;

/** @type {{ position: Position, ratings: Map<string, Rating> | null } | null} */
let hintJob = null;

/**
 * Null while hints are off or not ready.
 * @type {() => Map<string, Rating> | null}
 */
export const placementHints = () => (state.hints && hintJob?.position === shownPosition() ? hintJob.ratings : null);

/** @param {Position} position */
async function ratePlacements(position) {
  const job = (hintJob = { position, ratings: null });
  const ratings = new Map();
  let sliceEnd = performance.now() + SLICE_MS;
  const startSlice = () => (sliceEnd = performance.now() + SLICE_MS);
  for (const placement of placementsOf(position)) {
    for (const move of position.table.movesAt(position.board, placement)) {
      ratings.set(placement, betterOf(ratings.get(placement), move));
      if (scoreOf(move) === scoreOf(position.best)) break;
    }
    // Even a short rating waits here, so that it ends after the repaint that started it.
    await (performance.now() < sliceEnd || new Promise((resume) => setTimeout(resume)).then(startSlice));
    if (hintJob !== job) return;
  }
  hintJob = { position, ratings };
  repaint();
}

/**
 * The best move that starts with these steps. Among equals, it is the one that was named before the L went down.
 * @param {Steps} steps
 * @returns {Move}
 */
function bestAfter(steps) {
  const [moves, named] = [movesFitting(shownPosition(), steps), shownPosition().best.move];
  const best = moves.reduce((first, second) => (scoreOf(second) > scoreOf(first) ? second : first));
  return moves.find(({ name }) => name === named) ?? best;
}

/**
 * The best move that can still be made, and two lines that say so. Null while the player is to find it alone.
 * @returns {{ name?: string, text: string } | null}
 */
export function currentAdvice() {
  const [position, { draft }] = [shownPosition(), state];
  if (!state.hints && !state.showsSolution && !isStudying()) return null;
  if (!draft.isPlaced) {
    const name = position.best.move;
    return { name, text: verdictText(position) + (name ? `\nBest move: ${name}` : "") };
  }
  const [move, withThisEll] = [bestAfter(withEmptyHand(draft)), bestAfter({ ...EMPTY_DRAFT, ell: draft.ell })];
  let rival = scoreOf(withThisEll) < scoreOf(position.best) ? "Another placement" : "No other placement";
  if (scoreOf(move) < scoreOf(withThisEll)) rival = "Another neutral move";
  const scope = draft.to.length > 0 ? "from here" : "with this L";
  // Neutral pieces are alike, so the move's own name may pair their squares otherwise than the player has.
  const done = withEmptyHand(draft);
  const [from, to] = [done.from.concat(without(move.from, done.from)), done.to.concat(without(move.to, done.to))];
  const name = [move.ell.join(""), ...to.map((square, at) => `${from[at]}-${square}`)].join(" ");
  return { name, text: `Best ${scope}: ${name}\n${ratingText(move)}. ${rival} does better.` };
}

export function startHints() {
  const position = shownPosition();
  if (state.hints && currentPhase() === "ell" && hintJob?.position !== position) ratePlacements(position);
}
