// Prints what lgame.mjs says of each board on standard input.
import { readFileSync } from "node:fs";
import { moves, notation, probe, swap } from "../../tables/lgame.mjs";

function describe(board) {
  let entry;
  try {
    entry = probe(board);
  } catch {
    return "bad";
  }
  const name = entry.after === null ? null : notation(board, entry.after);
  const fields = [entry.outcome, entry.plies, entry.after, name, swap(board), moves(board).sort().join(" ")];
  return fields.map((field) => (field === null ? "-" : String(field))).join(",");
}

console.log(readFileSync(0, "utf8").split("\n").slice(0, -1).map(describe).join("\n"));
