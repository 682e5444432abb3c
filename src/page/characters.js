// What each character of a text stands for, and where it is.

/** @typedef {{ written: string, meaning: string, line: number, column: number }} Character */

/** @type {[RegExp, string][]} */
const LOOKALIKES = [
  [/[X×]/g, "x"],
  [/…/g, "..."],
  // What the keys for . / and - give on a Chinese or Japanese keyboard, and what editors make of a hyphen.
  [/[。｡]/g, "."],
  [/、/g, "/"],
  [/[ーｰ\u2010\u2011\u2013\u2014\u2212]/g, "-"],
  [/[^\S\n]|[\u0085\u200b`]/g, " "],
];

const CTRL_Z = "\u001a";

/**
 * The plain text that a person means.
 * @param {string} written
 * @returns {string}
 */
export function meaningOf(written) {
  const narrow = written.replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
  return LOOKALIKES.reduce((text, [pattern, plain]) => text.replace(pattern, plain), narrow);
}

/**
 * Blanks take the place of what is passed over, so that columns stay right.
 * @type {(text: string, pattern: RegExp) => string}
 */
export const blankOut = (text, pattern) => text.replace(pattern, (passed) => " ".repeat(passed.length));

/**
 * Leaves out a byte-order mark and Ctrl-Z.
 * @type {(text: string) => string[]}
 */
export const linesOf = (text) => text.replace(/^\ufeff/, "").replaceAll(CTRL_Z, "").split(/\r\n?|\n/);

/**
 * @param {string} text
 * @param {number} firstLine
 * @returns {Character[]}
 */
export function charactersOf(text, firstLine) {
  const characters = linesOf(text).flatMap((line, index) =>
    [...line, "\n"].flatMap((written, at) =>
      [...meaningOf(written)].map((meaning) => ({ written, meaning, line: firstLine + index, column: at + 1 })),
    ),
  );
  return characters.slice(0, -1);
}

/** @type {(character: Character) => boolean} */
export const isBlankCharacter = ({ meaning }) => meaning === " " || meaning === "\n";

/**
 * Names a character so that even an invisible one can be found.
 * @param {Character} character
 * @returns {string}
 */
export function characterName({ written }) {
  const code = written.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return /[!-~]/.test(written) ? `'${written}'` : `'${written.replace(/\p{C}/u, "")}' (U+${code})`;
}

/** @type {(character: Character | undefined, cause: string) => Error} */
export const faultAt = (character, cause) =>
  new Error(character ? `line ${character.line}, column ${character.column}: ${cause}` : cause);
