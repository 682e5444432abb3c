// The tab's entry in the browser's history. It holds the game, for a reload and for Back, and the address.
// Browsers limit how often an entry may be written: Safari throws past its limit, and Chrome ignores the call.

import { tabStorage } from "./storage.js";

/** After a refused write: the entry as it stayed, a line end, and the text that it should hold. */
const REFUSED_KEY = "lgame.refused";
const RETRY_MS = 1000;

let retryTimer = 0;

const entryAsItIs = () => `${JSON.stringify([history.state, location.hash])}\n`;

/**
 * The newest text that was meant for this entry.
 * @returns {unknown}
 */
export function readHistoryEntry() {
  const [refused, entry] = [tabStorage.read(REFUSED_KEY), entryAsItIs()];
  return refused?.startsWith(entry) ? refused.slice(entry.length) : history.state;
}

/**
 * @param {string} text
 * @param {string} fragment
 */
export function writeHistoryEntry(text, fragment) {
  window.clearTimeout(retryTimer);
  try {
    if (history.state !== text || location.hash !== fragment) {
      history.replaceState(text, "", location.href.split("#")[0] + fragment);
    }
  } catch {
    // Handled below, with the refusals that throw nothing.
  }
  const isRefused = history.state !== text;
  tabStorage.write(REFUSED_KEY, isRefused ? entryAsItIs() + text : null);
  if (isRefused) retryTimer = window.setTimeout(writeHistoryEntry, RETRY_MS, text, fragment);
}
