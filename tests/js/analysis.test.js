// Hints, the main line and puzzles, checked against the command line.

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

pageTest("after a puzzle, a new game has the player's own settings", async (player, page) => {
  await player.chooseOpponent("easy");
  await page.getByLabel("Hints").check();
  await player.play(analyze(await player.puzzle()).moves[0].move);
  await page.reload();
  assert.deepEqual(await player.settings(), ["perfect", "blue", false]);
  await player.press("New game");
  assert.deepEqual(await player.settings(), ["easy", "blue", true]);
});

pageTest("the main line steps to the end and back, and leaves the game alone", async (player, page) => {
  await player.load(WON);
  await player.press("Main line");
  const line = mainLineOf(WON);
  assert.deepEqual(await player.rated("#line"), analyze(WON).line.map((move, ply) => [move, inWords(line[ply])]));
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
  assert.deepEqual((await player.rated("#line"))[0], [analyze(OPENING).moves[0].move, "Draw"]);
  assert.ok(await page.getByText("A draw never ends").isVisible());
});

pageTest("puzzles vary, have one winning move, and give nothing away", async (player, page) => {
  const puzzles = new Set(list("--outcome", "win", "--only-move"));
  const seen = new Set();
  await page.getByLabel("Hints").check();
  for (let round = 0; round < 8; round++) {
    const board = await player.puzzle();
    assert.ok(puzzles.has(board), board);
    seen.add(board);
  }
  assert.ok(seen.size > 1);
  assert.equal(await player.text("#headline"), "Find the only winning move");
  assert.equal(await page.locator(".badge").count(), 0);
});

pageTest("a puzzle refuses a wrong move, shows its solution, and accepts the right move", async (player) => {
  const board = await player.puzzle();
  const [right, wrong] = analyze(board).moves;
  await player.play(wrong.move);
  assert.equal(await player.text("#headline"), "That is not the one");
  await player.press("Try again");
  assert.equal(await player.board(), board);
  await player.play(wrong.move);
  await player.press("Show the solution");
  assert.deepEqual((await player.rated("#line"))[0], [right.move, inWords(right)]);
  await player.press("Back to the game");
  await player.play(right.move);
  await player.awaitPly(2);
  assert.match(await player.text("#detail"), /^Puzzle solved!/);
});
