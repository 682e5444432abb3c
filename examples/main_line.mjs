// Prints a board's verdict, then both players' best moves to the end.
//
//     node examples/main_line.mjs '.***/#*.x/###./x...'
import { OPENING, notation, probe, swap } from "../tables/lgame.mjs";

let board = process.argv[2] ?? OPENING;
let entry = probe(board);
console.log(entry.plies === null ? "draw" : `${entry.outcome} in ${entry.plies} plies`);
while (entry.outcome !== "draw" && entry.after !== null) {
  console.log(notation(board, entry.after));
  board = swap(entry.after);
  entry = probe(board);
}
