// The rule that never loses, as the page shows it on the board.

import assert from "node:assert/strict";
import { test } from "node:test";
import { safeMovesIn } from "../../src/page/never-lose.js";
import * as table from "../../tables/lgame.mjs";
import { pageTest, phone } from "./browser.js";
import { OPENING, canonical, images, list } from "./cli.js";

const EXCEPTION = ".x.*/x##*/.#**/.#..";

const boardsAllowed = (board) =>
  safeMovesIn({ table, board, side: "blue" }).map(({ ell, from, to }) => table.play(board, [ell, from, to].join(" ")));

test("no move that fits the rule ever loses, and from the opening one always fits", () => {
  const reached = new Set([OPENING, ...table.moves(OPENING).map(table.swap)].map(canonical));
  const left = new Set();
  for (const board of reached) {
    const allowed = boardsAllowed(board).map(table.swap).map(canonical);
    assert.ok(allowed.length > 0, board);
    for (const next of allowed.filter((one) => !left.has(one))) {
      left.add(next);
      assert.notEqual(table.probe(next).outcome, "win", board);
      for (const reply of table.moves(next)) reached.add(canonical(table.swap(reply)));
    }
  }
  assert.ok(reached.has(canonical(EXCEPTION)));
  assert.deepEqual(images(EXCEPTION).flatMap(boardsAllowed), images("...*/x#x*/.#**/##.."));
});

pageTest("the placements that fit the rule are ticked, on both kinds of board", async (player, page) => {
  await player.press("How never to lose");
  assert.deepEqual(await page.locator(".choice:has(.tick) code").allTextContents(), ["c2c3c4d4", "c2c3c4d2"]);
  assert.equal(await player.squaresMatching(":has(.tick)"), "c2c3c4d2d4");
  await player.click("d4");
  assert.equal(await player.squaresMatching(":has(.tick)"), "c2c3c4");
  await player.load(list("--plies", "2")[0]);
  assert.equal(await player.text("#detail"), "No placement fits the rule here.");
});

pageTest("with the L down, the board has its crosses, and says what is left to do", async (player, page) => {
  await player.press("How never to lose");
  for (const [board, ell, crosses, ticks, advice] of [
    [OPENING, "c2c3c4d4", "b4c1d2", "", /^No neutral piece is on a cross/],
    [OPENING, "c2d2d3d4", "", "", /^The long side lies along an edge/],
    [".##./.*#./.*#x/.**x", "c2c3c4d4", "b4c1d2", "d2", /^Move the neutral piece on d2 to a square without a cross/],
    [".x##/.*.#/.*.#/x**.", "c2c3c4d4", "b4c1d2", "b4", /^Move the neutral piece on b4/],
    ["***x/*#../.#../x##.", "b2b3c2d2", "", "", /^Three centre squares/],
    [".x../*##./*.#x/**#.", "c2c3c4d4", "b4c1d2", "", /^Two neutral pieces are on crosses/],
    [EXCEPTION, "a1b1b2b3", "", "b4", /^Now move b4 to c3/],
  ]) {
    await player.load(board);
    await player.click(ell);
    assert.equal(await player.squaresMatching('[aria-label*="cross"]'), crosses, board);
    assert.equal(await page.locator("#crosses *").count(), crosses.length / 2);
    assert.equal(await player.squaresMatching(":has(.tick)"), ticks, board);
    assert.match(await player.text("#detail"), advice);
    assert.equal(await page.locator("#skip.primary").count(), Number(/safe/.test(await player.text("#detail"))), board);
  }
});

for (const [where, options] of Object.entries({ desktop: {}, phone: phone(390, 664), "small phone": phone(320, 568) })) {
  pageTest(
    `on a ${where} the card's three steps stay in view with the board and Undo, in the player's colour`,
    async (player, page) => {
      await page.getByLabel("You play").selectOption("orange");
      await player.awaitPly(1);
      await player.press("How never to lose");
      for (const part of ["#headline", ".board", "#undo", "#never-lose ol"]) assert.ok(await player.sees(part), part);
      await page.reload();
      assert.equal(await page.locator("#never-lose li .ell.orange:visible").count(), 3);
      await player.chooseRules("sudden");
      assert.equal(await page.locator("#never-lose:visible, .tick").count(), 0, "the rule is for the classic game");
      await player.chooseRules("classic");
      await player.press("Close");
      assert.equal(await page.locator("#never-lose:visible, .tick").count(), 0);
    },
    options,
  );
}
