// Starts the page, and decides which game a visit, a link, a reload or Back should show.

import { renderBoard } from "./board-view.js";
import { mountChoices } from "./choices-view.js";
import { mountControls } from "./controls.js";
import { byId, onClick, revealBoard, setText } from "./dom.js";
import { mountEarlierGames } from "./earlier-games.js";
import { changeRules, openLoaded, scheduleReply } from "./game-actions.js";
import { reasonOf } from "./game.js";
import { startHints } from "./hints.js";
import { mountKeyboard } from "./keyboard.js";
import { readLink } from "./link.js";
import { mountLoadAndShare } from "./load-share.js";
import { mountMoveList } from "./move-list.js";
import { mountNeverLose } from "./never-lose.js";
import { mountPointer } from "./pointer.js";
import { mountPuzzles } from "./puzzle.js";
import { mountRules } from "./rules-view.js";
import { openSaved, playedGameAt, readSaved, returnToGame, saveGame, savedGame, savedGames } from "./saved-games.js";
import { mountSetup, openSetup } from "./setup.js";
import { currentTable, onUpdate, showGame, state, update } from "./state.js";
import { renderStatus } from "./status-view.js";
import { readHistoryEntry, tabStorage } from "./storage.js";
import { TABLES } from "./tables.js";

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

// Each part attaches its listeners, and then the first game is opened.
onUpdate(saveGame);
// The controls come before the other views, which measure the panels that they reveal.
mountControls();
mountRules();
mountNeverLose();
mountPuzzles();
onUpdate(renderBoard);
mountPointer();
onUpdate(renderStatus);
mountChoices();
mountMoveList();
mountEarlierGames();
mountSetup();
mountLoadAndShare();
onUpdate(startHints);
mountKeyboard();
onUpdate(scheduleReply);

const [lookedAt, wasSettingUp] = JSON.parse(tabStorage.read(VIEW_KEY) ?? "[]");
onClick("link-afresh", () => followLink(state.message?.fragment ?? "", true));
onClick("dismiss", () => update({ message: null }));
onUpdate(renderMessage);
onUpdate(() => tabStorage.write(VIEW_KEY, JSON.stringify([state.home && currentTable().RULES.name, !!state.setup])));
window.addEventListener("popstate", followHistory);
window.addEventListener("storage", ({ newValue }) => readSaved(newValue)?.id === state.id && saveGame());

// The browser would scroll a link that was opened before to wherever the page was left.
history.scrollRestoration = "manual";

const [entry, visited] = [readSaved(readHistoryEntry()), location.hash];
if (openSaved(entry, { own: entry?.own })) {
  if (lookedAt) changeRules(TABLES.find(({ RULES }) => RULES.name === lookedAt) ?? currentTable());
  if (wasSettingUp) openSetup();
} else {
  if (!savedGames("at").some((saved) => openSaved(saved, { own: saved.own }))) showGame();
  followLink(visited);
}
