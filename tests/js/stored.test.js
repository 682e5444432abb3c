// What released pages stored must go on opening whole. Each line of tests/fixtures/page/ was captured from such a page,
// with what it then showed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pageTest } from "./browser.js";

const captured = (...names) =>
  names
    .flatMap((name) => readFileSync(new URL(`../fixtures/page/${name}.jsonl`, import.meta.url), "utf8").trim().split("\n"))
    .map((line) => JSON.parse(line));

async function shownBy(player) {
  return {
    rules: await player.page.getByLabel("Rule set").inputValue(),
    board: await player.board(),
    mover: await player.text("#mover-name"),
    moves: await player.moves(),
    ply: await player.page.locator("#history .move:not(.ahead)").count(),
    // An accepted draw was a phase of its own.
    phase: (await player.text("#headline")) === "Draw" ? "drawn" : await player.page.getAttribute("body", "data-phase"),
    // After a game, and in a puzzle, the menus are for the next one.
    settings: await player.page.evaluate(() => ["level", "player", "hints"].map((key) => JSON.parse(history.state)[key])),
  };
}

/** Leaves only these entries in local storage, and visits the page again. */
async function visitWith(player, stored, fragment = "") {
  const store = (entries) => {
    localStorage.clear();
    for (const { key, text } of entries) localStorage.setItem(key, text);
  };
  await player.page.evaluate(store, stored);
  await player.visit(fragment);
}

pageTest("released links open as they did", async (player) => {
  for (const { fragment, shows } of captured("links", "links-0.1", "links-0.2")) {
    await visitWith(player, [], fragment);
    assert.deepEqual(await shownBy(player), shows, fragment);
  }
});

pageTest("a visit opens each released saved game as it was left", async (player) => {
  for (const game of captured("saved-games", "saved-games-0.1", "saved-games-0.2")) {
    await visitWith(player, [game]);
    assert.deepEqual(await shownBy(player), game.shows, game.name);
  }
});

pageTest("released saved games are listed, and outlast a new game", async (player, page) => {
  const games = captured("saved-games").slice(0, 3);
  await visitWith(player, games);
  await player.press("New game");
  for (const { name, key, shows } of games) {
    await page.locator(`.saved[data-key="${key.split(".")[2]}"]`).click();
    assert.deepEqual(await shownBy(player), shows, name);
  }
});

pageTest("released solved puzzles stay solved", async (player) => {
  const [{ rules, key, text, solved }] = captured("puzzle-progress-0.2");
  await visitWith(player, [{ key, text }], `#rules=${rules}`);
  await player.puzzle();
  assert.deepEqual(await player.solvedPuzzles(), solved);
});

pageTest("released puzzle progress means the same puzzles, of which those before the last shown are solved", async (player) => {
  for (const { rules, key, text, lastShown, puzzles } of captured("puzzle-progress-0.1")) {
    await visitWith(player, [{ key, text }], `#rules=${rules}`);
    assert.equal(await player.puzzle(), puzzles[lastShown - 1], rules);
    assert.deepEqual(await player.solvedPuzzles(), [...Array(lastShown).keys()].slice(1));
    assert.deepEqual((await player.allPuzzles()).map(([board]) => board), puzzles, rules);
  }
});
