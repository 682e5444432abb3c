// Hints and the main line, checked against the command line.

import assert from "node:assert/strict";
import { pageTest } from "./browser.js";
import { LOST, OPENING, WON, analyze, inWords, list, mainLineOf } from "./cli.js";

const ellOf = ({ move }) => move.slice(0, 8);
const shiftOf = ({ move }) => move.slice(9) || "skip";

pageTest("the hint for every placement and neutral move matches the command line", async (player, page) => {
  await page.getByLabel("Hints").check();
  for (const board of [OPENING, WON, LOST, ...list("--plies", "9", "--sample", "1", "--seed", "1")]) {
    await player.load(board);
    const { moves } = analyze(board);
    const ells = [...new Set(moves.map(ellOf))];
    const movesWith = (ell) => moves.filter((move) => ellOf(move) === ell);
    const places = await player.rated("#choices");
    assert.deepEqual(places.toSorted(), ells.map((ell) => [ell, inWords(movesWith(ell)[0])]).sort());
    assert.equal(places[0][1], inWords(moves[0]), "the best comes first");
    for (const ell of ells) {
      await player.press(ell);
      const expected = movesWith(ell).map((move) => [shiftOf(move), inWords(move)]);
      assert.deepEqual((await player.rated("#choices")).sort(), expected.sort(), `${board} ${ell}`);
      await page.keyboard.press("Escape");
    }
  }
});

pageTest("once switched on, hints on the board show the best move through each square", async (player, page) => {
  const { moves } = analyze(WON);
  const assertHints = async (squares, isThrough) => {
    assert.equal(await player.squaresMatching(":has(.badge)"), squares.join(""));
    for (const name of squares) {
      const words = inWords(moves.find(({ move }) => isThrough(move, name)));
      assert.equal((await player.square(name).textContent()).slice(1), words);
      assert.ok((await player.square(name).getAttribute("aria-label")).endsWith(words));
    }
  };
  await player.load(WON);
  assert.equal(await page.locator(".badge").count(), 0);
  await page.getByLabel("Hints").check();
  const reachable = [...new Set(moves.flatMap((move) => ellOf(move).match(/../g)))].sort();
  await assertHints(reachable, (move, name) => move.slice(0, 8).includes(name));
  await player.click("a2b2c2c3");
  await assertHints(["a1", "d3"], (move, name) => move.startsWith(`a2b2c2c3 ${name}`));
  assert.equal(await player.text("#skip-hint"), "=Draw");
  await player.click("a1");
  const isAfterPickingA1 = (move, name) => move.startsWith(name === "d3" ? "a2b2c2c3 d3" : `a2b2c2c3 a1-${name}`);
  await assertHints(["a3", "a4", "b1", "c1", "d1", "d2", "d3"], isAfterPickingA1);
});

pageTest("a loaded position shows its verdict and best move at once, and play from it does not", async (player) => {
  assert.equal(await player.text("#verdict"), "");
  await player.chooseOpponent("none");
  for (const open of [() => player.load(WON), () => player.visit(`#board=${WON}`)]) {
    await open();
    assert.equal(await player.text("#verdict"), "With best play Blue wins in 5 plies.\nBest move: a2b2c2c3 a1-a3");
    assert.ok(await player.sees("#verdict"));
  }
  await player.play("a2b2c2c3");
  assert.equal(await player.text("#verdict"), "");
});

pageTest("the main line steps to the end and back, and leaves the game alone", async (player, page) => {
  await player.load(WON);
  await player.press("Main line");
  const line = mainLineOf(WON);
  assert.deepEqual(await player.rated("#history"), analyze(WON).line.map((move, ply) => [move, inWords(line[ply])]));
  for (const { next } of line) {
    await player.press("Next");
    assert.equal(await player.board(), next);
  }
  assert.equal(await player.text("#detail"), "Orange cannot move and has lost.");
  await page.keyboard.press("ArrowLeft");
  await player.press("Previous");
  assert.equal(await player.board(), line[2].next);
  await player.press("Back to the game");
  assert.equal(await player.board(), WON);
  assert.deepEqual(await player.rated("#history"), []);
});

pageTest("the main line of a draw starts with the best move and says that it has no end", async (player, page) => {
  await player.press("Main line");
  assert.deepEqual((await player.rated("#history"))[0], [analyze(OPENING).moves[0].move, "Draw"]);
  assert.ok(await page.getByText("A draw never ends").isVisible());
});

pageTest("with the L down, the hint is the best with this L, and says if another does better", async (player, page) => {
  await player.load(WON);
  await page.getByLabel("Hints").check();
  const { moves } = analyze(WON);
  for (const ell of new Set(moves.map(ellOf))) {
    await player.press(ell);
    const [, named, verdict] = /^Best with this L: (.*)\n(.*)$/.exec(await player.text("#verdict"));
    const [best, hinted] = [moves.find((move) => ellOf(move) === ell), moves.find(({ move }) => move === named)];
    assert.deepEqual([ellOf(hinted), inWords(hinted)], [ell, inWords(best)]);
    assert.equal(verdict, `${inWords(best)}. ${best === moves[0] ? "No other" : "Another"} placement does better.`);
    await player.type("Escape");
  }
});

pageTest("the best move is drawn on the board", async (player, page) => {
  assert.equal(await page.locator("#best-steps *").count(), 0);
  await player.load(WON);
  assert.equal(await player.squaresInside("#best-steps .outline"), "a2b2c2c3");
  await player.click("a2b2c2c3");
  const [{ x, y, width, height }, [a2]] = [await page.locator("#best-steps *").boundingBox(), await player.centres("a2")];
  assert.ok(height > 2 * width && Math.hypot(x + width / 2 - a2.x, y + height / 2 - a2.y) < 10, "from a1 to a3");
});
