// A game is never lost: reloads, tabs, Back, links, and whatever replaces it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { PHONE, pageTest } from "./browser.js";
import { BINARY, LOST, OPENING, WON, WON_FRAGMENT, analyze, inWords, lgame, review, scratch } from "./cli.js";

const MOVES = ["c2d2d3d4", "a1a2a3b1", "b4c2c3c4"];
const SETTINGS = ["none", "blue", true];

async function playSome(player, moves = MOVES) {
  await player.chooseOpponent("none");
  await player.page.getByLabel("Hints").check();
  for (const move of moves) await player.play(move);
}

async function assertKept(player, moves = MOVES) {
  assert.deepEqual([await player.moves(), await player.settings()], [moves, SETTINGS]);
}

pageTest("the game, its undone moves and its settings survive a reload and a closed tab", async (player, page) => {
  await playSome(player);
  await player.press("Undo");
  const board = await player.board();
  await page.reload();
  await assertKept(player);
  await page.close();
  const later = await player.openTab();
  await assertKept(later);
  assert.equal(await later.board(), board);
});

pageTest("a reply that was due is played after a reload", async (player, page) => {
  await player.play(MOVES[0]);
  await page.reload();
  await player.awaitPly(2);
  assert.equal((await player.moves())[0], MOVES[0]);
});

pageTest("a link does not override the game that grew from it, but can be opened afresh", async (player, page) => {
  await player.visit(WON_FRAGMENT);
  await playSome(player, ["a2b2c2c3 a1-a3"]);
  await page.reload();
  await assertKept(player, ["a2b2c2c3 a1-a3"]);
  await page.close();
  const later = await player.openTab(WON_FRAGMENT);
  await assertKept(later, ["a2b2c2c3 a1-a3"]);
  await later.press("Open the link afresh");
  assert.deepEqual([await later.board(), await later.moves()], [WON, []]);
});

pageTest("two tabs that share a game part ways, and both games outlive them", async (first, page) => {
  await playSome(first, MOVES.slice(0, 2));
  const second = await first.openTab();
  await second.press("Undo");
  await second.play("a1a2a3b3");
  await first.play(MOVES[2]);
  for (const tab of [first, second]) await tab.page.reload();
  await assertKept(first);
  await assertKept(second, [MOVES[0], "a1a2a3b3"]);
  await Promise.all([page.close(), second.page.close()]);
  const later = await first.openTab();
  await assertKept(later);
  await later.press("Unfinished, 2 moves");
  await assertKept(later, [MOVES[0], "a1a2a3b3"]);
});

pageTest("a tab that stays idle keeps its game, though another plays on in it", async (first, page) => {
  await playSome(first);
  const second = await first.openTab();
  await second.press("Undo");
  await second.press("Undo");
  await second.play("a1a2a3b3");
  await second.page.getByRole("button", { name: "Unfinished, 3 moves" }).waitFor();
  await page.close();
  await second.press("Unfinished, 3 moves");
  await assertKept(second);
});

const REFUSALS = {
  denied: () => Object.defineProperty(window, "localStorage", { get: () => document.createElement("<") }),
  full: () => (Storage.prototype.setItem = () => document.createElement("<")),
};

for (const [how, refuse] of Object.entries(REFUSALS)) {
  pageTest(`with storage ${how}, the last game can be returned to, and a reload keeps the game`, async (player, page) => {
    await page.addInitScript(refuse);
    await page.reload();
    await playSome(player, MOVES.slice(0, 1));
    assert.match(await player.text("#message-text"), /storage is full or denied/);
    for (const move of MOVES.slice(1)) await player.play(move);
    await player.press("New game");
    await player.press("Back to the last game");
    await page.reload();
    await assertKept(player);
  });
}

// As it was first written. Later pages must go on opening it.
const SAVED = {
  ...{ id: "first", at: 1, previous: "", origin: "", isFresh: false, isPuzzle: false },
  ...{ level: "none", player: "blue", hints: true, own: { level: "none", player: "blue", hints: true } },
  ...{
    rules: "classic",
    board: OPENING,
    side: "blue",
    moves: MOVES,
    ply: 3,
    countFrom: 0,
    drawnAt: null,
    studiedTo: -1,
  },
};

