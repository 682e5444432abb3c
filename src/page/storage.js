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
