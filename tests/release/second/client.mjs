// Prints all that a table says about each board on standard input. The arguments are the module,
// and an .lgt file for it to load if its own table is not wanted.

import { readFileSync } from "node:fs";

const print = (...values) => console.log(JSON.stringify(values));

function isRefused(action) {
  try {
    action();
    return false;
  } catch (error) {
    return error instanceof Error;
  }
}

let table = await import(process.argv[2]);
if (process.argv[3]) {
  const bytes = new Uint8Array(readFileSync(process.argv[3]));
  table = table.load(bytes).load(bytes.buffer);
  print(isRefused(() => table.load(bytes.subarray(1))));
}
// The functions work when they are taken off their table.
const { RULES, OPENING, probe, moves, ratedMoves, places, movesAt, play, notation, swap, positions } = table;
const walk = positions();
print(RULES, OPENING, Array.from({ length: 500 }, () => walk.next().value));
for (const board of readFileSync(0, "utf8").split("\n").slice(0, -1)) {
  if (isRefused(() => probe(board))) {
    print("bad", ...[ratedMoves, places].map((action) => isRefused(() => action(board))));
    continue;
  }
  print(probe(board), swap(board), moves(board), ratedMoves(board), places(board));
  for (const place of places(board).slice(0, 2)) {
    print([...movesAt(board, place)], isRefused(() => play(board, place)));
  }
  for (const { move, after } of ratedMoves(board).slice(0, 2)) {
    print(play(board, move.toUpperCase()), notation(board, after));
  }
}