pageTest("damaged games in storage are passed over, and a sound one is opened", async (player, page) => {
  const damages = [
    { moves: ["a1"] },
    { moves: "abc" },
    { board: "?" },
    { ply: 4 },
    { level: "x" },
    { own: 1 },
    { rules: 5 },
    { declinedAt: "1" },
    { comments: [1] },
  ];
  const damaged = damages.map((damage, n) => JSON.stringify({ ...SAVED, id: `bad${n}`, at: 2, ...damage }));
  const store = ([sound, texts]) => {
    localStorage.clear();
    localStorage.setItem("lgame.game.first", sound);
    texts.forEach((text, n) => localStorage.setItem(`lgame.game.bad${n}`, text));
  };
  const tooLate = JSON.stringify({ ...SAVED, id: "late", at: 1e18 });
  await page.evaluate(store, [JSON.stringify(SAVED), [...damaged, tooLate, "{", "null", "[]", ""]]);
  await page.close();
  await assertKept(await player.openTab());
});

const REPLACEMENTS = {
  "New game": (player) => player.press("New game"),
  Puzzle: (player) => player.puzzle(),
  "loaded text": (player) => player.load(WON),
  "a pasted link": (player) => player.followLink(WON_FRAGMENT),
  async "a set-up"(player) {
    await player.press("Set up");
    await player.press("Play from here");
  },
};

pageTest("whatever replaces a game offers the way back, which Undo does not take", async (player, page) => {
  await playSome(player);
  for (const [what, replace] of Object.entries(REPLACEMENTS)) {
    await replace(player);
    assert.deepEqual(await player.moves(), [], what);
    await page.reload();
    assert.ok(await page.locator("#undo").isDisabled(), what);
    await player.press("Back to the last game");
    await assertKept(player);
  }
  await player.load(`board: ${WON}\na2b2c2c3 a1-a3`);
  await player.press("Back to the last game");
  await assertKept(player);
});

pageTest("playing on from an early move keeps the moves that it leaves", async (player) => {
  await playSome(player);
  for (let ply = 0; ply < 3; ply++) await player.press("Undo");
  await player.play("b4c4d3d4");
  await player.press("Unfinished, 3 moves");
  await assertKept(player);
});

pageTest("earlier games show their board, opponent and result, and Undo loses no finished one", async (player, page) => {
  await player.play(analyze(OPENING).moves.at(-1).move);
  await player.awaitPly(2);
  const [moves, orange] = [await player.moves(), await page.locator("#pieces .orange").getAttribute("d")];
  await player.press("Undo");
  await player.play(analyze(OPENING).moves[0].move);
  assert.equal(await page.locator(".saved .orange").getAttribute("d"), orange);
  await player.press("You lost, 2 moves Classic, against Medium");
  assert.deepEqual([await player.moves(), await player.text("#headline")], [moves, "You lost"]);
});

pageTest("the address of a shared game follows each step", async (player) => {
  await player.visit(`#moves=${MOVES.join("-")}`);
  await player.press("Previous");
  const [board, other] = [await player.board(), await player.openTab(await player.address)];
  await other.awaitPly(2);
  assert.deepEqual([await other.board(), await other.moves()], [board, MOVES]);
});

pageTest("after Back and Forward the address is a link to what is shown", async (player, page) => {
  await player.visit(WON_FRAGMENT);
  await player.followLink("#rules=sudden");
  await page.goBack();
  await page.getByText("Back in an earlier game").waitFor();
  assert.deepEqual([await player.board(), await player.address], [WON, WON_FRAGMENT]);
  await playSome(player, ["a2b2c2c3 a1-a3"]);
  await page.goForward();
  await page.getByText("Rules: Sudden death").waitFor();
  assert.equal(await player.address, "#v=2&rules=sudden&turn=blue&board=xmme-eome-eome-eoox");
  await page.goBack();
  await player.awaitPly(1);
  assert.equal(await player.address, WON_FRAGMENT.replace("&board", "&ply=1&moves=a2b2c2c3a1a3&board"));
});

const HISTORY_LIMITS = {
  "throws, as Safari does": () => (history.replaceState = () => document.createElement("<")),
  "is ignored, as in Chrome": () => (history.replaceState = () => {}),
};

for (const [how, refuse] of Object.entries(HISTORY_LIMITS)) {
  pageTest(`when a history write ${how}, a reload still shows the newest position`, async (player, page) => {
    await playSome(player, MOVES.slice(0, 1));
    await page.evaluate(refuse);
    for (const move of MOVES.slice(1)) await player.play(move);
    await page.reload();
    await assertKept(player);
    await page.evaluate(refuse);
    await player.load(WON);
    await page.reload();
    assert.equal(await player.board(), WON);
  });
}

