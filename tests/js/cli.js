// Runs the lgame binary, which exports the page and is the reference for all that the page says.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

export const BINARY = process.env.LGAME ?? fileURLToPath(new URL("../../target/debug/lgame", import.meta.url));

export const OPENING = "x##./.*#./.*#./.**x";
/** The contest's first sample: one move of 117 wins, in 5 plies. */
export const WON = ".***/#*.x/###./x...";
export const LOST = ".###/x#*x/***./....";
/** From the opening, these moves lead back to it. */
export const CYCLE = ["c2d2d3d4", "a1a2a3b1", "b4c2c3c4", "b1b2b3c1"];
export const WON_FRAGMENT = "#v=2&rules=classic&turn=blue&board=eooo-moex-mmme-xeee";
export const PUZZLE_FRAGMENT = WON_FRAGMENT.replace("&board", "&puzzle=1&board");

const folder = mkdtempSync(join(tmpdir(), "lgame-page-"));
after(() => rmSync(folder, { recursive: true, force: true }));

const run = (program, args, input) =>
  execFileSync(program, args, { input, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });

/** A path in the tests' temporary folder. */
export const scratch = (name) => join(folder, name);

export const lgame = (args, input = "") => run(BINARY, args, input);

/** What the command line says when it refuses. */
export function refusal(args, input) {
  try {
    lgame(args, input);
  } catch ({ stderr }) {
    return stderr;
  }
  assert.fail(`lgame ${args.join(" ")} took ${JSON.stringify(input)}`);
}

/** Solves rules that are not compiled in, and gives the table's file. */
export function solvedTable(rules) {
  const file = join(folder, `${rules}.lgt`);
  if (!existsSync(file)) run(join(dirname(BINARY), "lgame-gen"), ["--rules", rules, "-o", file]);
  return file;
}

/** Exports a page, and gives its address. */
export function exportedPage(...args) {
  const file = join(folder, `page${args.join("").replace(/\W/g, "")}.html`);
  if (!existsSync(file)) lgame(["export", "--format", "html", "-o", file, ...args]);
  return pathToFileURL(file).href;
}

/** The path of a browser, from a variable of the environment or else from PATH. */
export function findBrowser(variable, ...commands) {
  const directories = (process.env.PATH ?? "").split(delimiter);
  const onPath = commands.flatMap((command) => directories.map((directory) => join(directory, command)));
  const found = process.env[variable] ?? onPath.find((path) => existsSync(path));
  assert.ok(found, `install ${commands[0]}: it must be on PATH, or named in ${variable}`);
  return found;
}

export const analyze = (board, ...args) => JSON.parse(lgame(["analyze", "--json", board, ...args]));

export const review = (record, ...args) => JSON.parse(lgame(["review", "--json", ...args], record));

export const list = (...args) =>
  lgame(["list", ...args])
    .trim()
    .split("\n");

/** The same text for every turned or flipped copy of a board. */
export function canonical(board) {
  return images(board).sort()[0];
}

/** Each turned or flipped copy of a board. */
export function images(board) {
  const found = [];
  for (let rows = board.split("/"); found.length < 8; ) {
    rows = [...rows[0]].map((_, column) => rows.map((row) => row[column]).reverse().join(""));
    found.push(rows.join("/"), rows.toReversed().join("/"));
  }
  return found;
}

/** Analyses many boards in one run. */
export const analyzeAll = (boards, ...args) =>
  lgame(["batch", "--all", ...args], boards.join("\n"))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The analysis of each move of the main line. */
export function mainLineOf(board) {
  const [best] = analyze(board).moves;
  return best ? [best, ...mainLineOf(best.next)] : [];
}

/** A rating from the command line, in the page's words. */
export function inWords({ outcome, plies }) {
  const name = { win: "Win", draw: "Draw", loss: "Loss" }[outcome];
  return plies === null ? name : `${name} in ${plies} ${plies === 1 ? "ply" : "plies"}`;
}
