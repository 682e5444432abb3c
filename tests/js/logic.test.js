// The page's readers and its opponent, which need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { favouredMoves } from "../../src/emit/page/opponent.js";
import { positionOf } from "../../src/emit/page/ratings.js";
import { readBoard } from "../../src/emit/page/read-board.js";
import { readText } from "../../src/emit/page/read-text.js";
import { TABLES } from "../../src/emit/page/tables.js";
import { OPENING, WON, analyze, lgame, list, refusal, review } from "./cli.js";

const [CLASSIC] = TABLES;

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
  "(1, 3, 'N', 1, 4, 4, 2, 2, 1, 'S')",
  "  4  . * * *\n  3  # * . x\n  2  # # # .\n  1  x . . .\n     a b c d\n",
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
  "\r\n\r\n.***\r\n#*.x\r\n ###\r\nx...",
  "\ufeff.***\n#*😀x\n###.\nx…",
  ".***\n#*.x\n###.\nx…x",
  ".***\n#*.x\n###.\nx..x",
  ".**.\n#*.x\n###*\nx...",
  `${WON}/....`,
];

const RECORDS = [
  `; a game\nrules: classic\nboard: ${WON}\n1. a2b2c2c3 a1-a3   ; the only win\n2. 4 4 N 4 2 2 2\n`,
  `\ufeff BOARD : ${WON}\r\n\r\nRules:4x4n2\r\n1) A2,B2,C2,C3 a1->a3\r\n1: b1c1d1d2 d3–b3\r\n\u001a`,
  "board: 1 3 N 1 4 4 2 2 1 S\n(3, 3, 'N', 1, 4, 1, 2)\n2 4 4 N 4 2 2 2",
  `board: ${WON}\r3 3 N 1 4 1 4`,
  "１．ｃ２ｄ２ｄ３ｄ４\n12 a1a2a3b1\n13,b4c2c3c4",
  "4 3 W\n1 4 E",
  "rules: classic",
];

const BAD_RECORDS = [
  "c2d2d3d4\n\n; again\nc2d2d3d4",
  "c2d2d3d4\nrules: classic",
  `board: ${WON}\nboard: ${WON}`,
  "\nrules: chess",
  "rules: classic\nboard: .***/#*.x/##./x...",
  "c2d2d3d4 a4-a3 d1-a1",
  "1. c2d2d3d4\n2.",
  "c2d2d3d4\n1 4 W",
  `c2d2d3d4\n${" ".repeat(5000)}a1a2a3b1`,
];

const placeIn = (message, pattern) => pattern.exec(message)?.[0] ?? "no place";

const readByCli = (text) => JSON.parse(lgame(["analyze", "--json"], text)).board;

test("the page forgives what the command line forgives", () => {
  for (const text of READABLE) assert.deepEqual([readBoard(text, CLASSIC), readByCli(text)], [WON, WON], text);
});

test("the page refuses what the command line refuses, at the same line and column", () => {
  const place = /line \d+, column \d+/;
  for (const text of UNREADABLE) {
    const expected = placeIn(refusal(["analyze"], text), place);
    const isRight = ({ name, message }) => name === "Error" && placeIn(message, place) === expected;
    assert.throws(() => readBoard(text, CLASSIC), isRight, `${text}: ${expected}`);
  }
});

test("the page reads and rates a record as the command line does", () => {
  for (const text of RECORDS) {
    const { start, played } = readText(text, CLASSIC, "blue", "blue");
    const { board, moves } = review(text);
    assert.deepEqual(
      [start.board, played.map(({ name, next, outcome, plies }) => [name, next.board, outcome, plies])],
      [board, moves.map(({ move, next, outcome, plies }) => [move, next, outcome, plies])],
    );
  }
});

test("the page refuses a bad record at the line that the command line names", () => {
  for (const text of BAD_RECORDS) {
    const [line] = /line \d+/.exec(refusal(["review"], text));
    assert.throws(() => readText(text, CLASSIC, "blue", "blue"), { message: new RegExp(`^${line}\\b`) }, text);
  }
});

test("text past a limit is refused", () => {
  const cycle = "c2d2d3d4\na1a2a3b1\nb4c2c3c4\nb1b2b3c1\n";
  const read = (text) => readText(text, CLASSIC, "blue", "blue");
  assert.equal(read(cycle.repeat(2500)).played.length, 10_000);
  assert.throws(() => read(cycle.repeat(2501)), /up to 10000 moves/);
  assert.throws(() => read(".".repeat(2 ** 16 + 1)), /longer than 64 KiB/);
  assert.throws(() => read(".".repeat(2 ** 20 + 1)), /longer than 1 MiB/);
});

test("each level sees results up to its horizon, and takes the rest for draws", () => {
  const boards = [1, 2, 3, 4, 5, 6].flatMap((plies) => list("--plies", String(plies), "--sample", "2", "--seed", "1"));
  for (const board of [OPENING, ...boards, ...list("--outcome", "draw", "--sample", "8", "--seed", "1")]) {
    const { moves } = analyze(board);
    const position = positionOf(CLASSIC, board, "blue");
    const favoured = (level) =>
      CLASSIC.places(board)
        .flatMap((place) => favouredMoves(position, place, level))
        .sort();
    for (const [level, horizon] of Object.entries({ easy: 1, medium: 2, hard: 4 })) {
      // The command line ranks moves best first, and a horizon only merges neighbours in that order.
      const looks = ({ plies }) => (plies !== null && plies <= horizon ? plies : "draw");
      const expected = moves.filter((move) => looks(move) === looks(moves[0])).map(({ move }) => move);
      assert.deepEqual(favoured(level), expected.sort(), `${level} on ${board}`);
    }
  }
});
