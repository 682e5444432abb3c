// Decides which game a visit, a link, a reload or Back should show.

import { byId, onClick, setText } from "./dom.js";
import { studyGame } from "./game-actions.js";
import { reasonOf } from "./game.js";
import { readFragment } from "./link.js";
import { openSaved, returnToGame, saveGame, savedGame } from "./saving.js";
import { readSaved, savedGames } from "./shelf.js";
import { onUpdate, showGame, state, update } from "./state.js";

/** @param {string} fragment */
function openLink(fragment) {
  try {
    studyGame(readFragment(fragment), fragment);
  } catch (error) {
    update({ linkMessage: { text: `This link cannot be opened: ${reasonOf(error)}`, fragment, isError: true } });
  }
}

/** @param {string} fragment */
function followLink(fragment) {
  if (fragment === "" || (fragment === state.origin && state.isFresh)) update({});
  else if (fragment !== state.origin) openLink(fragment);
  else update({ linkMessage: { text: "This is your game from that link, as you left it.", fragment, isError: false } });
}

/** An entry that has been shown before holds its game, which may have moved on since. A new one may hold a link. */
function followHistory() {
  const saved = readSaved(history.state);
  if (!saved) followLink(location.hash);
  else if (saved.id === state.id) update({ linkMessage: null });
  else if (savedGame(saved.id)) returnToGame(saved.id);
  else openSaved(saved);
}

function renderLinkMessage() {
  const { linkMessage } = state;
  byId("link-message", HTMLElement).dataset.kind = linkMessage ? (linkMessage.isError ? "error" : "note") : "";
  setText("link-error", linkMessage?.text ?? "");
  byId("link-afresh", HTMLElement).hidden = linkMessage?.isError !== false;
  byId("link-dismiss", HTMLElement).hidden = !linkMessage;
}

/** Paints the page for the first time, so it must be mounted last. */
export function mountAddress() {
  onClick("link-afresh", () => openLink(state.origin));
  onClick("link-dismiss", () => update({ linkMessage: null }));
  onUpdate(renderLinkMessage);
  window.addEventListener("popstate", followHistory);
  window.addEventListener("storage", ({ newValue }) => readSaved(newValue)?.id === state.id && saveGame());

  const [entry, fragment] = [readSaved(history.state), location.hash];
  if (openSaved(entry, { own: entry?.own })) return;
  if (!savedGames().some((saved) => openSaved(saved, { own: saved.own }))) showGame();
  followLink(fragment);
}
