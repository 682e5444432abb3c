// A rating as a label. Its sign and its words say all that its colour does.

import { html } from "./dom.js";
import { OUTCOME_NAMES, pliesText } from "./wording.js";

/** @import { Rating } from "./ratings.js" */

const OUTCOME_SIGNS = { win: "▲", draw: "=", loss: "▼" };

/**
 * @param {Rating} rating
 * @returns {HTMLElement}
 */
export function drawBadge({ outcome, plies }) {
  const sign = html("span", { class: "sign", "aria-hidden": "true" }, OUTCOME_SIGNS[outcome]);
  const distance = plies === null ? [] : [" ", html("span", { class: "distance" }, `in ${pliesText(plies)}`)];
  return html("span", { class: `badge ${outcome}` }, html("b", {}, sign, OUTCOME_NAMES[outcome]), ...distance);
}
