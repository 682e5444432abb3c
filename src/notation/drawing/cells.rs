//! Splits a drawing into cells, and notes which separator stands before each.

use std::mem;

use crate::notation::characters::{CTRL_Z, Character, Location, untrimmed, without_colours};
use crate::notation::error::ParseError;

/// A way to split a drawing into cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Split {
    /// `red red none` is three cells.
    Words,
    /// `RR.` is three cells.
    Characters,
    /// As `Characters`, but `|RR |` is three cells too: a blank between bars or quotes is a cell.
    Blanks,
    /// As `Words`, but two tabs in a row have an empty cell between them.
    Tabs,
}

/// What separates two cells, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    Nothing,
    Blank,
    Comma,
    Bar,
    Semicolon,
    Bracket,
    Line,
}

pub(super) struct Cell {
    /// Its symbol. It is empty in an empty cell.
    pub(super) text: String,
    pub(super) location: Location,
    /// The strongest separator between the cell before and this one.
    pub(super) gap: Gap,
    /// Whether the cell is empty and need not be a square, as the one before the first bar of
    /// `|R|R|` or after the last comma of `R,R,`.
    pub(super) may_be_margin: bool,
    /// Whether the cell is empty in a way that a forgotten square also causes: a bare blank, or
    /// nothing beside the first or last comma of a row.
    pub(super) may_be_typo: bool,
}

/// The kind of the previous character that was not a blank.
#[derive(Clone, Copy, PartialEq)]
enum Previous {
    LineStart,
    Opening,
    Separator(Gap),
    Cell,
    ClosingBracket,
}

struct Splitter {
    split: Split,
    cells: Vec<Cell>,
    gap: Gap,
    previous: Previous,
    brackets: usize,
    /// Whether a `'` and a `"` are open.
    quotes: [bool; 2],
    is_after_bar: bool,
    /// Whether the whole text is one run of squares, such as `n00  10  10  11n`.
    is_bare_line: bool,
}

/// The cells of a text, and whether it ends inside brackets.
pub(super) fn split(
    characters: &[Character],
    split: Split,
    reads_blanks: bool,
) -> (Vec<Cell>, bool) {
    let mut splitter = Splitter {
        split,
        cells: Vec::new(),
        gap: Gap::Line,
        previous: Previous::LineStart,
        brackets: 0,
        quotes: [false; 2],
        is_after_bar: false,
        is_bare_line: reads_blanks && split == Split::Blanks && is_bare_line(characters),
    };
    for &next in characters {
        splitter.take(next);
    }
    if let Some(last) = characters.last() {
        splitter.end_line(last.location);
    }
    (splitter.cells, splitter.brackets > 0)
}

/// Whether nothing but blanks separates the characters, and they are on one line.
fn is_bare_line(characters: &[Character]) -> bool {
    let (cells, _) = split(characters, Split::Characters, false);
    let has_tab = characters.iter().any(|character| character.written == '\t');
    !has_tab && cells.iter().skip(1).all(|cell| cell.gap <= Gap::Blank)
}

impl Splitter {
    fn take(&mut self, Character { written, meaning, location }: Character) {
        let is_enclosed = self.is_bare_line || self.is_after_bar || self.quotes.contains(&true);
        match meaning {
            ' ' if self.split == Split::Tabs && written == '\t' => {
                self.separate(Gap::Comma, location)
            }
            ' ' if self.split == Split::Blanks && is_enclosed => {
                self.add_empty(location, false, true)
            }
            '\n' | '\r' if self.brackets > 0 => self.widen(Gap::Blank),
            '\n' | '\r' | '/' => self.end_line(location),
            ' ' | ':' => self.widen(Gap::Blank),
            ',' => self.separate(Gap::Comma, location),
            ';' => self.separate(Gap::Semicolon, location),
            '|' | '│' | '┃' | '║' | '¦' => {
                self.separate(Gap::Bar, location);
                self.is_after_bar = !self.is_after_bar;
            }
            '[' | '(' | '{' => {
                self.brackets += 1;
                self.previous = Previous::Opening;
                self.widen(Gap::Bracket);
            }
            ']' | ')' | '}' => {
                self.close(Gap::Bracket, location);
                self.brackets = self.brackets.saturating_sub(1);
                self.previous = Previous::ClosingBracket;
            }
            '\'' | '‘' | '’' => self.quote(0, location),
            '"' | '“' | '”' => self.quote(1, location),
            _ => self.add_character(meaning, location),
        }
    }

