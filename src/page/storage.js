// The browser's storage, which may be denied or full. What it refuses is kept in memory until the page closes.

import { attempt } from "./game.js";

/** @param {() => Storage} open Even naming the storage throws where it is denied. */
function storingIn(open) {
  /** @type {Map<string, string>} */
  const refused = new Map();
  return {
    /** @type {(key: string) => string | null} */
    read: (key) => refused.get(key) ?? attempt(() => open().getItem(key)),
    /** @type {(key: string, text: string | null) => boolean} Null removes the key. False if it was refused. */
    write(key, text) {
      refused.delete(key);
      if (text === null) attempt(() => open().removeItem(key));
      else if (attempt(() => open().setItem(key, text)) === null) refused.set(key, text);
      return !refused.has(key);
    },
    keys: () => [...new Set([...(attempt(() => Object.keys(open())) ?? []), ...refused.keys()])],
  };
}

/** Shared by all tabs, and kept for later visits. */
export const lastingStorage = storingIn(() => localStorage);

/** For this tab alone. It survives a reload. */
export const tabStorage = storingIn(() => sessionStorage);

// The tab's entry in the browser's history. It holds the game, for a reload and for Back, and the address.
// Browsers limit how often an entry may be written: Safari throws past its limit, and Chrome ignores the call.

/** After a refused write: the entry as it stayed, a line end, and the text that it should hold. */
const REFUSED_KEY = "lgame.refused";
const RETRY_MS = 1000;

let retryTimer = 0;

/** @type {(fragment: string) => string} */
export const linkTo = (fragment) => location.href.split("#")[0] + fragment;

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
  const isStale = history.state !== text || location.hash !== fragment;
  if (isStale) attempt(() => history.replaceState(text, "", linkTo(fragment)));
  const isRefused = history.state !== text;
  tabStorage.write(REFUSED_KEY, isRefused ? entryAsItIs() + text : null);
  if (isRefused) retryTimer = window.setTimeout(writeHistoryEntry, RETRY_MS, text, fragment);
}
