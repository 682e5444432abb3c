// Making moves by mouse, touch and keyboard, and the course of a game.

import assert from "node:assert/strict";
import { PHONE, pageTest, squaresIn } from "./browser.js";
import { CYCLE, LOST, OPENING, WON, analyze, inWords, list, mainLineOf } from "./cli.js";

const CHOSEN = '[aria-pressed="true"]';

pageTest("a whole game by clicks, from the opening, for both sides", async (player) => {
  await player.chooseOpponent("none");
  const played = [];
  for (let board = OPENING, moves; (moves = analyze(board).moves).length > 0; board = played.at(-1).next) {
    assert.equal(await player.board(), board);
    // Blue plays its best moves and Orange its worst.
    played.push(moves.at(played.length % 2 === 0 ? 0 : -1));
    await player.play(played.at(-1).move);
    assert.ok(played.length < 30, "the game should have ended");
  }
  assert.deepEqual(await player.rated("#history"), played.map((move) => [move.move, inWords(move)]));
  assert.equal(await player.text("#headline"), "Blue wins");
  assert.ok(await player.offers("Learn from your mistake"));
  assert.equal(await player.text("#history .mistake"), "gives up the draw");
  await player.press("Play again");
  assert.equal(await player.board(), OPENING);
});

pageTest("the longest win holds against the perfect opponent, which follows the main line", async (player) => {
  const [board] = list("--plies", "9");
  await player.chooseOpponent("perfect");
  await player.load(board);
  const { line } = analyze(board);
  for (let ply = 0; ply < 9; ply += 2) {
    await player.play(line[ply]);
    await player.awaitPly(Math.min(ply + 2, 9));
  }
  assert.deepEqual(await player.moves(), line);
  assert.equal(await player.text("#headline"), "You win");
});

pageTest("the last move shows where its L was, and is rated only with hints", async (player, page) => {
  await player.play("c2c3c4d4");
  await player.awaitPly(2);
  assert.equal(await player.squaresInside("#last-steps .former.orange"), "b1b2b3c1");
  assert.doesNotMatch((await player.text("#history")) + (await player.text("#last-move")), /draw|win|loss/i);
  await page.getByLabel("Hints").check();
  assert.deepEqual((await player.rated("#history"))[0], ["c2c3c4d4", "Draw"]);
});

pageTest("the computer opens when the player takes Orange, and each side keeps its colour", async (player, page) => {
  await page.getByLabel("You play").selectOption("orange");
  await player.awaitPly(1);
  const [[move]] = await player.rated("#history");
  assert.equal(await player.board(), analyze(OPENING).moves.find((legal) => legal.move === move).next);
  assert.equal(await player.text("#headline"), "Your move, Orange");
  assert.equal(await player.squaresMatching('[data-piece="orange"]'), "b1b2b3c1");
  assert.ok(await page.locator("#undo").isDisabled());
});

pageTest("squares that fit no L are dimmed and refused, and a choice can be taken back", async (player, page) => {
  assert.equal(await player.squaresMatching(":not(.dimmed)"), "b4c2c3c4d2d3d4");
  await player.click("a2");
  assert.match(await player.text("#detail"), /cannot cover a2/);
  await player.click("b4 c4 d4");
  assert.equal(await player.squaresMatching(":not(.dimmed)"), "b4c4d3d4");
  assert.equal(await page.locator("#pieces .ghost").count(), 1);
  await player.click("d4");
  assert.equal(await player.squaresMatching(CHOSEN), "b4c4");
  await player.click("c3");
  assert.match(await player.text("#detail"), /The L must move/);
  await player.click("d2");
  assert.match(await player.text("#detail"), /No L fits d2/);
  assert.equal(await player.squaresMatching(CHOSEN), "b4c4");
  await player.press("Cancel");
  assert.equal(await player.squaresMatching(CHOSEN), "");
});

pageTest("the mouse drags out an L, backs up, and carries a neutral piece", async (player) => {
  await player.chooseOpponent("none");
  await player.drag("d4 c4");
  await player.drag("d2 d3 c3 d3");
  assert.equal(await player.squaresMatching(CHOSEN), "d2d3");
  await player.press("Cancel");
  // One jump from d2 to d4 must pick up d3.
  await player.drag("d2 d4 c4");
  await player.drag("a4 b2");
  assert.deepEqual(await player.rated("#history"), []);
  await player.drag("a4 a1");
  assert.equal((await player.rated("#history"))[0][0], "c4d2d3d4 a4-a1");
});

