// Prints what the module that is named as the argument says of each line on standard input.
// answers.py describes the lines.
import assert from "node:assert";
import { readFileSync } from "node:fs";

const lgame = await import(process.argv[2]);
const joined = (fields, between) => fields.map((field) => field ?? "-").join(between);

function heading({ RULES: { name, width, height, neutrals, misere, forced, sudden }, OPENING }) {
  return [name, ...[width, height, neutrals, misere, forced, sudden].map(Number), OPENING].join(" ");
}

function answer({ probe, value, bestMove, notation, swap, play, places, movesAt, moves, ratedMoves }, board, withMoves) {
  const { outcome, plies, after } = probe(board);
  const name = after && notation(board, after);
  assert.deepStrictEqual(value(board), { outcome, plies });
  assert.deepStrictEqual(bestMove(board), after && { move: name, after, outcome, plies });
  const fields = [outcome, plies, after, swap(board), name, name && play(board, name)];
  if (!withMoves) return joined(fields, ",");
  const byPlace = places(board).flatMap((place) => [...movesAt(board, place)]);
  assert.equal(byPlace.map((rated) => rated.after).join(), moves(board).join());
  const described = byPlace.map((rated) => joined([rated.move, rated.after, rated.outcome, rated.plies], ":"));
  return joined([...fields, ...places(board), ...described, ...ratedMoves(board).map((rated) => rated.move)], ",");
}

function firstPositions({ positions, index }, count) {
  const boards = [];
  for (const board of positions()) if (boards.push(board) === count) break;
  assert(boards.every((board, nth) => index(board) === nth));
  return boards.join(" ");
}

function choices({ choose, moves }, level, board) {
  const count = moves(board).length;
  const length = count > 0 && count <= 70 ? count : 1;
  const chosen = new Set(Array.from({ length }, (_, nth) => choose(board, level, () => (nth + 0.5) / length)));
  assert(chosen.has(choose(board, level)));
  return joined([...chosen].sort(), ",");
}

let table = lgame;

function reply(line) {
  if (line.startsWith("<")) {
    table = null;
    table = lgame.load(readFileSync(line.slice(1)));
    return heading(table);
  }
  if (table === null) return "no table";
  if (line.startsWith("?")) return firstPositions(table, Number(line.slice(1)));
  if (line.startsWith("!")) return choices(table, ...line.slice(1).split(" "));
  if (line.includes(">")) return table.play(...line.split(">"));
  return answer(table, line.replace(/^\+/, ""), line.startsWith("+"));
}

const replies = [heading(table)];
for (const line of readFileSync(0, "utf8").split("\n").slice(0, -1)) {
  try {
    replies.push(reply(line));
  } catch (error) {
    // A TypeError or a RangeError is a crash, not a refusal.
    if (error.constructor !== Error) throw error;
    replies.push(/[<>]/.test(line) ? `bad: ${error.message}` : "bad");
  }
}
console.log(replies.join("\n"));