    fn add_character(&mut self, meaning: char, location: Location) {
        let joins = matches!(self.split, Split::Words | Split::Tabs) && self.gap == Gap::Nothing;
        match self.cells.last_mut() {
            Some(word) if joins => word.text.push(meaning),
            _ => self.add(meaning.into(), location),
        }
    }

    fn add_empty(&mut self, location: Location, may_be_margin: bool, may_be_typo: bool) {
        self.add(String::new(), location);
        if let Some(cell) = self.cells.last_mut() {
            (cell.may_be_margin, cell.may_be_typo) = (may_be_margin, may_be_typo);
        }
    }

    fn add(&mut self, text: String, location: Location) {
        let gap = mem::replace(&mut self.gap, Gap::Nothing);
        self.cells.push(Cell { text, location, gap, may_be_margin: false, may_be_typo: false });
        self.previous = Previous::Cell;
    }

    fn widen(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
    }

    fn separate(&mut self, gap: Gap, location: Location) {
        if !matches!(self.previous, Previous::Cell | Previous::ClosingBracket) {
            let may_be_margin = (self.previous, gap) != (Previous::Separator(Gap::Bar), Gap::Bar);
            let may_be_typo = !matches!(self.previous, Previous::Separator(_));
            self.add_empty(location, may_be_margin, may_be_typo);
        }
        // The comma after a bracketed row starts no cell.
        if self.previous != Previous::ClosingBracket || gap == Gap::Bar {
            self.previous = Previous::Separator(gap);
        }
        self.widen(gap);
    }

    fn quote(&mut self, kind: usize, location: Location) {
        self.quotes[kind] = !self.quotes[kind];
        if self.quotes[kind] {
            self.previous = Previous::Opening;
            self.widen(Gap::Blank);
        } else {
            self.close(Gap::Blank, location);
        }
    }

    fn close(&mut self, gap: Gap, location: Location) {
        if let Previous::Opening | Previous::Separator(_) = self.previous {
            let is_trailing = self.previous != Previous::Opening;
            self.add_empty(location, is_trailing, is_trailing);
        }
        self.widen(gap);
    }

    fn end_line(&mut self, location: Location) {
        if let Previous::Separator(_) = self.previous {
            self.add_empty(location, true, true);
        }
        self.gap = Gap::Line;
        self.previous = Previous::LineStart;
        self.is_after_bar = false;
    }
}

/// The characters of a drawing, without colour codes, and without the code around a list.
pub(super) fn visible(text: &str) -> Result<Vec<Character>, ParseError> {
    let text = without_colours(text);
    let mut visible = Vec::new();
    for character in untrimmed(text.trim_end_matches([CTRL_Z, '\r', '\n'])) {
        match character.meaning {
            // These only choose how an emoji looks.
            '\u{fe0e}' | '\u{fe0f}' => {}
            '\n' | '\r' => visible.push(character),
            meaning if meaning.is_control() || meaning == char::REPLACEMENT_CHARACTER => {
                return Err(ParseError::found(character, "a square"));
            }
            // In other symbols, X and x may be different pieces.
            _ if character.written == 'X' => visible.push(Character { meaning: 'X', ..character }),
            _ => visible.push(character),
        }
    }
    Ok(literal(&visible).map(<[Character]>::to_vec).unwrap_or(visible))
}

/// The list in `board = [[…]];` or `array([[…]], dtype=int8)`.
fn literal(characters: &[Character]) -> Option<&[Character]> {
    let sign = characters.iter().position(|character| "=(,".contains(character.meaning))?;
    let list = sign + 1 + characters[sign + 1..].iter().position(|s| "[{,".contains(s.meaning))?;
    let end = characters.iter().rposition(|character| "]}".contains(character.meaning))?;
    let is_named = characters[..sign].iter().any(|character| character.meaning.is_alphabetic());
    let is_code = is_named && characters[sign].meaning != ',' && characters[list].meaning != ',';
    characters.get(list..=end).filter(|_| is_code)
}
