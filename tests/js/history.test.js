// A game owns its rules, its players and its result, and a finished one can be learnt from.

import assert from "node:assert/strict";
import { PHONE, pageTest } from "./browser.js";
import { CYCLE, OPENING, WON, WON_FRAGMENT, analyze } from "./cli.js";
import { changesOfRules, cutLinks } from "./every-engine.js";

for (const check of [changesOfRules, cutLinks]) {
  pageTest(`${check.name}, as in the other engines`, async (player, page) => {
    await player.visit(WON_FRAGMENT);
    const evaluate = (script, ...args) => page.evaluate(`(${script})(...${JSON.stringify(args)})`);
    await check({ evaluate, goto: (url) => page.goto(url), reload: () => page.reload() }, player.url);
  });
}

/** Plays the worst move, to which every level but Easy has the winning reply. */
async function blunder(player) {
  const [ply, worst] = [(await player.moves()).length, analyze(await player.board()).moves.at(-1).move];
  await player.play(worst);
  await player.awaitPly(ply + 2);
  return worst;
}

pageTest("after a game the menus set up the next one", async (player, page) => {
  await blunder(player);
  await page.getByLabel("You play").selectOption("orange");
  await player.chooseOpponent("perfect");
  await page.reload();
  assert.equal(await player.text("#headline"), "You lost");
  await player.press("New game");
  assert.deepEqual(await player.settings(), ["perfect", "orange", false]);
  await player.press("You lost, 2 moves Classic, against Medium");
  await player.load(CYCLE[0]);
  const onScreen = await player.settings();
  await player.press("New game");
  assert.deepEqual(await player.settings(), onScreen);
});

pageTest("a game's address opens it with its players, whichever game was the last", async (player, page) => {
  await player.chooseOpponent("hard");
  await page.getByLabel("You play").selectOption("orange");
  await player.awaitPly(1);
  for (const isLast of [true, false]) {
    if (!isLast) await player.play(analyze(await player.board()).moves[0].move).then(() => player.awaitPly(3));
    const [address, moves] = [await player.address, await player.moves()];
    if (!isLast) await player.load(WON);
    const tab = await player.openTab(address);
    assert.deepEqual([await tab.moves(), await tab.settings()], [moves, ["hard", "orange", false]]);
    assert.equal(await tab.text("#verdict"), "");
    await tab.page.close();
  }
});

pageTest("the game is copied, and not the main line or the look that is shown", async (player) => {
  await player.load(CYCLE[0]);
  const copies = async () => [await player.copy("Copy game record"), await player.copy("Copy game link")];
  const game = await copies();
  await player.press("Main line");
  assert.deepEqual(await copies(), game);
  await player.chooseRules("sudden");
  assert.deepEqual(await copies(), game);
});

pageTest(
  "each mistake of a lost game is shown and tried again, and the game stays as it was",
  async (player, page) => {
    await player.chooseOpponent("perfect");
    await player.load(WON);
    await player.play("a2b2c2c3");
    await player.awaitPly(2);
    const [before, worst] = [await player.board(), await blunder(player)];
    const [lost] = await player.savedGames();

    await player.press("Learn from 2 mistakes");
    const prompt = "Mistake 1 of 2: a2b2c2c3, in red, only draws. Find a better move.";
    assert.deepEqual([await player.board(), await player.status()], [WON, ["Move 1 gave up the win", prompt]]);
    assert.equal(await player.squaresInside("#mistake-steps .outline"), "a2b2c2c3");
    assert.ok((await player.sees("#solution")) && (await player.sees("#undo")));
    await player.play(analyze(WON).moves[1].move);
    assert.deepEqual(await player.status(), ["That is not the one", "This move only draws."]);
    await player.press("Show a better move");
    assert.deepEqual([await player.board(), await page.locator("#best-steps *").count()], [WON, 2]);
    await player.play("a2b2c2c3 a1-a3");
    assert.equal(await player.text("#headline"), "That holds the win!");

    await player.press("Next mistake");
    await page.reload();
    assert.deepEqual([await player.board(), await player.text("#headline")], [before, "Move 3 gave up the draw"]);
    assert.equal(await player.text("#detail .unbroken"), worst.slice(9), "no move breaks at its hyphen");
    assert.ok(await page.locator("#next-puzzle").isDisabled());
    await player.play(analyze(before).moves.findLast(({ outcome }) => outcome === "draw").move);
    await player.awaitPly(2);
    assert.equal(await player.text("#headline"), "That holds the draw!");
    await player.play(analyze(await player.board()).moves[0].move);
    assert.deepEqual((await player.savedGames()).find(({ id }) => id === lost.id), lost);
    await player.press("Back to the game");
    assert.equal(await player.text("#headline"), "You lost");
    assert.match(await player.text(".saved"), /a second try at move 3/);
  },
  PHONE,
);

