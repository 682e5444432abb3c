// A position in a URL's fragment. Links outlive pages, so this format must never change.
// It spells squares in letters: a second "#" is not valid in a URL, and chat programs take "*" for
// emphasis and drop a final ".".

import { readBoard } from "./read-board.js";

/** @import { Position } from "./pieces.js" */

const BOARD_SYMBOLS = "#*x./";
const LINK_LETTERS = "moxe-";

/** @type {(text: string, from: string, to: string) => string} */
const respell = (text, from, to) => [...text].map((character) => to[from.indexOf(character)] ?? character).join("");

/** @type {(position: Position) => string} */
export const fragmentOf = ({ board, side }) => `#board=${respell(board, BOARD_SYMBOLS, LINK_LETTERS)}&turn=${side}`;

/**
 * @param {string} fragment With its leading "#".
 * @returns {Position}
 * @throws {Error} If it holds no position, with the reason.
 */
export function readFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const [text, side] = [fields.get("board"), fields.get("turn") ?? "blue"];
  if (text === null) throw new Error("expected it to end like #board=xmme-eome-eome-eoox");
  if (side !== "blue" && side !== "orange") throw new Error("expected turn=blue or turn=orange");
  // Course notation has an "e" of its own.
  return { board: readBoard(/^\s*\d/.test(text) ? text : respell(text, LINK_LETTERS, BOARD_SYMBOLS)), side };
}
