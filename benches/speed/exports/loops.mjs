// Loops on lgame.mjs, and the same in plain JavaScript. ../exports.rs runs them.
import assert from "node:assert";
import { createInterface } from "node:readline";

import * as lgame from "../../../tables/lgame.mjs";

/** @type {(board: string, piece: string) => number[]} */
const find = (board, piece) => [...board].flatMap((each, at) => (each === piece ? at : []));
/** @type {(board: string, at: number, piece: string) => string} */
const put = (board, at, piece) => board.slice(0, at) + piece + board.slice(at + 1);

const ALL = [...lgame.positions()];
const BOARDS = ALL.map((_, nth) => ALL[(nth * 7919) % ALL.length]);
const SOME = BOARDS.slice(0, 3000);
const PLACEMENTS = [...new Map(ALL.map((board) => find(board, "#")).map((ell) => [ell.join(), ell])).values()];
// Swapping a string is slow, so this is keyed by the board that a move leaves.
const REPLIES = new Map(ALL.map((board) => [board, lgame.probe(lgame.swap(board))]));

/** @param {string} board */
function plainMoves(board) {
  const [bare, found] = [board.replaceAll("#", "."), /** @type {string[]} */ ([])];
  const neutrals = [board.indexOf("x"), board.lastIndexOf("x")];
  for (const ell of PLACEMENTS) {
    if (!ell.every((at) => bare[at] === ".")) continue;
    const placed = ell.reduce((text, at) => put(text, at, "#"), bare);
    if (placed === board) continue;
    found.push(placed);
    for (const source of neutrals) {
      const lifted = put(placed, source, ".");
      for (let at = 0; at < placed.length; at++) if (placed[at] === ".") found.push(put(lifted, at, "x"));
    }
  }
  return found;
}

let fresh = lgame;

/** @type {Record<string, () => unknown>} */
const LOOPS = {
  // These two count each board's moves that do not lose.
  search: () =>
    SOME.map((board) => lgame.moves(board).filter((after) => lgame.value(lgame.swap(after)).outcome !== "win").length),
  plainSearch: () =>
    SOME.map((board) => plainMoves(board).filter((after) => REPLIES.get(after)?.outcome !== "win").length),
  ratedMoves: () => SOME.map((board) => lgame.ratedMoves(board).length),
  firstValue: () => BOARDS.map((board) => fresh.value(board).plies),
  map: () => BOARDS.map((board) => REPLIES.get(board)?.plies),
};

assert.deepEqual(LOOPS.search(), LOOPS.plainSearch());
for await (const name of createInterface(process.stdin)) {
  LOOPS[name]();
  if (name === "firstValue") fresh = await import(`../../../tables/lgame.mjs?${performance.now()}`);
  const start = process.cpuUsage();
  LOOPS[name]();
  const { user, system } = process.cpuUsage(start);
  console.log((user + system) / 1e6);
}
