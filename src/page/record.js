// A game as the text that `lgame review` and `lgame play` use. docs/games.md has its grammar.

import { blankOut, charactersOf, linesOf, meaningOf } from "./characters.js";
import { reasonOf, replay } from "./game.js";
import { playFrom, positionOf } from "./ratings.js";
import { isBoardFor, readBoard } from "./read-board.js";
import { isPunctuation, readCourseMove } from "./read-course.js";
import { tableNamed } from "./tables.js";

/** @import { Game } from "./game.js" */
/** @import { Position } from "./ratings.js" */
/** @import { Side } from "./squares.js" */
/** @import { Table } from "./tables.js" */

/** @typedef {{ number: number, text: string, comment: string }} Line */

const MOST_LINE_KIB = 4;
const HEADING = /^ *(rules|board) *:/i;

const MOVE = /^\W*(?:(?:[a-h][1-8]\W*){2}|\d\W+\d\W+[nesw](?:(?:\W+\d){4})*\W*$)/i;

/** Digits are a move's number if a mark follows, or if they make the runs before the first letter odd. */
const MOVE_NUMBER = /^ *\d+(?:[.):]|(?=[^a-z\d]*(?:[a-z]|$))|(?=(?:[^a-z\d]+\d+){2}[^a-z\d]*(?:[a-z]|$)))[.):, ]*/i;

/** A record knows no colours, so the page notes its own in a comment. */
const ORANGE_FIRST = "; Orange moves first.";

/**
 * @param {Game} game
 * @returns {string}
 */
export function recordOf({ start, played, comments }) {
  const colours = start.side === "orange" ? `\n${ORANGE_FIRST}` : "";
  const headings = `rules: ${start.table.RULES.name}\nboard: ${start.board}${colours}`;
  const moves = played.map(({ name }, index) => `${index + 1}. ${name}`);
  return [headings, ...moves].map((line, ply) => `${line}${comments[ply] ?? ""}\n`).join("");
}

/** @type {(text: string) => Line[]} */
const recordLines = (text) =>
  linesOf(text).map((line, index) => {
    const [said] = line.split(/[;；]/, 1);
    const comment = said === line ? "" : `;${line.slice(said.length + 1).trimEnd()}`;
    return { number: index + 1, text: meaningOf(said), comment };
  });

/** @type {(line: Line) => boolean} */
const saysSomething = ({ text }) => text.trim() !== "";

/**
 * @param {Line[]} lines
 * @param {Set<Line>} moves Those among them that make a move.
 * @returns {Game["comments"]}
 */
function commentsIn(lines, moves) {
  /** @type {Game["comments"]} */
  const comments = {};
  let ply = 0;
  for (const line of lines) {
    if (moves.has(line)) ply++;
    if (line.comment === "" || line.comment === ORANGE_FIRST) continue;
    comments[ply] = (comments[ply] ?? "") + (moves.has(line) ? " " : "\n") + line.comment;
  }
  return comments;
}

/**
 * Digits at the start of a logged board are the line's number, unless the board is in course notation.
 * @type {(line: Line, table: Table) => string}
 */
const unnumberedBoard = ({ text }, table) => (isBoardFor(text, table) ? text : blankOut(text, /^ *\d+[.):,]?/));

/** @type {(lines: Line[], table: Table) => boolean} */
const startsWithBoard = ([first], table) => first !== undefined && isBoardFor(unnumberedBoard(first, table), table);

/**
 * Whether a game is logged as its boards, one a line. Each player then keeps one symbol, and `#` moves first.
 * @param {string} text
 * @param {Table} table
 * @returns {boolean}
 */
export function isBoardLog(text, table) {
  const lines = recordLines(text);
  const boards = lines.filter(saysSomething);
  return (boards.length > 1 || lines.some(({ comment }) => comment)) && startsWithBoard(boards, table);
}

/**
 * Whether some line is a heading or a move.
 * @type {(text: string) => boolean}
 */
export const hasRecordLine = (text) =>
  recordLines(text).some((line) => HEADING.test(line.text) || MOVE.test(blankOut(line.text, MOVE_NUMBER)));

/**
 * @template T
 * @param {Line} line
 * @param {(text: string) => T} read
 * @returns {T}
 */
function readLine({ number, text }, read) {
  try {
    if (text.length > MOST_LINE_KIB * 1024) throw new Error(`the line is longer than ${MOST_LINE_KIB} KiB`);
    return read(text);
  } catch (error) {
    const reason = reasonOf(error);
    throw new Error(reason.startsWith(`line ${number},`) ? reason : `line ${number}: ${reason}`);
  }
}

/**
 * @param {Line} line
 * @param {Table} table
 * @returns {string} The move's name.
 */
function moveOnLine({ number, text }, table) {
  if (HEADING.test(text)) throw new Error("rules: and board: come once each, before the first move");
  const move = blankOut(text, MOVE_NUMBER);
  const bare = [...move].filter((meaning) => !isPunctuation(meaning)).join("");
  return /^ *\d/.test(bare) ? readCourseMove(charactersOf(move, number), table.RULES) : bare.replace(/-?>|→/g, "-");
}

/** @type {(line: Line, table: Table) => string} */
const loggedBoard = (line, table) => readBoard(unnumberedBoard(line, table), table, line.number);

/**
 * @param {Line} line
 * @param {Position} position
 * @param {number} plies How many have been played.
 * @returns {string} The name of the move that leaves the line's board.
 */
function loggedMove(line, { table, board }, plies) {
  const logged = loggedBoard(line, table);
  return table.notation(board, plies % 2 === 0 ? logged : table.swap(logged));
}

/**
 * @param {string} text
 * @param {Table} chosen The rules, unless the record names others.
 * @param {Side} side Who moves first, unless the record says.
 * @returns {Game}
 * @throws {Error} If it is no record, with the line and the reason.
 */
export function readRecord(text, chosen, side) {
  const allLines = recordLines(text);
  const lines = allLines.filter(saysSomething);
  /** @type {Record<string, Line | undefined>} */
  const headings = {};
  for (let word; (word = HEADING.exec(lines[0]?.text ?? "")?.[1].toLowerCase()) && !headings[word]; lines.shift()) {
    headings[word] = { ...lines[0], text: blankOut(lines[0].text, HEADING) };
  }
  const { rules: rulesLine, board: boardLine } = headings;
  const table = rulesLine ? readLine(rulesLine, (name) => tableNamed(name.trim())) : chosen;
  const isLog = startsWithBoard(lines, table);
  let board = table.OPENING;
  if (boardLine) board = readLine(boardLine, (rows) => readBoard(rows, table, boardLine.number));
  else if (isLog) board = loggedBoard(lines.splice(0, 1)[0], table);
  const start = positionOf(table, board, text.includes(ORANGE_FIRST) ? "orange" : side);
  const game = replay(start, lines, (position, line, plies) =>
    readLine(line, () => playFrom(position, isLog ? loggedMove(line, position, plies) : moveOnLine(line, table))),
  );
  return { ...game, comments: commentsIn(allLines, new Set(lines)) };
}
