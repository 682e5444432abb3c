// The page's reader and its opponent, which need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { favouredMoves } from "../../src/emit/page/opponent.js";
import { readBoard } from "../../src/emit/page/read-board.js";
import { OPENING, WON, analyze, lgame, list } from "./cli.js";

const READABLE = [
  "\ufeff.***\r\n#*.x\r\n###.\r\nx...\r\n\u001a",
  ".***\r#*.x\r###.\rx...",
  "\n  . * * *\n\n# * . X\n#\t#\t#\t.\n× …\n",
  ".*** #*.x ###. x...",
  ".***#*.x###.x...",
  ". * * * # * . x # # # . x . . .",
  ".*** #*.x/###. x.../",
  "。＊＊＊、＃＊．Ｘ／＃＃＃｡\u3000／ｘ\u200b．．．",
  "1 3 N 1 4 4 2 2 1 S",
  "１ ３ n\n1 4\n4 2\n2 1 s",
];

const UNREADABLE = [
  "",
  ".**/*#*.x/###./x...",
  ".** *#*.x ###. x...",
  ".***#\n*.x\n###.\nx...",
  ".***#*.x/###.x...",
  ".***/#*.x/###.",
  ".***#*.x###.x....",
  `${WON}\n${WON}`,
  ".***/#*.o/###./x...",
  ".***/#*../###./x...",
  ".***/.*.x/####/x...",
  "13 N 1 4 4 2 2 1 S",
  "1 3 W 1 4 4 2 2 1 S",
  "1 3 N 1 3 4 2 2 1 S",
  "1 3 N 1 4 4 2 2 5 S",
  "1 3 N 1 4 4 2 2 1",
];

const readByCli = (text) => JSON.parse(lgame(["analyze", "--json"], text)).board;

test("the page forgives what the command line forgives", () => {
  for (const text of READABLE) assert.deepEqual([readBoard(text), readByCli(text)], [WON, WON], text);
});

test("the page refuses what the command line refuses", () => {
  for (const text of UNREADABLE) {
    assert.throws(() => readBoard(text), { name: "Error" }, text);
    assert.throws(() => readByCli(text), { stderr: /expected/ }, text);
  }
});

test("each level sees results up to its horizon, and takes the rest for draws", () => {
  const boards = [1, 2, 3, 4, 5, 6].flatMap((plies) => list("--plies", String(plies), "--sample", "2", "--seed", "1"));
  for (const board of [OPENING, ...boards, ...list("--outcome", "draw", "--sample", "8", "--seed", "1")]) {
    const { moves } = analyze(board);
    const favoured = (level) => favouredMoves(board, level).map((move) => move.after).sort();
    assert.deepEqual(favoured("perfect"), [moves[0].after]);
    for (const [level, horizon] of Object.entries({ easy: 1, medium: 2, hard: 4 })) {
      // The command line ranks moves best first, and a horizon only merges neighbours in that order.
      const looks = ({ plies }) => (plies !== null && plies <= horizon ? plies : "draw");
      const expected = moves.filter((move) => looks(move) === looks(moves[0])).map((move) => move.after);
      assert.deepEqual(favoured(level), expected.sort(), `${level} on ${board}`);
    }
  }
});
