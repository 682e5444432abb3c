// What the searches share. A position can have millions of moves, so each takes them a place of
// the L at a time, stops as early as it can, and lets the page breathe.

const SLICE_MS = 25;

/**
 * Gives a function to await often. It hands control to the browser when a slice of time is used
 * up, so a short search ends before the next paint.
 * @returns {() => Promise<void>}
 */
export function pacer() {
  let sliceEnd = performance.now() + SLICE_MS;
  return async () => {
    if (performance.now() < sliceEnd) return;
    await new Promise((resume) => setTimeout(resume));
    sliceEnd = performance.now() + SLICE_MS;
  };
}

/**
 * @template T
 * @param {readonly T[]} list
 * @returns {T}
 */
export function randomItem(list) {
  return list[Math.floor(Math.random() * list.length)];
}

/**
 * @template T
 * @param {readonly T[]} list
 * @returns {T[]}
 */
export function shuffled(list) {
  const keyed = list.map((item) => ({ item, key: Math.random() }));
  return keyed.sort((first, second) => first.key - second.key).map(({ item }) => item);
}
