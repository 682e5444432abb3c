// Every rule set, and tables far too large to go through.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { pageTest, phone } from "./browser.js";
import { OPENING, WON, WON_FRAGMENT, analyze, exportedPage, inWords, lgame, list, review, solvedTable } from "./cli.js";

const COMPILED_IN = lgame(["rules"])
  .trim()
  .split("\n")
  .map((line) => line.split(/\s/)[0]);
const WIDE = "#xx.x/###../***../x.*..";

const withTable = (rules) => ({ exporting: () => ["--table", solvedTable(rules)] });

test("the page with the six rule sets is at most 320 KiB", () => {
  assert.deepEqual(COMPILED_IN.toSorted(), ["4x4n3", "5x4n4", "classic", "forced", "misere", "sudden"]);
  assert.ok(statSync(new URL(exportedPage())).size <= 320 * 1024);
});

for (const rules of COMPILED_IN) {
  pageTest(`${rules}: hints, play, set-up, links and records follow the menu`, async (player, page) => {
    const rated = (board) => analyze(board, "--rules", rules).moves;
    await player.chooseOpponent("none");
    await page.getByLabel("Hints").check();
    await player.chooseRules(rules);
    const opening = await player.board();
    assert.equal(opening, review(`rules: ${rules}`).board);
    const moves = rated(opening);
    const bestOnPlaces = new Map(moves.toReversed().map((move) => [move.move.slice(0, 8), inWords(move)]));
    await page.locator(".choice .badge").first().waitFor();
    assert.deepEqual((await player.rated("#choices")).sort(), [...bestOnPlaces].sort());

    const longest = moves.reduce((first, second) => (second.move.length > first.move.length ? second : first));
    await player.play(longest.move);
    assert.deepEqual(await player.rated("#history"), [[longest.move, inWords(longest)]]);
    const [link, record] = [await player.copy("Copy game link"), await player.copy("Copy game record")];
    assert.equal(review(record).moves[0].next, longest.next);
    await player.press("Set up");
    await player.press("Play from here");
    assert.equal(await player.board(), longest.next);
    for (const open of [() => player.load(record), () => player.visit(new URL(link).hash)]) {
      await player.chooseRules(rules === "classic" ? "5x4n4" : "classic");
      // As for someone else, who has not played this game.
      await page.evaluate(() => localStorage.clear());
      await open();
      assert.deepEqual([await page.getByLabel("Rule set").inputValue(), await player.board()], [rules, longest.next]);
    }

    await player.chooseOpponent("hard");
    await player.play(rated(longest.next)[0].move);
    if (rated(longest.next)[0].plies !== 1) await player.awaitPly(3);
    if (rules === "misere") return;
    const puzzle = rated(await player.puzzle());
    assert.notEqual(puzzle[0].outcome, puzzle[1].outcome);
  });
}

pageTest("the rules text follows the choice", async (player) => {
  const texts = {
    misere: /cannot move their L wins/,
    forced: /You must\..*cannot do both loses/s,
    sudden: /Move up to two neutral pieces/,
    "5x4n4": /5×4, with 4 neutral pieces/,
    classic: /if you wish\..*cannot move their L loses.*4×4, with 2 neutral pieces/s,
  };
  for (const [rules, text] of Object.entries(texts)) {
    await player.chooseRules(rules);
    assert.match(await player.text("#rules"), text);
  }
});

pageTest("forced and sudden death say what differs from the start", async (player) => {
  for (const [rules, text] of Object.entries({ forced: /must move a neutral/, sudden: /move two neutral/, classic: /^$/ })) {
    await player.chooseRules(rules);
    assert.match(await player.text("#surprise"), text);
  }
});

pageTest("under misère the player who is stuck wins, and there are no puzzles", async (player) => {
  await player.chooseRules("misere");
  assert.equal(await player.text("#surprise"), "Misère: whoever cannot move wins. No level can be beaten here.");
  assert.ok((await player.sees("#surprise")) && (await player.sees(".board")));
  assert.equal(lgame(["list", "--rules", "misere", "--outcome", "loss"]), "");
  await player.load(list("--rules", "misere", "--plies", "0")[0]);
  assert.equal(await player.text("#headline"), "Blue wins");
  assert.equal(await player.text("#detail"), "Blue cannot move, and under misère that wins.");
  await player.press("Puzzle");
  assert.match(await player.text("#detail"), /no puzzles/);
});

pageTest("a forced neutral move cannot be skipped", async (player, page) => {
  await player.chooseRules("forced");
  await player.click("c2d2d3d4");
  await player.type("s");
  assert.match(await player.text("#detail"), /must move/);
  assert.ok(await page.locator("#skip").isHidden());
  assert.doesNotMatch(await page.locator("#rules").innerText(), /skip/i);
  assert.ok(!(await player.rated("#choices")).some(([caption]) => caption === "skip"));
});

