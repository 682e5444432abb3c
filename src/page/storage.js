// The browser's storage, which may be denied or full. What it refuses is kept in memory until the page closes.

/**
 * @typedef {object} Storing
 * @property {(key: string) => string | null} read
 * @property {(key: string, text: string | null) => void} write Null removes the key.
 * @property {() => string[]} keys
 */

/**
 * @param {() => Storage} open Even naming the storage throws where it is denied.
 * @returns {Storing}
 */
function storingIn(open) {
  /** @type {Map<string, string>} */
  const refused = new Map();
  /** @type {<T>(use: (storage: Storage) => T) => T | null} */
  const attempt = (use) => {
    try {
      return use(open());
    } catch {
      return null;
    }
  };
  return {
    read: (key) => refused.get(key) ?? attempt((storage) => storage.getItem(key)),
    write(key, text) {
      refused.delete(key);
      if (text === null) attempt((storage) => storage.removeItem(key));
      else if (attempt((storage) => storage.setItem(key, text)) === null) refused.set(key, text);
    },
    keys: () => [...new Set([...(attempt(Object.keys) ?? []), ...refused.keys()])],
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
