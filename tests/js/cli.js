// Runs the lgame binary, which exports the page and is the reference for all that the page says.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const BINARY = process.env.LGAME ?? fileURLToPath(new URL("../../target/debug/lgame", import.meta.url));

export const OPENING = "x##./.*#./.*#./.**x";
/** The contest's first sample: one move of 117 wins, in 5 plies. */
export const WON = ".***/#*.x/###./x...";
export const LOST = ".###/x#*x/***./....";

export const lgame = (args, input = "") => execFileSync(BINARY, args, { input, encoding: "utf8", stdio: "pipe" });

export const analyze = (board) => JSON.parse(lgame(["analyze", "--json", board]));

export const list = (...args) => lgame(["list", ...args]).trim().split("\n");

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
