//! Cuts a drawing into cells, and notes what stands between them.

use std::mem;

use crate::notation::error::{Cause, Fault};
use crate::notation::symbols::{CTRL_Z, Place, Symbol, untrimmed};

/// A way to cut. Nothing in a drawing says which is meant, so each is tried in turn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cut {
    Words,
    Characters,
    /// Characters, and a space between quotes or bars is a free square.
    Spaces,
    /// Words, and tabs work as commas do.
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
    pub(super) place: Place,
    /// The strongest separator between the cell before and this one.
    pub(super) gap: Gap,
    /// Whether it is empty and may be no square: outside a frame, or beside a spare comma.
    pub(super) is_spare: bool,
    /// Whether it is empty and may be a slip: a mere blank, or beside a row's first or last comma.
    pub(super) is_loose: bool,
}

/// What came last, blanks aside.
#[derive(Clone, Copy, PartialEq)]
enum Last {
    LineStart,
    Opening,
    Separator(Gap),
    Cell,
    ClosingBracket,
}

struct Cutter {
    cut: Cut,
    cells: Vec<Cell>,
    gap: Gap,
    last: Last,
    brackets: usize,
    /// Whether a `'` and a `"` are open.
    quotes: [bool; 2],
    is_after_bar: bool,
}

/// The cells of a text, and whether it ends inside brackets.
pub(super) fn cut(symbols: &[Symbol], cut: Cut) -> (Vec<Cell>, bool) {
    let mut cutter = Cutter {
        cut,
        cells: Vec::new(),
        gap: Gap::Line,
        last: Last::LineStart,
        brackets: 0,
        quotes: [false; 2],
        is_after_bar: false,
    };
    symbols.iter().for_each(|&symbol| cutter.take(symbol));
    symbols.last().inspect(|last| cutter.end_line(last.place));
    (cutter.cells, cutter.brackets > 0)
}

impl Cutter {
    fn take(&mut self, Symbol { written, meaning, place }: Symbol) {
        let is_enclosed = self.is_after_bar || self.quotes.contains(&true);
        match meaning {
            ' ' if self.cut == Cut::Tabs && written == '\t' => self.separate(Gap::Comma, place),
            ' ' if self.cut == Cut::Spaces && is_enclosed => self.add_empty(place, false, true),
            '\n' | '\r' if self.brackets > 0 => self.widen(Gap::Blank),
            '\n' | '\r' | '/' => self.end_line(place),
            ' ' | ':' => self.widen(Gap::Blank),
            ',' => self.separate(Gap::Comma, place),
            ';' => self.separate(Gap::Semicolon, place),
            '|' | '│' | '┃' | '║' | '¦' => {
                self.separate(Gap::Bar, place);
                self.is_after_bar = !self.is_after_bar;
            }
            '[' | '(' | '{' => {
                (self.brackets, self.last) = (self.brackets + 1, Last::Opening);
                self.widen(Gap::Bracket);
            }
            ']' | ')' | '}' => {
                self.close(Gap::Bracket, place);
                (self.brackets, self.last) =
                    (self.brackets.saturating_sub(1), Last::ClosingBracket);
            }
            '\'' | '‘' | '’' => self.quote(0, place),
            '"' | '“' | '”' => self.quote(1, place),
            _ => self.add_character(meaning, place),
        }
    }

    fn add_character(&mut self, meaning: char, place: Place) {
        let joins = matches!(self.cut, Cut::Words | Cut::Tabs) && self.gap == Gap::Nothing;
        match self.cells.last_mut() {
            Some(word) if joins => word.text.push(meaning),
            _ => self.add(meaning.into(), place),
        }
    }

    fn add_empty(&mut self, place: Place, is_spare: bool, is_loose: bool) {
        self.add(String::new(), place);
        if let Some(cell) = self.cells.last_mut() {
            (cell.is_spare, cell.is_loose) = (is_spare, is_loose);
        }
    }

    fn add(&mut self, text: String, place: Place) {
        let gap = mem::replace(&mut self.gap, Gap::Nothing);
        self.cells.push(Cell { text, place, gap, is_spare: false, is_loose: false });
        self.last = Last::Cell;
    }

    fn widen(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
    }

    fn separate(&mut self, gap: Gap, place: Place) {
        if !matches!(self.last, Last::Cell | Last::ClosingBracket) {
            let is_spare = (self.last, gap) != (Last::Separator(Gap::Bar), Gap::Bar);
            self.add_empty(place, is_spare, !matches!(self.last, Last::Separator(_)));
        }
        // The comma after a bracketed row starts no cell.
        if self.last != Last::ClosingBracket || gap == Gap::Bar {
            self.last = Last::Separator(gap);
        }
        self.widen(gap);
    }

    fn quote(&mut self, kind: usize, place: Place) {
        self.quotes[kind] = !self.quotes[kind];
        if self.quotes[kind] {
            self.last = Last::Opening;
            self.widen(Gap::Blank);
        } else {
            self.close(Gap::Blank, place);
        }
    }

    fn close(&mut self, gap: Gap, place: Place) {
        if let Last::Opening | Last::Separator(_) = self.last {
            let is_trailing = self.last != Last::Opening;
            self.add_empty(place, is_trailing, is_trailing);
        }
        self.widen(gap);
    }

    fn end_line(&mut self, place: Place) {
        if let Last::Separator(_) = self.last {
            self.add_empty(place, true, true);
        }
        (self.gap, self.last, self.is_after_bar) = (Gap::Line, Last::LineStart, false);
    }
}

/// The characters of a drawing, without its colours and the code around a literal.
pub(super) fn visible(text: &str) -> Result<Vec<Symbol>, Fault> {
    let mut rest = untrimmed(text.trim_end_matches([CTRL_Z, '\r', '\n'])).peekable();
    let mut visible = Vec::new();
    while let Some(symbol) = rest.next() {
        match symbol.meaning {
            '\x1b' if rest.next_if(|next| next.meaning == '[').is_some() => {
                rest.find(|next| next.meaning.is_ascii_alphabetic());
            }
            // These only choose how an emoji looks.
            '\u{fe0e}' | '\u{fe0f}' => {}
            '\n' | '\r' => visible.push(symbol),
            meaning if meaning.is_control() || meaning == char::REPLACEMENT_CHARACTER => {
                return Err(Cause::Stray(symbol.written).at(symbol.place));
            }
            // Among free symbols, X and x are two.
            _ if symbol.written == 'X' => visible.push(Symbol { meaning: 'X', ..symbol }),
            _ => visible.push(symbol),
        }
    }
    Ok(literal(&visible).map(<[Symbol]>::to_vec).unwrap_or(visible))
}

/// The list in `board = [[…]];` or `array([[…]], dtype=int8)`.
fn literal(symbols: &[Symbol]) -> Option<&[Symbol]> {
    let sign = symbols.iter().position(|symbol| "=(,".contains(symbol.meaning))?;
    let list = sign + 1 + symbols[sign + 1..].iter().position(|s| "[{,".contains(s.meaning))?;
    let end = symbols.iter().rposition(|symbol| "]}".contains(symbol.meaning))?;
    let is_named = symbols[..sign].iter().any(|symbol| symbol.meaning.is_alphabetic());
    let is_code = is_named && symbols[sign].meaning != ',' && symbols[list].meaning != ',';
    symbols.get(list..=end).filter(|_| is_code)
}
