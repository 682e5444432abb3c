// Prints all that lgame.mjs says about each board on standard input.

import { readFileSync } from "node:fs";
import { OPENING, moves, notation, probe, swap } from "../../../tables/lgame.mjs";

function refuses(action, ...boards) {
  try {
    action(...boards);
  } catch (error) {
    return error instanceof Error;
  }
  return false;
}

const lines = readFileSync(0, "utf8").split("\n").slice(0, -1);
const answers = lines.map((line, number) => {
  if (refuses(probe, line)) return ["bad", refuses(moves, line), refuses(swap, line), refuses(notation, line, line)];
  const entry = probe(line);
  return [entry, swap(line), number % 7 === 0 && [entry.after && notation(line, entry.after), moves(line)]];
});
// A board is the only argument, so the functions can be given to `map`.
const mapped = [probe, moves, swap].map((action) => [OPENING, swap(OPENING)].map(action));
console.log(JSON.stringify([OPENING, refuses(notation, OPENING, OPENING), refuses(probe, null), mapped, answers]));
