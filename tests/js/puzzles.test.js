// Puzzles: which are set, what they ask, and how answers are taken.

import assert from "node:assert/strict";
import { pageTest } from "./browser.js";
import { OPENING, WON, analyze, analyzeAll, canonical, inWords } from "./cli.js";

/** Presses Puzzle until the first comes round again. Gives each one's task, and its analysis. */
async function allPuzzles(page, rules) {
  const pressAll = () => {
    const set = [];
    for (;;) {
      document.getElementById("puzzle").click();
      const board = document.getElementById("board-text").value.replaceAll("\n", "/");
      if (board === set[0]?.[0]) return set;
      set.push([board, document.getElementById("headline").textContent]);
    }
  };
  const set = await page.evaluate(pressAll);
  const analyses = analyzeAll(
    set.map(([board]) => board),
    `--rules=${rules}`,
  );
  return analyses.map((analysis, at) => ({ ...analysis, task: set[at][1] }));
}

/** How far a solver must look: to the end of the win, or of the slowest loss among the wrong moves. */
const depthOf = ({ plies, moves }) => plies ?? moves[1].plies;

for (const [rules, mostPlies, leastCount] of [
  ["classic", 10, 35],
  ["5x4n4", 6, 30],
]) {
  pageTest(`${rules}: puzzles of both kinds say their task, come easiest first and repeat no answer`, async (player, page) => {
    await player.chooseRules(rules);
    const puzzles = await allPuzzles(page, rules);
    for (const puzzle of puzzles) {
      const { board, outcome, moves, task } = puzzle;
      assert.equal(task, outcome === "draw" ? "Hold the draw" : inWords(puzzle), board);
      assert.ok(outcome !== "loss" && moves[1].outcome !== outcome && depthOf(puzzle) <= mostPlies, board);
    }
    const turns = puzzles.map((puzzle) => Math.ceil(depthOf(puzzle) / 2));
    assert.deepEqual(turns, turns.toSorted());
    assert.equal(new Set(puzzles.map(({ moves }) => canonical(moves[0].after))).size, puzzles.length);
    assert.ok(puzzles.length >= leastCount, `there are ${puzzles.length}`);
    assert.equal(new Set(puzzles.slice(0, 15).map(({ outcome }) => outcome)).size, 2);
  });
}

pageTest("a later visit goes on with the next puzzle, and the menu goes to any", async (player, page) => {
  await player.puzzle();
  const later = await player.openTab();
  await later.puzzle();
  assert.match(await later.text("#detail"), /^Puzzle 2 of/);
  await page.getByLabel("Go to puzzle").selectOption({ index: 29 });
  assert.match(await player.text("#detail"), /^Puzzle 30 of/);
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

pageTest("a puzzle refuses a wrong move, shows its solution, and accepts the right move", async (player) => {
  await player.visit(`#board=${WON}&puzzle=1`);
  const [right, wrong] = analyze(WON).moves;
  await player.play(wrong.move);
  assert.equal(await player.text("#headline"), "That is not the one");
  await player.press("Try again");
  assert.equal(await player.board(), WON);
  await player.play(wrong.move);
  await player.press("Show the solution");
  assert.deepEqual((await player.rated("#line"))[0], [right.move, inWords(right)]);
  await player.press("Back to the game");
  await player.play(right.move);
  await player.awaitPly(2);
  assert.equal(await player.text("#detail"), "Puzzle solved! Now play the win out.");
  await player.press("Next puzzle");
  assert.match(await player.text("#detail"), /^Puzzle 1 of/);
});

pageTest("a puzzle's link opens as that puzzle, and gives nothing away", async (player, page) => {
  await page.getByLabel("Hints").check();
  const board = await player.puzzle();
  const status = [await player.text("#headline"), await player.text("#detail")];
  const link = await player.copy("Copy link");
  assert.match(link, /&puzzle=1$/);
  for (const open of [() => player.visit(new URL(link).hash), () => player.load(`Try this: ${link}.`)]) {
    await player.press("New game");
    await open();
    assert.deepEqual([await player.text("#headline"), await player.text("#detail")], status);
    assert.deepEqual([await player.board(), await player.text("#verdict")], [board, ""]);
    assert.equal(await page.locator(".badge").count(), 0);
  }
});

pageTest("with no opponent the right move is acknowledged, in a win and in a draw", async (player) => {
  for (const [board, task] of [
    [WON, "Win in 5 plies"],
    [OPENING, "Hold the draw"],
  ]) {
    await player.visit(`#board=${board}&puzzle=1`);
    await player.chooseOpponent("none");
    assert.equal(await player.text("#headline"), task);
    await player.play(analyze(board).moves[0].move);
    assert.equal(await player.text("#headline"), "Puzzle solved!");
  }
});

pageTest("changing sides does not make the computer play the answer", async (player, page) => {
  await page.clock.install({ time: 0 });
  const board = await player.puzzle();
  await page.getByLabel("You play").selectOption("orange");
  await page.clock.runFor(60_000);
  assert.deepEqual([await player.board(), await player.moves()], [board, []]);
  await player.play(analyze(board).moves[0].move);
  assert.equal(await player.text("#headline"), "Puzzle solved!");
});
