// Rates the places of the L, each by the best move that starts with it.

import { placesOf } from "./draft.js";
import { betterOf, scoreOf } from "./ratings.js";
import { pacer } from "./search.js";
import { currentPhase, onUpdate, repaint, shownPosition, state } from "./state.js";

/** @import { Position, Rating } from "./ratings.js" */

/** @type {{ position: Position, ratings: Map<string, Rating> | null } | null} */
let hintJob = null;

/**
 * Null while hints are off or not ready.
 * @type {() => Map<string, Rating> | null}
 */
export const placeHints = () => (state.hints && hintJob?.position === shownPosition() ? hintJob.ratings : null);

/** @param {Position} position */
async function ratePlaces(position) {
  const job = (hintJob = { position, ratings: null });
  const [ratings, breathe] = [new Map(), pacer()];
  for (const place of placesOf(position)) {
    for (const move of position.table.movesAt(position.board, place)) {
      ratings.set(place, betterOf(ratings.get(place), move));
      if (scoreOf(move) === scoreOf(position.best)) break;
    }
    await breathe();
    if (hintJob !== job) return;
  }
  hintJob = { position, ratings };
  repaint();
}

export function mountHints() {
  onUpdate(() => {
    if (state.hints && currentPhase() === "ell" && hintJob?.position !== shownPosition()) ratePlaces(shownPosition());
  });
}
