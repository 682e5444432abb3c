// Rates the placements of the L, each by the best move that starts with it.

import { placementsOf } from "./draft.js";
import { betterOf, scoreOf } from "./ratings.js";
import { currentPhase, onUpdate, repaint, shownPosition, state } from "./state.js";

/** @import { Position, Rating } from "./ratings.js" */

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

export function mountHints() {
  onUpdate(() => {
    if (state.hints && currentPhase() === "ell" && hintJob?.position !== shownPosition())
      ratePlacements(shownPosition());
  });
}