pageTest("1,000 played games are kept, the latest first, and only another pushes one out", async (player, page) => {
  await player.chooseOpponent("none");
  await player.play(CYCLE[0]);
  await page.evaluate(() => {
    const game = JSON.parse(history.state);
    for (let at = 1; at < 1000; at++) {
      // A comment of its own keeps each from being listed as a copy.
      const older = { ...game, id: `g${at}`, at, playedAt: at, comments: { 0: `; ${at}` } };
      localStorage.setItem(`lgame.game.g${at}`, JSON.stringify(older));
    }
  });
  const played = async () => (await player.savedGames()).filter(({ moves }) => moves.length > 0).map(({ id }) => id);
  for (const board of [WON, OPENING, WON]) await player.load(board);
  await player.press("New game");
  assert.deepEqual([(await played()).length, await player.text("#message-text")], [1000, ""]);
  await player.play(CYCLE[0]);
  assert.deepEqual([(await played()).length, (await played()).includes("g1")], [1000, false]);
  assert.match(await player.text("#message-text"), /oldest game was deleted/);
  await player.press("Dismiss");
  await player.press("Show older games");
  const listed = await page.locator('.saved[data-key^="g9"]').evaluateAll((all) => all.map(({ dataset }) => dataset.key));
  assert.deepEqual([await page.locator(".saved").count(), listed.slice(0, 2)], [50, ["g999", "g998"]]);
});

/** Runs in the page, and presses what a player could. Throws at a fault, or gives the number of finished games. */
function actAtRandom(seed) {
  const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const pick = (selector) => {
    const isUsable = (part) => part.offsetParent && !part.disabled && !part.ariaDisabled;
    const usable = [...document.querySelectorAll(selector)].filter(isUsable);
    return usable[random(usable.length)];
  };
  // The computer replies only when the test says so, and its choices follow the seed.
  let reply = null;
  window.setTimeout = (action, ms) => void (ms === 650 && (reply = action));
  Math.random = () => random(2 ** 30) / 2 ** 30;
  // A browser complains of so many changes of address.
  history.replaceState = () => {};

  /** Gives the menu that it changed, if any. */
  function act() {
    const [due, choice, menu] = [reply, pick("#choices:not(.waiting) .choice"), pick("select")];
    reply = null;
    if (due && random(5) > 0) return due();
    if (choice && random(4) > 0) return choice.click();
    if (random(2) > 0) return pick("button:not(.square, .choice, .copying *), #hints").click();
    menu.selectedIndex = random(menu.length);
    menu.dispatchEvent(new Event("change", { bubbles: true }));
    return menu.id;
  }
  const stored = () => Object.keys(localStorage).filter((key) => key.startsWith("lgame.game."));
  const read = () => stored().map((key) => JSON.parse(localStorage[key])).sort((one, other) => other.at - one.at);
  const lineOf = ({ rules, board, side }, moves) => [rules, board, side, ...moves, ""].join();
  const keyOf = (game) => JSON.stringify([game.id, lineOf(game, game.moves), game.comments, game.level, game.player]);

  const finished = new Set();
  for (let step = 0; step < 300; step++) {
    const [before, menu, after] = [read(), act(), read()];
    const check = (holds, fault) => {
      if (!holds) throw new Error(`step ${step} ${fault}: ${JSON.stringify(after[0])}`);
    };
    const [game, keys] = [after[0], after.map(keyOf)];
    check([...finished].every((key) => keys.includes(key)), "changed a finished game");
    const grewFrom = (known) => lineOf(known, known.moves).startsWith(lineOf(game, game.moves.slice(0, -1)));
    check(game.moves.length <= 1 || before.some(grewFrom), "saved moves that nobody made");
    const wasUntouched = before[0].moves.length === 0 && before[0].studiedTo < 0;
    check(!menu || menu === "puzzle-menu" || wasUntouched || game.id === before[0].id, "saved a game from a menu");
    check(!/, 0 moves/.test(document.getElementById("earlier-games").textContent), "listed a result without moves");
    const isShown = document.getElementById("rule-set").value === game.rules;
    if (document.body.dataset.phase === "over" && isShown && !game.isFresh && !game.review) finished.add(keys[0]);
  }
  return finished.size;
}

pageTest("no random action changes a finished game, or saves one that nobody played", async (player, page) => {
  let finished = 0;
  for (const seed of [1, 2, 3]) {
    await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    await player.visit("");
    finished += await page.evaluate(actAtRandom, seed);
  }
  assert.ok(finished >= 5, `only ${finished} games were finished`);
});
