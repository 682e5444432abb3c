// Undo, Redo and the step buttons move within one game, and never leave it.

import assert from "node:assert/strict";
import { PHONE, pageTest } from "./browser.js";
import { CYCLE, OPENING, WON, analyze, mainLineOf, review } from "./cli.js";

const WON_RECORD = [`board: ${WON}`, ...analyze(WON).line].join("\n");

pageTest("rewinding a shared game stops at its start, and Redo returns to its end", async (player, page) => {
  await player.chooseOpponent("none");
  await player.play(CYCLE[0]);
  await player.load(WON_RECORD);
  const end = await player.board();
  for (let press = 0; press < 8; press++) await player.type("Control+z");
  assert.deepEqual([await player.board(), await page.locator("#undo").isDisabled()], [WON, true]);
  for (let press = 0; press < 8; press++) await player.type("Control+y");
  assert.deepEqual([await player.board(), await page.locator("#redo").isDisabled()], [end, true]);
  await player.press("Back to the last game");
  assert.deepEqual(await player.moves(), [CYCLE[0]]);
  assert.equal(await player.text("#detail"), "Back in an earlier game. Classic, no opponent.");
  assert.ok(await page.locator("#redo").isDisabled());
});

pageTest("new games in which only the computer has moved are not kept", async (player, page) => {
  await page.clock.install({ time: 0 });
  await page.getByLabel("You play").selectOption("orange");
  await page.clock.runFor(1000);
  await player.play(analyze(await player.board()).moves[0].move);
  await page.clock.runFor(1000);
  const moves = await player.moves();
  for (let game = 0; game < 51; game++) {
    await page.evaluate(() => document.getElementById("new-game").click());
    await page.clock.runFor(700);
  }
  assert.equal((await player.moves()).length, 1);
  assert.deepEqual([await page.locator(".saved").count(), await page.evaluate(() => localStorage.length)], [1, 2]);
  await player.press("Back to the last game");
  assert.deepEqual([await player.moves(), moves.length], [moves, 3]);
});

pageTest(
  "a loaded game has First, Previous, Next and Last by the board, and the arrow keys",
  async (player) => {
    const boards = [WON, ...review(WON_RECORD).moves.map(({ next }) => next)];
    await player.load(WON_RECORD);
    assert.ok((await player.sees("#steps")) && (await player.sees(".board")));
    for (const [button, ply] of Object.entries({ Previous: 4, First: 0, Next: 1, Last: 5 })) {
      await player.press(new RegExp(`^${button}$`));
      assert.equal(await player.board(), boards[ply], button);
    }
    await player.type("ArrowLeft ".repeat(7).trim());
    assert.equal(await player.board(), WON);
    await player.type("ArrowRight ArrowRight");
    assert.equal(await player.board(), boards[2]);
  },
  PHONE,
);

pageTest("Undo and Redo in the main line step in the line", async (player, page) => {
  await player.chooseOpponent("none");
  await player.load(WON);
  const line = mainLineOf(WON);
  await player.play(line[0].move);
  await player.press("Main line");
  assert.ok(await page.locator("#undo").isDisabled());
  await player.type("Control+z Control+y Control+y Control+y");
  await player.press("Undo");
  assert.deepEqual([await player.board(), await player.text("#headline")], [line[2].next, "Main line, ply 2 of 4"]);
  await player.press("Back to the game");
  assert.equal(await player.board(), line[0].next);
});

pageTest("undoing past a declined draw brings the offer back at the third repetition", async (player, page) => {
  const isOffered = () => player.offers("Accept the draw");
  await player.load([...CYCLE, ...CYCLE].slice(0, -1).join("\n"));
  await player.play(CYCLE[3]);
  await player.press("Play on");
  await player.type("Control+z Control+y");
  assert.ok(await isOffered(), "after Undo and Redo");
  await player.press("Play on");
  await player.play(CYCLE[0]);
  await page.reload();
  await player.type("Control+z");
  assert.deepEqual([await player.board(), await isOffered()], [OPENING, false]);
  await player.type("Control+z Control+z");
  for (const move of CYCLE.slice(2)) await player.play(move);
  assert.ok(await isOffered(), "after playing the moves again");
});
