// Splits a drawn board into cells, and notes what stands between them. It follows src/notation/drawing/cells.rs.

/** @import { Character } from "./characters.js" */

/**
 * Nothing in a drawing says how to split it, so each way is tried. "blanks" splits into characters, and takes a space
 * between quotes or bars for a free square. "tabs" splits into words, and takes a tab for a comma.
 * @typedef {"words" | "characters" | "blanks" | "tabs"} Split
 */

/**
 * @typedef {object} Cell
 * @property {string} text "" in an empty cell.
 * @property {Character} first Where it starts.
 * @property {number} gap The strongest separator between it and the cell before.
 * @property {boolean} mayBeMargin It is empty and need not be a square, as after the last comma of `#,#,`.
 * @property {boolean} mayBeTypo It is empty in a way that a forgotten square also causes, such as a bare blank.
 */

/** What can separate two cells, weakest first. */
export const GAPS = { nothing: 0, blank: 1, comma: 2, bar: 3, semicolon: 4, bracket: 5, line: 6 };

class CellSplitter {
  /** @param {Split} split */
  constructor(split) {
    this.split = split;
    /** @type {Cell[]} */
    this.cells = [];
    this.gap = GAPS.line;
    /**
     * What came last, blanks aside. A number is a separator's gap.
     * @type {"line start" | "opening" | "cell" | "closing bracket" | number}
     */
    this.last = "line start";
    this.brackets = 0;
    this.openQuotes = [false, false];
    this.isAfterBar = false;
  }

  /** @param {Character} character */
  take(character) {
    const { written, meaning } = character;
    const isEnclosed = this.isAfterBar || this.openQuotes.includes(true);
    if (written === "\t" && this.split === "tabs") this.separate(GAPS.comma, character);
    else if (meaning === " " && this.split === "blanks" && isEnclosed) this.add("", character, false, true);
    else if (" :".includes(meaning) || (meaning === "\n" && this.brackets > 0)) this.widen(GAPS.blank);
    else if ("\n/".includes(meaning)) this.endLine(character);
    else if (meaning === ",") this.separate(GAPS.comma, character);
    else if (meaning === ";") this.separate(GAPS.semicolon, character);
    else if ("|│┃║¦".includes(meaning)) {
      this.separate(GAPS.bar, character);
      this.isAfterBar = !this.isAfterBar;
    } else if ("[({".includes(meaning)) {
      this.brackets++;
      this.open(GAPS.bracket);
    } else if ("])}".includes(meaning)) {
      this.close(GAPS.bracket, character);
      this.brackets = Math.max(0, this.brackets - 1);
      this.last = "closing bracket";
    } else if ("'‘’".includes(meaning)) this.quote(0, character);
    else if ('"“”'.includes(meaning)) this.quote(1, character);
    else if (["words", "tabs"].includes(this.split) && this.gap === GAPS.nothing) {
      this.cells[this.cells.length - 1].text += meaning;
    } else this.add(meaning, character, false, false);
  }

  /**
   * @param {string} text
   * @param {Character} first
   * @param {boolean} mayBeMargin
   * @param {boolean} mayBeTypo
   */
  add(text, first, mayBeMargin, mayBeTypo) {
    this.cells.push({ text, first, gap: this.gap, mayBeMargin, mayBeTypo });
    this.gap = GAPS.nothing;
    this.last = "cell";
  }

  /** @param {number} gap */
  widen(gap) {
    this.gap = Math.max(this.gap, gap);
  }

  /**
   * @param {number} gap
   * @param {Character} character
   */
  separate(gap, character) {
    const { last } = this;
    if (last !== "cell" && last !== "closing bracket") {
      this.add("", character, last !== GAPS.bar || gap !== GAPS.bar, typeof last !== "number");
    }
    // The comma after a bracketed row starts no cell.
    if (last !== "closing bracket" || gap === GAPS.bar) this.last = gap;
    this.widen(gap);
  }

  /**
   * @param {number} kind
   * @param {Character} character
   */
  quote(kind, character) {
    this.openQuotes[kind] = !this.openQuotes[kind];
    if (this.openQuotes[kind]) this.open(GAPS.blank);
    else this.close(GAPS.blank, character);
  }

  /** @param {number} gap */
  open(gap) {
    this.last = "opening";
    this.widen(gap);
  }

  /**
   * @param {number} gap
   * @param {Character} character
   */
  close(gap, character) {
    const isTrailing = typeof this.last === "number";
    if (isTrailing || this.last === "opening") this.add("", character, isTrailing, isTrailing);
    this.widen(gap);
  }

  /** @param {Character} character */
  endLine(character) {
    if (typeof this.last === "number") this.add("", character, true, true);
    this.gap = GAPS.line;
    this.last = "line start";
    this.isAfterBar = false;
  }
}

/**
 * @param {Character[]} characters
 * @param {Split} split
 * @returns {Cell[]}
 */
export function cellsOf(characters, split) {
  const splitter = new CellSplitter(split);
  for (const character of characters) splitter.take(character);
  if (characters.length > 0) splitter.endLine(characters[characters.length - 1]);
  return splitter.cells;
}

/**
 * The characters of a drawing, without a terminal's colour codes and without the code around a list, as in
 * `board = [[…]];` or `array([[…]], dtype=str)`.
 * @param {Character[]} characters
 * @returns {Character[]}
 */
export function drawnCharacters(characters) {
  let isInColourCode = false;
  const visible = characters.filter(({ meaning }, at) => {
    const isHidden = isInColourCode || (meaning === "\u001b" && characters[at + 1]?.meaning === "[");
    isInColourCode = isHidden && !/[a-z]/i.test(meaning);
    return !isHidden && meaning !== "\ufe0e" && meaning !== "\ufe0f";
  });
  const sign = visible.findIndex(({ meaning }) => "=(,".includes(meaning));
  const list = visible.findIndex(({ meaning }, at) => at > sign && "[{,".includes(meaning));
  const end = visible.findLastIndex(({ meaning }) => "]}".includes(meaning));
  const isNamed = visible.slice(0, Math.max(0, sign)).some(({ meaning }) => /\p{Alphabetic}/u.test(meaning));
  const isCode = isNamed && list >= 0 && end >= list && visible[sign].meaning !== "," && visible[list].meaning !== ",";
  return isCode ? visible.slice(list, end + 1) : visible;
}
