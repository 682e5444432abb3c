// The page reads boards and records as the command line does. These tests need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readBoard } from "../../src/page/read-board.js";
import { readText } from "../../src/page/read-text.js";
import { TABLES } from "../../src/page/tables.js";
import { OPENING, WON, lgame, list, refusal, review } from "./cli.js";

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
  `${WON}\n.***/x*#x/###./....\n..../xx#./###*/.***`,
  `1. ${OPENING}\n2. x..#/.*.#/.*##/.**x`,
  `; see lgame.html#board=eooo-moex-mmme-xeee\nc2d2d3d4`,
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
  `${WON}\n${OPENING}`,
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
    const { start, played } = readText(text, CLASSIC, "blue", "blue").game;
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
  assert.equal(read(cycle.repeat(2500)).game.played.length, 10_000);
  assert.throws(() => read(cycle.repeat(2501)), /up to 10000 moves/);
  assert.throws(() => read(".".repeat(2 ** 16 + 1)), /longer than 64 KiB/);
  assert.throws(() => read(".".repeat(2 ** 20 + 1)), /longer than 1 MiB/);
});

/** The ways in which people and programs lay a board out. */
const dressings = (rows) => {
  const squares = rows.map((row) => [...row]);
  const lines = (cells, between, left = "", right = "") => cells.map((row) => left + row.join(between) + right);
  const blanks = squares.map((row) => row.map((square) => (square === "." ? " " : square)));
  const empties = squares.map((row) => row.map((square) => (square === "." ? "" : square)));
  const framed = (cells, rule) => [rule, ...lines(cells, " | ", "| ", " |").flatMap((line) => [line, rule])];
  const labelled = (label) => lines(squares, " ").map((line, at) => `  ${label(at)}  ${line}`);
  return [
    ...["/", " ", "", ",", ", ", ";", "|", "\t", "\n", "\r\n", "\n\n", " / "].map((between) => rows.join(between)),
    ...[" ", ",", ";", "\t", "|", " | ", ":"].flatMap((between) =>
      [squares, blanks, empties].map((cells) => lines(cells, between).join("\n")),
    ),
    ...[rows, squares, blanks, empties, squares.flat()].map((cells) => JSON.stringify(cells)),
    JSON.stringify(rows, null, 2),
    `[${rows.map((row) => `'${row}'`).join(", ")}]`,
    `board = (${rows.map((row) => `“${row}”`).join(", ")},)`,
    `array([${lines(squares, "', '", "['", "']").join(",\n       ")}], dtype='<U1')`,
    `char board[4][5] = {${rows.map((row) => `"${row}"`).join(", ")}};`,
    `|${rows.join("|")}|`,
    squares.flat().join("\n"),
    squares.flat().join(","),
    blanks.flat().join(""),
    ...[squares, blanks].flatMap((cells) => [
      lines(cells, "", "|", "|").join("\n"),
      lines(cells, "", "|", "|").join("\n\n"),
      lines(cells, "│", "│", "│").join("\n"),
      framed(cells, "+---+---+---+---+").join("\n"),
      framed(cells, "").join("\n"),
    ]),
    [...labelled((at) => 4 - at), "     a b c d"].join("\n"),
    ["     1 2 3 4", ...labelled((at) => at + 1)].join("\n"),
    [...labelled((at) => at + 1), "     1 2 3 4"].join("\n"),
    ["  y  0 1 2 3", ...labelled((at) => `${at}:`)].join("\n"),
    labelled((at) => `${"ABCD"[at]}.`).join("\n"),
    lines(squares, "\u001b[0m \u001b[1;34m").join("\n"),
  ];
};

const WRAPPINGS = [
  (text) => text,
  (text) => text,
  (text) => `"${text}"`,
  (text) => `'${text}'`,
  (text) => `\`\`\`\n${text}\n\`\`\``,
  (text) => `\`\`\`text\n${text}\n\`\`\``,
  (text) => `\`${text}\``,
  (text) => `\ufeff\n${text.replaceAll("x", "X")}\r\n`,
  (text) => text.replace(/[#*.]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0)),
];

/** Every layout of a board as it is, in a wrapping, and with slips of the hand. The same texts on every run. */
function generatedTexts() {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const pick = (choices) => choices[below(choices.length)];
  const slip = (text) => {
    const at = below(text.length);
    return text.slice(0, at) + pick(["", "", text[at], ..."#*x. ,|/\n'[]-1o"]) + text.slice(at + below(2));
  };
  const boards = [WON, OPENING, ...list("--sample", "2", "--seed", "1")];
  const layouts = boards.flatMap((board) => dressings(board.split("/")));
  return layouts.flatMap((text) => [text, pick(WRAPPINGS)(text), slip(text), slip(pick(WRAPPINGS)(text))]);
}

const boardOrNull = (read) => {
  try {
    return read();
  } catch (error) {
    // Anything else is a crash, of the page's reader or of the command.
    assert.ok(error.name === "Error" && [undefined, 1].includes(error.status), error);
    return null;
  }
};

test("the page and the command line read each generated text as the same board, or both refuse it", () => {
  const readings = generatedTexts().map((text) => ({
    text,
    page: boardOrNull(() => readBoard(text, CLASSIC)),
    command: boardOrNull(() => readByCli(text)),
  }));
  assert.deepEqual(
    readings.filter(({ page, command }) => page !== command),
    [],
  );
  const read = readings.filter(({ page }) => page !== null).length;
  assert.ok(read > 300 && readings.length - read > 300, `${read} of ${readings.length} were read`);
});

test("a fault in a dressed board is blamed on the board, and other symbols are sent to the command line", () => {
  const reasons = {
    "['.***', '#*.x', '###', 'x...']": /line 1, column 19: row 3 has 3 squares/,
    '".***/#*../###./x..."': /expected 2 neutral pieces, found 1/,
    "4 . * * *\n3 # * . x\n2 # # #\n1 x . . .": /line 3, column 3: row 3 has 3 squares/,
    "[[4,0,0,0],[1,2,2,2],[1,1,1,2],[0,0,0,4]]": /`lgame analyze --mover` reads other symbols/,
    "e e n e/b b b e/r e b e/r r r n": /`lgame analyze --mover` reads other symbols/,
  };
  for (const [text, reason] of Object.entries(reasons)) assert.throws(() => readBoard(text, CLASSIC), reason, text);
});