pageTest("under sudden death a second piece may move, and each step is rated", async (player, page) => {
  // One move wins, and it moves both.
  const board = "...x/###./#***/x..*";
  await player.visit(`#rules=Sudden-4x4n2&board=${board}`);
  await player.chooseOpponent("none");
  await page.getByLabel("Hints").check();
  const { moves } = analyze(board, "--rules", "sudden");
  const [ell, first, second] = moves[0].move.split(" ");
  const [from, to] = first.split("-");
  await player.click(`${ell} ${first}`);
  assert.equal(await player.text("#verdict"), `Best from here: ${moves[0].move}\nWin in 1 ply. No other placement does better.`);
  const endings = moves.filter(
    ({ move }) => move.startsWith(ell) && move.includes(`${from}-`) && move.includes(`-${to}`),
  );
  const ratings = (await player.rated("#choices")).map(([, rating]) => rating);
  assert.deepEqual(ratings, endings.map(inWords));
  await player.click(`${second.slice(0, 2)} ${from}`);
  assert.match(await player.text("#detail"), /was not free/);
  await player.type("Escape");
  await player.press("End the turn");
  assert.deepEqual(await player.moves(), [`${ell} ${first}`]);
  await player.press("Undo");
  // The same move, with the pieces going to each other's squares.
  const shifts = [`${from}-${second.slice(3)}`, `${second.slice(0, 2)}-${to}`];
  for (const choice of [ell, ...shifts]) {
    if (choice === shifts[1]) assert.match(await player.text("#verdict"), new RegExp(`: ${ell} ${shifts.join(" ")}\n`));
    await page.locator(".choice", { hasText: choice }).click();
  }
  assert.deepEqual([await player.moves(), await player.text("#headline")], [[moves[0].move], "Blue wins"]);
});

pageTest("a board of other rules names them, and a released link means the classic game", async (player, page) => {
  await player.load(WIDE);
  assert.match(await player.text("#text-error"), /fits other rules: 5×4, 4 neutrals/);
  await player.press("Discard text");
  await player.chooseRules("misere");
  await player.visit("#board=eooo-moex-mmme-xeee&turn=blue");
  assert.deepEqual([await page.getByLabel("Rule set").inputValue(), await player.board()], ["classic", WON]);
});

pageTest(
  "with --rules the page holds that one",
  async (player, page) => {
    assert.ok(await page.getByLabel("Rule set").isDisabled());
    await player.visit(`#board=${WIDE}`);
    assert.match(await player.text("#verdict"), /Blue wins in 81 plies/);
    await player.followLink(`#rules=classic&board=${OPENING}`);
    assert.match(await player.text("#message-text"), /does not hold the rules “classic”, only 5x4n4/);
  },
  { exporting: () => ["--rules", "5x4n4"] },
);

pageTest(
  "a classic link, new or old, is refused by a page that holds only misère",
  async (player) => {
    for (const link of [WON_FRAGMENT, "#board=eooo-moex-mmme-xeee&turn=blue"]) {
      await player.visit(link);
      assert.match(await player.text("#message-text"), /does not hold the rules “classic”, only misere/);
    }
  },
  { exporting: () => ["--rules", "misere"] },
);

pageTest(
  "a tall board without neutral pieces fits a phone, and the L ends the turn",
  async (player, page) => {
    assert.ok(await player.sees(".board"));
    await player.chooseOpponent("none");
    await page.locator(".choice").first().click();
    assert.equal(review(await player.copy("Copy game record"), "--table", solvedTable("3x5n0")).moves.length, 1);
  },
  { ...withTable("3x5n0"), ...phone(740, 360) },
);

pageTest(
  "8×8 under sudden death, with millions of moves, is played and rated",
  async (player, page) => {
    await page.getByLabel("Hints").check();
    await page.locator(".choice .badge").first().waitFor();
    assert.match(await player.text("#choices li:nth-child(57)"), /^\d+ more: pick a square$/);
    for (const nth of [0, 1, 1]) await page.locator(".choice").nth(nth).click();
    await player.awaitPly(2);
    const [[move, rating]] = await player.rated("#history");
    assert.deepEqual([move.length, rating], [20, "Draw"]);
    assert.match(await player.text("#surprise"), /every game is a draw/);
    await player.press("Puzzle");
    assert.match(await player.text("#detail"), /no puzzles/);
  },
  withTable("8x8n8-sudden"),
);

for (const rules of ["7x7n13", "8x7n15"]) {
  pageTest(
    `${rules}, with far too many positions to go through, is played and rated, and has puzzles`,
    async (player, page) => {
      const rated = (board) => analyze(board, "--table", solvedTable(rules)).moves;
      await page.getByLabel("Hints").check();
      await page.locator(".choice .badge").first().waitFor();
      const [first] = rated(await player.board());
      await player.play(first.move);
      await player.awaitPly(2);
      const [, [move, rating]] = await player.rated("#history");
      assert.equal(rating, inWords(rated(first.next).find((reply) => reply.move === move)));
      const [right, wrong] = rated(await player.puzzle());
      assert.notEqual(right.outcome, wrong.outcome);
      await player.play(right.move);
      assert.match((await player.text("#headline")) + (await player.text("#detail")), /Puzzle solved!/);
    },
    withTable(rules),
  );
}
