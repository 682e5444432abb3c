// Links and saved games from the second release (86f3ffe) must go on opening whole. Each line of tests/fixtures/page/
// was captured from that release's page, with what the page then showed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pageTest } from "./browser.js";

const captured = (name) =>
  readFileSync(new URL(`../fixtures/page/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

async function shownBy(player) {
  return {
    rules: await player.page.getByLabel("Rule set").inputValue(),
    board: await player.board(),
    mover: await player.text("#mover-name"),
    moves: await player.moves(),
    ply: await player.page.locator("#history .move:not(.ahead)").count(),
    phase: await player.page.locator("body").getAttribute("data-phase"),
    settings: await player.settings(),
  };
}

/** Leaves only these games in local storage, and visits the page again. */
async function visitWith(player, games) {
  const store = (entries) => {
    localStorage.clear();
    for (const { key, text } of entries) localStorage.setItem(key, text);
  };
  await player.page.evaluate(store, games);
  await player.visit("");
}

pageTest("released links open as they did", async (player) => {
  for (const { fragment, shows } of captured("links")) {
    await player.visit(fragment);
    assert.deepEqual(await shownBy(player), shows, fragment);
  }
});

pageTest("a visit opens each released saved game as it was left", async (player) => {
  for (const game of captured("saved-games")) {
    await visitWith(player, [game]);
    assert.deepEqual(await shownBy(player), game.shows, game.name);
  }
});

pageTest("released saved games are listed, and outlast a new game", async (player, page) => {
  const games = captured("saved-games").slice(0, 3);
  await visitWith(player, games);
  await player.press("New game");
  for (const { name, shows } of games) {
    await page.locator(".saved").last().click();
    assert.deepEqual(await shownBy(player), shows, name);
  }
});
