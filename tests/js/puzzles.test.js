// Puzzles: which are set, what they ask, and how answers are taken.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { delimiter, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { pageTest } from "./browser.js";
import { BINARY, OPENING, WON, analyze, analyzeAll, canonical, inWords } from "./cli.js";

/** How far a solver must look: to the end of the win, or of the slowest loss among the wrong moves. */
const depthOf = ({ plies, moves }) => plies ?? moves[1].plies;

for (const [rules, mostPlies, leastCount] of [
  ["classic", 10, 35],
  ["5x4n4", 6, 30],
]) {
  pageTest(`${rules}: puzzles of both kinds say their task, come easiest first and repeat no answer`, async (player) => {
    await player.chooseRules(rules);
    const set = await player.allPuzzles();
    const analyses = analyzeAll(set.map(([board]) => board), `--rules=${rules}`);
    const puzzles = analyses.map((analysis, at) => ({ ...analysis, task: set[at][1] }));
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

const solve = async (player) => player.play(analyze(await player.board()).moves[0].move);

pageTest("solved puzzles are marked, Puzzle opens the first unsolved, and Next puzzle the next", async (player, page) => {
  const first = await player.puzzle();
  assert.equal(await player.puzzle(), first);
  await solve(player);
  await page.getByLabel("Go to puzzle").selectOption({ index: 19 });
  const later = await player.openTab(await player.address);
  await solve(later);
  await later.press("Next puzzle");
  assert.match(await later.text("#detail"), /^Puzzle 21 of/);
  await player.puzzle();
  assert.match(await player.text("#detail"), /^Puzzle 2 of/);
  assert.deepEqual(await player.solvedPuzzles(), [1, 20]);
});

pageTest("the last puzzle has an ending, and so have all of them", async (player, page) => {
  await player.chooseRules("sudden");
  const boards = (await player.allPuzzles()).map(([board]) => board);
  const answer = (board) => player.play(analyze(board, "--rules=sudden").moves[0].move);
  await answer(boards.at(-1));
  assert.equal(await player.text("#headline"), "Last puzzle solved!");
  assert.ok(await page.locator("#next-puzzle").isDisabled());
  for (const board of boards.slice(0, -1)) {
    assert.equal(await player.puzzle(), board);
    await answer(board);
  }
  assert.equal(await player.text("#headline"), `All ${boards.length} puzzles solved!`);
  await page.locator("#puzzle").click();
  assert.match(await player.text("#detail"), /This is the first again/);
});

pageTest("a puzzle has its own players, and a new game has those of the menus", async (player, page) => {
  await player.chooseOpponent("easy");
  await page.getByLabel("Hints").check();
  await player.play(analyze(await player.puzzle()).moves[0].move);
  await page.reload();
  assert.ok(await page.getByLabel("Opponent").isHidden());
  await player.press("New game");
  assert.deepEqual(await player.settings(), ["easy", "blue", false]);
});

pageTest("a puzzle refuses a wrong move, shows its solution, and says if the win is given up", async (player) => {
  await player.visit(`#board=${WON}&puzzle=1`);
  const [right, wrong] = analyze(WON).moves;
  await player.play(wrong.move);
  assert.equal(await player.text("#headline"), "That is not the one");
  await player.press("Try again");
  assert.equal(await player.board(), WON);
  await player.play(wrong.move);
  await player.press("Show the solution");
  assert.deepEqual([await player.board(), await player.squaresInside("#best-steps .outline")], [WON, "a2b2c2c3"]);
  await player.play(right.move);
  await player.awaitPly(2);
  assert.deepEqual(await player.status(), ["Puzzle solved!", "Now play the win out."]);
  await player.play(analyze(await player.board()).moves.find(({ outcome }) => outcome === "draw").move);
  await player.awaitPly(4);
  assert.deepEqual(await player.status(), ["You gave up the win", "Move 3 only draws. Undo goes back."]);
  await player.press("Next puzzle");
  assert.match(await player.text("#detail"), /^Puzzle 1 of/);
});

pageTest("a puzzle's link opens as that puzzle, unanswered whatever has been tried", async (player, page) => {
  await page.getByLabel("Hints").check();
  const board = await player.puzzle();
  const [status, link] = [await player.status(), await player.copy("Copy link")];
  for (const tried of [-1, 0]) {
    await player.play(analyze(board).moves.at(tried).move);
    assert.deepEqual([await player.copy("Copy link"), player.url + (await player.address)], [link, link]);
    if (tried !== 0) await player.press("Try again");
  }
  for (const open of [() => player.visit(new URL(link).hash), () => player.load(`Try this: ${link}.`)]) {
    await open();
    assert.deepEqual(await player.status(), status);
    assert.deepEqual([await player.board(), await player.text("#verdict")], [board, ""]);
    assert.equal(await page.locator(".badge").count(), 0);
    await player.press("New game");
  }
});

pageTest("the right move is acknowledged, in a win and in a draw", async (player) => {
  for (const [board, task] of [
    [WON, "Win in 5 plies"],
    [OPENING, "Hold the draw"],
  ]) {
    await player.visit(`#board=${board}&puzzle=1`);
    assert.equal(await player.text("#headline"), task);
    await player.play(analyze(board).moves[0].move);
    assert.equal(await player.text("#headline"), "Puzzle solved!");
  }
});

pageTest("the printed sheet tells the Ls apart without colour, and explains its tasks", async (player, page) => {
  const script = fileURLToPath(new URL("../../examples/puzzles.py", import.meta.url));
  const env = { ...process.env, PATH: dirname(BINARY) + delimiter + process.env.PATH };
  await page.goto("about:blank");
  await page.setContent(execFileSync("python3", [script, "--count=2", "--plies=2"], { env, encoding: "utf8" }));
  const greys = (ells) => ells.map((ell) => getComputedStyle(ell).fill.match(/\d+/g)[1]);
  const [mover, other] = await page.locator("svg polygon").evaluateAll(greys);
  assert.ok(other - mover > 70, `${mover} and ${other}`);
  assert.match(await player.text("body > p"), /“Hold the draw” means/);
});
