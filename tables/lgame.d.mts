// The types of lgame.mjs, which says what a board is.

export type Rules = {
  /** As `--rules` takes it, such as "5x4n4-misere". */
  name: string;
  width: number;
  height: number;
  /** The number of neutral pieces. */
  neutrals: number;
  /** A player who cannot move wins. */
  misere: boolean;
  /** Every turn must move a neutral piece. */
  forced: boolean;
  /** A turn may move two neutral pieces. */
  sudden: boolean;
};

/** What the table says about a position, for the player to move. */
export type Entry = {
  outcome: "win" | "draw" | "loss";
  /** Turns of both players until the end, or null in a draw. */
  plies: number | null;
  /** The board after the best move, or null if there is no move. */
  after: string | null;
};

/** An Entry without its move. */
export type Value = Omit<Entry, "after">;

/** A legal move, and what it is worth to the player who makes it. */
export type RatedMove = {
  /** Its name. */
  move: string;
  after: string;
  outcome: "win" | "draw" | "loss";
  /** Turns until the end, this one included, or null in a draw. */
  plies: number | null;
};

/** How many plies ahead an opponent sees: 1, 2, 4, or all. */
export type Level = "easy" | "medium" | "hard" | "perfect";

/** A solved rule set, with the constants and functions of this module. */
export type Table = typeof import("./lgame.mjs");

export const RULES: Readonly<Rules>;
/** The board that a game starts from. */
export const OPENING: string;
/** Looks a board up. */
export function probe(board: string): Entry;
/** Looks a board up, without the search for a move. */
export function value(board: string): Value;
/** Names and rates the move that probe() gives. It is null if there is no move. */
export function bestMove(board: string): RatedMove | null;
/** Gives the board after a move at this level, or null if there is no move. `random` is like Math.random. */
export function choose(board: string, level: Level, random?: () => number): string | null;
/** Lists the board after each legal move. */
export function moves(board: string): string[];
/** Rates every legal move, best first. */
export function ratedMoves(board: string): RatedMove[];
/** Names the placements that the L can move to. */
export function places(board: string): string[];
/** Rates the moves to one placement. */
export function movesAt(board: string, place: string): Generator<RatedMove, void>;
/** Gives the board after a named move. */
export function play(board: string, move: string): string;
/** Names a move, such as "a2b2c2c3 a1-a3". */
export function notation(board: string, after: string): string;
/** Gives the same pieces with the other player to move. */
export function swap(board: string): string;
/** Walks over every board. */
export function positions(): Generator<string, void>;
/** Gives a board's number in positions(), from 0. Throws an Error if that is 2 ** 53 or more. */
export function index(board: string): number;
/** Opens the contents of an .lgt file, of any rule set. Throws an Error if they are damaged. */
export function load(bytes: Uint8Array | ArrayBuffer): Table;
