// A game as text: written as a record, and read from a record, a board or a link. docs/games.md has a record's grammar.

import { gameFrom, playFrom, positionOf, reasonOf, replay } from "./game.js";
import { linkIn, readLink } from "./link.js";
import { PUNCTUATION, blankOut, isBoardFor, linesOf, meaningOf, readBoard, readCourseMove } from "./notation.js";
import { tableNamed } from "./tables.js";

/** @import { Game, Loaded, Position } from "./game.js" */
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
    return { number: index + 1, text: meaningOf(said).replaceAll("…", "..."), comment };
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
function isBoardLog(text, table) {
  const lines = recordLines(text);
  const boards = lines.filter(saysSomething);
  return (boards.length > 1 || lines.some(({ comment }) => comment)) && startsWithBoard(boards, table);
}

/**
 * Whether some line is a heading or a move.
 * @type {(text: string) => boolean}
 */
const hasRecordLine = (text) =>
  recordLines(text).some((line) => HEADING.test(line.text) || MOVE.test(blankOut(line.text, MOVE_NUMBER)));

/**
 * The readers see one line alone, so a fault that they place is on their line 1.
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
    throw new Error(reason.startsWith("line 1,") ? reason.replace("1", `${number}`) : `line ${number}: ${reason}`);
  }
}

/**
 * @param {Line} line
 * @param {Table} table
 * @returns {string} The move's name.
 */
function moveOnLine({ text }, table) {
  if (HEADING.test(text)) throw new Error("rules: and board: come once each, before the first move");
  const move = blankOut(text, MOVE_NUMBER);
  const bare = move.replace(PUNCTUATION, "");
  return /^ *\d/.test(bare) ? readCourseMove(move, table.RULES) : bare.replace(/-?>|→/g, "-");
}

/** @type {(line: Line, table: Table) => string} */
const loggedBoard = (line, table) => readBoard(unnumberedBoard(line, table), table);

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
function readRecord(text, chosen, side) {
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
  if (boardLine) board = readLine(boardLine, (rows) => readBoard(rows, table));
  else if (isLog) board = loggedBoard(lines.splice(0, 1)[0], table);
  const start = positionOf(table, board, text.includes(ORANGE_FIRST) ? "orange" : side);
  const game = replay(start, lines, (position, line, plies) =>
    readLine(line, () => playFrom(position, isLog ? loggedMove(line, position, plies) : moveOnLine(line, table))),
  );
  return { ...game, comments: commentsIn(allLines, new Set(lines)) };
}

const MOST_TEXT_MIB = 1;

/** What a chat, a README or a program puts around a text: fence lines, triple quotes and `> `. */
const WRAPPING = /^[ >]*(?:[`~]{3,}[\w+-]*|"{3}|'{3}) *$|^ *>[ >]*/gm;

/**
 * @param {string} pasted
 * @param {Table} table The rules, unless the text names others.
 * @param {Side} side Who moves on a board.
 * @param {Side} firstSide Who opens a record.
 * @returns {Loaded}
 * @throws {Error} If it is none of them, with the reason.
 */
export function readText(pasted, table, side, firstSide) {
  if (pasted.length > MOST_TEXT_MIB * 2 ** 20) throw new Error(`the text is longer than ${MOST_TEXT_MIB} MiB`);
  const text = blankOut(pasted, WRAPPING);
  // A board in course notation may start with a line that is also a move.
  const isCourseBoard = !/[#*]/.test(text) && isBoardFor(text, table);
  const isRecord = (hasRecordLine(text) && !isCourseBoard) || isBoardLog(text, table);
  // A record may quote a link in a comment.
  const link = linkIn(isRecord ? text.replace(/(?<!&amp);.*/g, "") : text);
  if (link) return readLink(link);
  if (isRecord) return { game: readRecord(text, table, firstSide) };
  return { game: gameFrom(positionOf(table, readBoard(text, table), side)) };
}
