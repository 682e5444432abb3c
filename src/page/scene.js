// What the big board shows: the pieces, the move being made, and what a drag would do.

import { heldNeutral, placementsCovering } from "./draft.js";
import { drawDisc, drawEll, drawPieces, drawTrails } from "./picture.js";
import { piecesAfter, piecesOf } from "./pieces.js";
import { setupPieces } from "./setup.js";
import { squaresIn } from "./squares.js";
import { shownGame, shownPosition, state } from "./state.js";
import { canPutDown, slidEll } from "./turn-actions.js";

/** @import { Pieces } from "./pieces.js" */
/** @import { Steps } from "./ratings.js" */

/** @returns {Pieces} */
export function shownPieces() {
  if (state.setup) return setupPieces(state.setup);
  return state.draft.isPlaced ? piecesAfter(shownPosition(), state.draft) : piecesOf(shownPosition());
}

/** @returns {SVGElement[]} */
export function drawScene() {
  const [{ draft }, pieces, position] = [state, shownPieces(), shownPosition()];
  const held = heldNeutral(draft);
  if (draft.isPlaced) return [...drawPieces(pieces, draft), ...(held ? [drawDisc(held, "held")] : [])];
  const slid = slidEll();
  if (!slid && draft.ell.length === 0) {
    const { played, ply } = shownGame();
    return drawPieces(pieces, state.setup ? undefined : played[ply - 1]);
  }
  const { side } = position;
  const endings = placementsCovering(position, slid ?? draft.ell);
  return [
    drawEll(pieces[side], `${side} lifted`),
    ...(endings.length === 1 ? [drawEll(squaresIn(endings[0]), `${side} ghost`)] : []),
    ...drawPieces({ ...pieces, [side]: slid ?? draft.ell }),
  ];
}

/**
 * Sketches steps without taking them.
 * @param {Steps} steps
 * @returns {SVGElement[]}
 */
export function drawSketch(steps) {
  if (!state.draft.isPlaced) return [drawEll(steps.ell, `${shownPosition().side} ghost`)];
  return [...drawTrails(steps), ...steps.to.map((square) => drawDisc(square, "ghost"))];
}

/**
 * Where a neutral piece that is being dragged would land.
 * @returns {SVGElement[]}
 */
export function drawLanding() {
  const { drag, draft, setup } = state;
  if (drag?.carried !== "neutral" || !drag.over) return [];
  if (setup) return [drawDisc(drag.over, "ghost")];
  return draft.isPlaced && canPutDown(drag.over) ? drawSketch({ ...draft, to: [...draft.to, drag.over] }) : [];
}

/**
 * What follows the pointer, drawn where it was picked up.
 * @returns {SVGElement[]}
 */
export function drawCarried() {
  const { drag, setup } = state;
  if (!drag) return [];
  if (drag.carried === "neutral") return [drawDisc(drag.path[0], "")];
  const { side } = shownPosition();
  const isCarried = drag.carried === "ell" && (slidEll() || state.draft.ell.length < 4);
  return [drawEll(isCarried ? piecesOf(shownPosition())[side] : [drag.path[0]], setup?.brush ?? side)];
}
