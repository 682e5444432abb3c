// A rating as a label. Its sign and its words say all that its colour does.

import { html } from "./dom.js";
import { OUTCOME_NAMES } from "./wording.js";

/** @import { Rating } from "./ratings.js" */

const OUTCOME_SIGNS = { win: "▲", draw: "=", loss: "▼" };

/**
 * A small square has room for the sign and the number only.
 * @type {(words: string) => HTMLElement}
 */
const optionalWords = (words) => html("span", { class: "words" }, words);

/**
 * @param {Rating} rating
 * @returns {HTMLElement}
 */
export function drawBadge({ outcome, plies }) {
  const sign = html("span", { class: "sign", "aria-hidden": "true" }, OUTCOME_SIGNS[outcome]);
  const badge = html("span", { class: `badge ${outcome}` }, html("b", {}, sign, optionalWords(OUTCOME_NAMES[outcome])));
  const unit = optionalWords(plies === 1 ? " ply" : " plies");
  if (plies !== null) badge.append(" ", html("span", {}, optionalWords("in "), String(plies), unit));
  return badge;
}
