// Decides which game a visit, a link, a reload or Back should show.

import { byId, onClick, revealBoard, setText } from "./dom.js";
import { openLoaded } from "./game-actions.js";
import { reasonOf } from "./game.js";
import { addressFragment, readLink } from "./link.js";
import { openSaved, readSaved, returnToGame, saveGame, savedGame, savedGames } from "./saved-games.js";
import { restoreSetup } from "./setup.js";
import { onUpdate, showGame, state, update } from "./state.js";
import { readHistoryEntry } from "./storage.js";

/** @param {string} fragment */
function openLink(fragment) {
  try {
    openLoaded(readLink(fragment), fragment);
    revealBoard();
  } catch (error) {
    update({ linkMessage: { text: `This link cannot be opened: ${reasonOf(error)}`, fragment, isError: true } });
  }
}

/** @param {string} fragment */
function followLink(fragment) {
  if (fragment === "") return update({});
  const isOwnGame = !state.isFresh && !state.isPuzzle && [state.origin, addressFragment()].includes(fragment);
  if (!isOwnGame) return openLink(fragment);
  update({ linkMessage: { text: "This is your game from that link, as you left it.", fragment, isError: false } });
  revealBoard();
}

/** An entry that has been shown before holds its game, which may have moved on since. A new one may hold a link. */
function followHistory() {
  const saved = readSaved(readHistoryEntry());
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
  onClick("link-afresh", () => state.linkMessage && openLink(state.linkMessage.fragment));
  onClick("link-dismiss", () => update({ linkMessage: null }));
  onUpdate(renderLinkMessage);
  window.addEventListener("popstate", followHistory);
  window.addEventListener("storage", ({ newValue }) => readSaved(newValue)?.id === state.id && saveGame());

  // The browser would scroll a link that was opened before to wherever the page was left.
  history.scrollRestoration = "manual";

  const [entry, fragment] = [readSaved(readHistoryEntry()), location.hash];
  if (openSaved(entry, { own: entry?.own })) return restoreSetup();
  if (!savedGames().some((saved) => openSaved(saved, { own: saved.own }))) showGame();
  followLink(fragment);
}
