// Every way to take the current step of the turn, as small boards. With hints they are rated and ranked.

import { previewSteps } from "./board-view.js";
import { byId, fillList, html, onClick, revealBoard, setText } from "./dom.js";
import { EMPTY_DRAFT, moveSoFar, nextShifts, placementsOf, withEmptyHand } from "./draft.js";
import { scoreOf } from "./game.js";
import { currentAdvice, placementHints } from "./hints.js";
import { isTeaching, safeMoves } from "./never-lose.js";
import { drawBadge, drawPieces, drawThumbnail } from "./picture.js";
import { includesAll, piecesAfter, squaresIn } from "./squares.js";
import { currentPhase, isPlayersTurn, onUpdate, shownPosition, state } from "./state.js";
import { setDraft, skipNeutral } from "./turn-actions.js";

/** @import { Draft } from "./draft.js" */
/** @import { Position, Rating } from "./game.js" */

/** @typedef {{ draft: Draft, rating: Rating | undefined, caption: string }} Choice */

/** A large board has hundreds of choices. Once a square is picked on the big board, at most this many fit. */
const MOST_CHOICES = 56;
const SKIP_CAPTION = "skip";

/** @type {(position: Position) => Choice[]} */
const ellChoices = (position) =>
  placementsOf(position).map((placement) => ({
    draft: { ...EMPTY_DRAFT, ell: squaresIn(placement), isPlaced: true },
    rating: placementHints()?.get(placement),
    caption: placement,
  }));

/**
 * @param {Position} position
 * @returns {Choice[]}
 */
function neutralChoices(position) {
  const done = withEmptyHand(state.draft);
  const skipping = moveSoFar(position, done);
  const shifts = [...nextShifts(position, state.draft)].map(([caption, rating]) => {
    const [from, to] = squaresIn(caption);
    return { draft: { ...done, from: [...done.from, from], to: [...done.to, to] }, rating, caption };
  });
  return skipping ? [{ draft: done, rating: skipping, caption: SKIP_CAPTION }, ...shifts] : shifts;
}

/** @type {(choice: Choice) => boolean} */
const fitsDraft = ({ draft }) => includesAll(draft.ell, state.draft.ell) && includesAll(draft.from, state.draft.from);

/** @type {(choice: Choice) => boolean} */
const fitsRule = ({ draft, caption }) => safeMoves(draft).some(({ to }) => caption !== SKIP_CAPTION || to.length === 0);

/**
 * @param {Choice} choice
 * @returns {HTMLElement}
 */
function drawChoice(choice) {
  const [{ draft, rating, caption }, position] = [choice, shownPosition()];
  const button = html(
    "button",
    { type: "button", class: fitsDraft(choice) ? "choice" : "choice unlikely", "data-key": caption },
    drawThumbnail(position.table.RULES, drawPieces(piecesAfter(position, draft), draft)),
    html("code", {}, caption),
    ...(state.hints && rating ? [" ", drawBadge(rating)] : []),
  );
  if (fitsRule(choice)) button.append(html("span", { class: "tick", role: "img", "aria-label": "fits the rule" }, "✓"));
  button.addEventListener("click", () => {
    if (!isPlayersTurn()) return;
    if (caption === SKIP_CAPTION) skipNeutral();
    else setDraft(draft);
    revealBoard();
  });
  /** @type {(isShown: boolean) => void} */
  const preview = (isShown) => previewSteps(isShown && isPlayersTurn() ? draft : null);
  button.addEventListener("pointermove", ({ pointerType }) => preview(pointerType !== "touch"));
  button.addEventListener("focus", () => preview(button.matches(":focus-visible")));
  for (const type of ["pointerleave", "blur"]) button.addEventListener(type, () => preview(false));
  return button;
}

const choiceList = byId("choices", HTMLElement);
let unlistedCount = 0;

/** On a phone the small boards are one row that scrolls sideways. A button counts those beyond its right edge. */
function renderMoreChoices() {
  const edge = choiceList.getBoundingClientRect().right;
  const beyond = [...choiceList.children].filter((item) => item.getBoundingClientRect().right > edge + 1);
  const count = beyond.reduce((sum, item) => sum + (item.querySelector(".unlisted") ? unlistedCount : 1), 0);
  byId("more-choices", HTMLElement).hidden = count === 0;
  setText("more-choices", `${count} more ›`);
}

let listedGameId = "";

function renderChoices() {
  const [position, phase] = [shownPosition(), currentPhase()];
  // The last choices stay while the computer thinks, so that the page does not jump and the focus has somewhere to be.
  choiceList.classList.toggle("waiting", phase === "thinking");
  if (phase === "thinking" && listedGameId === state.id) return;
  listedGameId = state.id;

  const all = isPlayersTurn() ? (phase === "neutral" ? neutralChoices : ellChoices)(position) : [];
  /** @type {(choice: Choice) => number} */
  const rank = ({ rating }) => (state.hints && rating ? scoreOf(rating) : 0);
  const listed = all.length > MOST_CHOICES ? all.filter(fitsDraft) : all;
  listed.sort((first, second) => rank(second) - rank(first) || Number(fitsRule(second)) - Number(fitsRule(first)));
  const shown = listed.slice(0, MOST_CHOICES);
  const title = phase === "neutral" ? "Moves for a neutral piece" : "Placements of the L";
  const isRating = phase === "ell" && state.hints && !placementHints();
  setText("choices-title", title + (isRating ? ", being rated…" : ""));
  choiceList.dataset.mover = position.side;
  unlistedCount = all.length - shown.length;
  const rest = html("p", { class: "unlisted" }, `${unlistedCount} more: pick a square`);
  fillList(choiceList, [...shown.map(drawChoice), ...(listed.length > shown.length ? [rest] : [])]);
  choiceList.scrollTo(0, 0);
  renderMoreChoices();
}

export function mountChoices() {
  onUpdate(() => setText("verdict", currentAdvice()?.text ?? ""));
  onUpdate(renderChoices, () => {
    const { id, draft, hints } = state;
    return [id, draft, hints, shownPosition(), currentPhase(), placementHints(), isTeaching()];
  });
  choiceList.addEventListener("scroll", renderMoreChoices);
  new ResizeObserver(renderMoreChoices).observe(choiceList);
  onClick("more-choices", () => choiceList.scrollBy({ left: choiceList.clientWidth * 0.7, behavior: "smooth" }));
}
