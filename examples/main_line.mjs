// Prints a board's verdict, then both players' best moves to the end.
//
//     node examples/main_line.mjs '.***/#*.x/###./x...'
import { OPENING, bestMove, swap, value } from "../tables/lgame.mjs";

const board = process.argv[2] ?? OPENING;
const { outcome, plies } = value(board);
console.log(plies === null ? "draw" : `${outcome} in ${plies} plies`);
for (let best = bestMove(board); best && best.outcome !== "draw"; best = bestMove(swap(best.after))) {
  console.log(best.move);
}