pageTest("a move can be picked from the small boards, which preview it", async (player, page) => {
  await player.chooseOpponent("none");
  await page.getByRole("button", { name: "c2d2d3d4" }).hover();
  assert.equal(await page.locator("#preview .ell").count(), 1);
  await player.press("c2d2d3d4");
  await player.press("d1-a1");
  assert.equal((await player.rated("#history"))[0][0], "c2d2d3d4 d1-a1");
});

pageTest("fingers drag and tap on a phone, where nothing scrolls sideways", async (player, page) => {
  await player.chooseOpponent("none");
  await player.load(WON);
  await page.getByLabel("Hints").tap();
  await page.locator("#squares").scrollIntoViewIfNeeded();
  const touch = await page.context().newCDPSession(page);
  for (const [index, point] of (await player.centres("a2 b2 c2 c3")).entries()) {
    await touch.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [point] });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  const [first, second] = analyze(WON).line;
  for (const name of squaresIn(`a1-a3 ${second}`)) await player.square(name).tap();
  assert.deepEqual(await player.moves(), [first, second]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
}, PHONE);

pageTest("the keyboard alone makes, cancels, undoes and redoes moves", async (player, page) => {
  const focusedLabel = () => page.locator(":focus").getAttribute("aria-label");
  await player.chooseOpponent("none");
  await page.getByRole("button", { name: "Rules" }).focus();
  await player.type("Tab ArrowLeft ArrowUp");
  assert.equal(await focusedLabel(), "a4, neutral piece, not possible");
  await player.type("ArrowRight Enter Escape");
  assert.equal(await player.squaresMatching(CHOSEN), "");
  await player.type("Enter ArrowRight Space ArrowRight Enter ArrowDown Enter s");
  assert.match(await player.text("#last-move"), /^Blue played b4c4d3d4\.$/);
  await player.type("Control+z");
  assert.equal(await player.board(), OPENING);
  await player.type("Control+y");
  assert.equal(await player.text("#headline"), "Orange to move");
  await player.type("Control+z Enter ArrowUp Enter ArrowLeft Enter ArrowLeft Enter ArrowLeft Enter ArrowDown Enter");
  assert.match(await player.text("#last-move"), /^Blue played b4c4d3d4 a4-a3\.$/);
});

pageTest("undo and redo pass over the computer's reply, and a new move ends the redo", async (player, page) => {
  await player.chooseOpponent("perfect");
  await player.load(WON);
  const line = mainLineOf(WON);
  await player.play(line[0].move);
  await player.awaitPly(2);
  await player.press("Undo");
  assert.equal(await player.board(), WON);
  await player.press("Redo");
  assert.equal(await player.board(), line[1].next);
  await page.locator("#history button").first().click();
  assert.equal(await player.board(), line[0].next);
  await player.press("Play on from here");
  await player.awaitPly(2);
  await player.press("Undo");
  await player.chooseOpponent("none");
  await player.play("a2b2c2c3");
  assert.deepEqual(await player.moves(), ["a2b2c2c3"]);
  assert.ok(await page.getByRole("button", { name: "Redo" }).isDisabled());
});

pageTest("a pending reply does not land in a new game", async (player, page) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await player.play("b4c4d3d4");
  assert.equal(await player.text("#headline"), "Orange is thinking…");
  await player.load(LOST);
  await page.clock.runFor(60_000);
  assert.equal(await player.board(), LOST);
});

pageTest("threefold repetition offers a draw, which can be declined or accepted", async (player, page) => {
  const offer = page.getByRole("button", { name: "Accept the draw" });
  const repeatTwice = async () => {
    for (const move of [...CYCLE, ...CYCLE]) {
      assert.ok(await offer.isHidden());
      await player.play(move);
    }
  };
  await player.chooseOpponent("none");
  await repeatTwice();
  await player.click("d4");
  assert.deepEqual(await player.status(), ["Call it a draw?", "First press a button under the board."]);
  assert.equal(await page.getAttribute("body", "data-mood"), "draw");
  await player.press("Play on");
  await repeatTwice();
  await offer.click();
  assert.equal(await player.text("#headline"), "Draw");
  assert.match(await player.copy("Copy game record"), /\n; result: drawn by repetition\n$/);
});
