// Decides which game a visit, a link, a reload or Back should show.

import { byId, onClick, revealBoard, setText } from "./dom.js";
import { changeRules, openLoaded } from "./game-actions.js";
import { reasonOf } from "./game.js";
import { readLink } from "./link.js";
import { openSaved, playedGameAt, readSaved, returnToGame, saveGame, savedGame, savedGames } from "./saved-games.js";
import { openSetup } from "./setup.js";
import { currentTable, onUpdate, showGame, state, update } from "./state.js";
import { readHistoryEntry, tabStorage } from "./storage.js";
import { findTable } from "./tables.js";

/** For a reload: the rules of a look, and whether a set-up is open. */
const VIEW_KEY = "lgame.view";

/**
 * Opens the player's own game, with its opponent, if the link is its address or it grew from the link.
 * @param {string} fragment
 * @param {boolean} [isAfresh]
 */
function followLink(fragment, isAfresh) {
  if (fragment === "") return update({});
  try {
    const loaded = readLink(fragment);
    const own = playedGameAt(loaded.game, fragment);
    const message = { text: "This is your game from that link, as you left it.", fragment };
    if (!own || isAfresh || loaded.isPuzzle) openLoaded(loaded, { origin: fragment });
    else returnToGame(own.id, { message, news: "" });
    revealBoard();
  } catch (error) {
    update({ message: { text: `This link cannot be opened: ${reasonOf(error)}`, fragment, isError: true } });
  }
}

/** An entry that has been shown before holds its game, which may have moved on since. A new one may hold a link. */
function followHistory() {
  const saved = readSaved(readHistoryEntry());
  if (!saved) followLink(location.hash);
  else if (saved.id === state.id) update({ message: null });
  else if (savedGame(saved.id)) returnToGame(saved.id);
  else openSaved(saved);
}

function renderMessage() {
  const { message } = state;
  byId("message", HTMLElement).dataset.kind = message ? (message.isError ? "error" : "note") : "";
  setText("message-text", message?.text ?? "");
  byId("link-afresh", HTMLElement).hidden = !message?.fragment || !!message.isError;
  byId("dismiss", HTMLElement).hidden = !message;
}

/** Paints the page for the first time, so it must be mounted last. */
export function mountAddress() {
  const [lookedAt, wasSettingUp] = JSON.parse(tabStorage.read(VIEW_KEY) ?? "[]");
  onClick("link-afresh", () => followLink(state.message?.fragment ?? "", true));
  onClick("dismiss", () => update({ message: null }));
  onUpdate(renderMessage);
  onUpdate(() => tabStorage.write(VIEW_KEY, JSON.stringify([state.home && currentTable().RULES.name, !!state.setup])));
  window.addEventListener("popstate", followHistory);
  window.addEventListener("storage", ({ newValue }) => readSaved(newValue)?.id === state.id && saveGame());

  // The browser would scroll a link that was opened before to wherever the page was left.
  history.scrollRestoration = "manual";

  const [entry, fragment] = [readSaved(readHistoryEntry()), location.hash];
  if (openSaved(entry, { own: entry?.own })) {
    if (lookedAt) changeRules(findTable(lookedAt) ?? currentTable());
    return wasSettingUp ? openSetup() : undefined;
  }
  if (!savedGames("at").some((saved) => openSaved(saved, { own: saved.own }))) showGame();
  followLink(fragment);
}
