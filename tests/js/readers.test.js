// The page's readers, checked against the command line. These tests need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readText } from "../../src/page/game-text.js";
import { TABLES } from "../../src/page/tables.js";
import { CYCLE, OPENING, WON, list, refusal, review } from "./cli.js";

const [CLASSIC] = TABLES;

const read = (text) => readText(text, CLASSIC, "blue", "blue").game;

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

const UNREADABLE = {
  "": /the input is empty/,
  ".**/*#*.x/###./x...": /^line 1, column 1: row 1 has 3 squares/,
  ".*** #*.x\n### .x...": /^line 2, column 1: row 3 has 3 squares/,
  "[['.','*','*'],\n['*','#','*','.','x'],['#','#','#','.'],['x','.','.','.']]": /row 1 has 3 squares/,
  "4 . * * *\n3 # * . x\n2 # # #\n1 x . . .": /^line 3, column 3: row 3 has 3 squares/,
  "| |*|*|*|\n|#|*| |x|\n|#|#|#| |\n|x| | | |": /row 1 has 3 squares/,
  ".***/#*.x/###.": /the board ends after 3 rows/,
  ".***#*.x###.x....": /the board has 17 squares/,
  [`${WON}/....`]: /column 21: the input goes on/,
  ".***/#*.o/###./x...": /column 9: found 'o'/,
  ".***/#*.xo/###./x...": /column 10: found 'o'/,
  "\ufeff.***\n#*😀.x\n###.\nx…": /^line 2, column 3: found '😀' \(U\+1F600\)/,
  ".***/#*../###./x...": /expected 2 neutral pieces, found 1/,
  ".***/.*.x/####/x...": /form no L/,
  ".***\n#*.x\n###.\nx...\na2b2c2c3": /^line 1: /,
  "[[4,0,0,0],[1,2,2,2],[1,1,1,2],[0,0,0,4]]": /`lgame analyze --mover` reads other symbols/,
  "e e n e/b b b e/r e b e/r r r n": /`lgame analyze --mover` reads other symbols/,
  "1 3 W 1 4 4 2 2 1 S": /column 5: the foot of this L points off the board/,
  "1 3 N 1 3 4 2 2 1 S": /two pieces overlap/,
  "1 3 N 1 4 4 2 2 5 S": /column 17: found '5'/,
  "13 N 1 4 4 2 2 1 S": /column 2: found '3'/,
  "1 3 N 1 4 4 2 2 1": /the input ends before N, E, S or W/,
};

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

test("a board is read as people type it, and anything else is refused with its place and cause", () => {
  for (const text of READABLE) assert.deepEqual([read(text).start.board, read(text).played], [WON, []], text);
  for (const [text, message] of Object.entries(UNREADABLE)) assert.throws(() => read(text), { message }, text);
});

test("the page reads and rates a record as the command line does", () => {
  for (const text of RECORDS) {
    const { start, played } = read(text);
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
    assert.throws(() => read(text), { message: new RegExp(`^${line}\\b`) }, text);
  }
});

test("text past a limit is refused", () => {
  const cycle = `${CYCLE.join("\n")}\n`;
  assert.equal(read(cycle.repeat(2500)).played.length, 10_000);
  assert.throws(() => read(cycle.repeat(2501)), /up to 10000 moves/);
  assert.throws(() => read(".".repeat(2 ** 16 + 1)), /longer than 64 KiB/);
  assert.throws(() => read(".".repeat(2 ** 20 + 1)), /longer than 1 MiB/);
});

/** The ways in which people and programs lay a board out. */
const dressings = (rows) => {
  const squares = rows.map((row) => [...row]);
  const lines = (cells, between, left = "", right = "") => cells.map((row) => left + row.join(between) + right);
  const framed = (cells, rule) => [rule, ...lines(cells, " | ", "| ", " |").flatMap((line) => [line, rule])];
  const labelled = (label) => lines(squares, " ").map((line, at) => `  ${label(at)}  ${line}`);
  return [
    ...["/", " ", "", ",", ", ", ";", "|", "\t", "\n", "\r\n", "\n\n", " / "].map((between) => rows.join(between)),
    ...[" ", ",", ";", "\t", "|", " | ", ":"].map((between) => lines(squares, between).join("\n")),
    ...[rows, squares, squares.flat()].flatMap((cells) => [JSON.stringify(cells), JSON.stringify(cells, null, 2)]),
    `[${rows.map((row) => `'${row}'`).join(", ")}]`,
    `matrix = (${rows.map((row) => `“${row}”`).join(", ")},)`,
    `np.array([${lines(squares, "', '", "['", "']").join(",\n       ")}], dtype='<U1')`,
    `char board[4][5] = {${rows.map((row) => `"${row}"`).join(", ")}};`,
    `|${rows.join("|")}|`,
    squares.flat().join("\n"),
    squares.flat().join(","),
    lines(squares, "│", "│", "│").join("\n"),
    framed(squares, "+---+---+---+---+").join("\n"),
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
  (text) => `"${text}"`,
  (text) => `'''\n${text}\n'''`,
  (text) => `"""${text}"""`,
  (text) => text.replace(/^/gm, "> "),
  (text) => `\`\`\`\n${text}\n\`\`\``,
  (text) => `\`\`\`text\n${text}\n\`\`\``,
  (text) => `\`${text}\``,
  (text) => `\ufeff\n${text.replaceAll("x", "X")}\r\n`,
  (text) => text.replace(/[#*]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0)),
];

const BOARDS = [WON, OPENING, ...list("--sample", "2", "--seed", "1")];

test("every layout of a board is read, in every wrapping", () => {
  for (const board of BOARDS) {
    const texts = dressings(board.split("/")).flatMap((text) => WRAPPINGS.map((wrap) => wrap(text)));
    for (const text of texts) assert.equal(read(text).start.board, board, text);
  }
  assert.equal(read(`> \`\`\`text\n> ${CYCLE[0]}\n> \`\`\``).played.length, 1);
  assert.equal(read("board: opening").start.board, OPENING);
});

test("a character that is left out or put in never gives another board", () => {
  for (const text of dressings(WON.split("/"))) {
    for (let at = 0; at < text.length; at++) {
      const [before, after] = [text.slice(0, at), text.slice(at)];
      for (const slip of [before + after.slice(1), ...[..."#x.,\no"].map((extra) => before + extra + after)]) {
        assert.equal(readOr(WON, slip), WON, slip);
      }
    }
  }
});

/** The board in a text, or else the fallback if the text is refused. */
function readOr(fallback, text) {
  try {
    return read(text).start.board;
  } catch (error) {
    assert.equal(error.name, "Error", "anything else is a crash");
    return fallback;
  }
}

test("a game link of an earlier page that is cut anywhere is refused", () => {
  const link = "#ply=1&squares=12&board=eooo-moex-mmme-xeee&turn=blue&moves=a2b2c2c3a1a3-b1c1d1d2d3b3";
  assert.equal(read(link).played.length, 2);
  for (let end = 1; end < link.length; end++) assert.equal(readOr(null, link.slice(0, end)), null, link.slice(0, end));
});