pageTest("Back and Forward return to each game as it was left", async (player, page) => {
  await playSome(player);
  await page.goto("about:blank");
  await page.goBack();
  await assertKept(player);
  await player.followLink(WON_FRAGMENT);
  await player.play("a2b2c2c3 a1-a3");
  await page.goBack();
  await player.awaitPly(3);
  await assertKept(player);
  await page.goForward();
  await player.awaitPly(1);
  assert.equal(await player.board(), LOST);
});

pageTest(
  "a bad link leaves the game alone, and its message is in view until the next move",
  async (player, page) => {
    await playSome(player, MOVES.slice(0, 2));
    await page.getByText("Earlier games").scrollIntoViewIfNeeded();
    for (const follow of [() => player.followLink("#board=mmmm"), () => player.visit("#board=mmm")]) {
      await follow();
      await assertKept(player, MOVES.slice(0, 2));
      assert.match(await player.text("#message-text"), /^This link cannot be opened/);
      assert.ok(await player.sees("#message-text"));
    }
    await player.play(MOVES[2]);
    assert.equal(await player.text("#message-text"), "");
    assert.match(await player.address, /&ply=3&/);
  },
  PHONE,
);

pageTest("a game goes out as a link and a record, and whoever opens it steps through its ratings", async (player) => {
  await player.visit("#board=eooo-moex-mmme-xeee&turn=orange");
  await playSome(player, ["a2b2c2c3 a1-a3", "b1c1d1d2 d3-b3", "b2c2c3c4"]);
  const [link, record] = [await player.copy("Copy game link"), await player.copy("Copy game record")];
  const fragment = WON_FRAGMENT.replace("blue", "orange&ply=3&moves=a2b2c2c3a1a3-b1c1d1d2d3b3-b2c2c3c4");
  assert.equal(new URL(link).hash, fragment);
  const { board, moves } = review(record);
  assert.equal(board, WON);
  await player.press("New game");
  await player.page.evaluate(() => localStorage.clear());
  await player.chooseOpponent("perfect");
  await player.page.getByLabel("Hints").uncheck();
  for (const open of [() => player.visit(fragment), () => player.load(record), () => player.load(link)]) {
    await open();
    assert.deepEqual(
      await player.rated("#history"),
      moves.map((move) => [move.move, inWords(move)]),
    );
    for (const move of moves.toReversed()) {
      assert.equal(await player.board(), move.next);
      assert.ok((await player.text("#detail")).includes(`${move.move}: ${inWords(move)}`));
      await player.press("Undo");
    }
    assert.equal(await player.text("#headline"), "Orange to move");
    assert.match(await player.text("#verdict"), /Orange wins in 5 plies/);
  }
});

pageTest("a resigned game keeps its result, level and comments, and a bad record stays text", async (player, page) => {
  const file = scratch("saved.txt");
  lgame(["play", "--level", "hard"], `${MOVES[0]}\nresign\nsave ${file}\nquit\n`);
  const record = readFileSync(file, "utf8").replace(MOVES[0], "$& ; my <b>idea");
  const played = review(record).moves.map(({ move }) => move);
  await player.load(record);
  await page.reload();
  assert.deepEqual([await player.moves(), await player.status()], [played, ["Orange wins", "Blue resigned."]]);
  assert.match(await player.text("#history-card"), /level: hard.*my <b>idea/s);
  assert.equal(await player.copy("Copy game record"), record);
  const link = await player.copy("Copy game link");
  await player.press("Play on from here");
  assert.equal(await player.copy("Copy game record"), record.replace("; result: # resigned\n", ""));
  await player.load(link);
  assert.deepEqual(await player.status(), ["Orange wins", "Blue resigned."]);
  await player.load("rules: <img src=x>");
  assert.match(await player.text("#text-error"), /line 1: .*“<img src=x>”/);
  assert.equal(await page.locator("#text-error *").count(), 0);
  assert.deepEqual(await player.moves(), played);
});

pageTest("the records of `match --save` and `beat` are loaded, comments and all", async (player) => {
  const folder = scratch("match");
  lgame(["match", "easy", "perfect", "--games", "2", "--seed", "1", "--save", folder]);
  const records = readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, "utf8"));
  records.push(spawnSync(BINARY, ["beat", "easy"], { encoding: "utf8" }).stdout);
  assert.equal(records.length, 3);
  for (const record of records) {
    await player.load(record);
    const { moves } = review(record);
    assert.ok(record.includes(";") && moves.length > 0, record);
    assert.deepEqual(
      await player.rated("#history"),
      moves.map((move) => [move.move, inWords(move)]),
    );
    assert.equal(await player.copy("Copy game record"), record);
  }
});
