//! One line of a stream, as a board or a move.

use std::borrow::Cow;

use super::fields::{self, Column};
use crate::notation::error::{Cause, Subject};
use crate::notation::symbols::symbols;
use crate::notation::{Notation, Symbols};
use crate::{Board, Move, ParseError, Rules};

const MAX_LINE_KIB: usize = 4;
pub(super) const MAX_LINE: usize = MAX_LINE_KIB * 1024;

/// A line that is not blank.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub(super) number: u64,
    pub(super) text: &'a [u8],
}

impl<'a> Line<'a> {
    /// The line's number in the stream, from 1. Blank lines count.
    pub fn number(self) -> u64 {
        self.number
    }

    /// The line without its end. Of one that [is too long](Line::is_too_long), it is the start.
    #[doc(hidden)] // For the binaries, and no part of the stable API.
    pub fn text(self) -> Cow<'a, str> {
        String::from_utf8_lossy(self.text)
    }

    /// Whether the line is longer than 4 KiB.
    #[doc(hidden)] // For the binaries, and no part of the stable API.
    pub fn is_too_long(self) -> bool {
        self.text.len() > MAX_LINE
    }

    /// The notation of the line, taken as a move.
    #[doc(hidden)] // For the binaries, and no part of the stable API.
    pub fn notation(self) -> Notation {
        Notation::of(&self.text())
    }

    /// Whether the line is just this lower-case word, in any letter case or width.
    #[doc(hidden)] // For the binaries, and no part of the stable API.
    pub fn is_word(self, word: &str) -> bool {
        let text = self.text();
        let letters = symbols(&text).map(|symbol| symbol.meaning.to_ascii_lowercase());
        letters.skip_while(|&letter| letter == ' ').eq(word.chars())
    }

    /// The `board` column, if the line is a row of fields that names one.
    #[doc(hidden)] // For the binaries, and no part of the stable API.
    pub fn board_column(self) -> Option<Column> {
        Column::of_board(&self.text()).filter(|_| !self.is_too_long())
    }

    /// Whether the line is a row of empty fields, as a spreadsheet saves an empty row.
    #[doc(hidden)] // For the binaries, and no part of the stable API.
    pub fn is_empty_row(self) -> bool {
        !self.is_too_long() && fields::are_empty(&self.text())
    }

    /// Reads the line as a board.
    ///
    /// # Errors
    ///
    /// It is no board, or is longer than 4 KiB.
    pub fn board(self, rules: Rules) -> Result<Board, ParseError> {
        let board =
            self.whole(Subject::Grid, rules).and_then(|t| Symbols::default().parse(&t, rules));
        board.map_err(|error| error.on_line(self.number))
    }

    /// Reads the line as a board, or as a row of fields that has one.
    #[doc(hidden)] // For the binaries, and no part of the stable API.
    pub fn board_in_fields(
        self,
        column: Option<Column>,
        symbols: &Symbols,
        rules: Rules,
    ) -> Result<Board, ParseError> {
        let board = self
            .whole(Subject::Grid, rules)
            .and_then(|t| fields::board(&t, column, symbols, rules));
        board.map_err(|error| error.on_line(self.number))
    }

    /// Reads the line as a move.
    ///
    /// # Errors
    ///
    /// It is no move, or is longer than 4 KiB.
    pub fn mv(self, rules: Rules) -> Result<Move, ParseError> {
        Move::parse(&self.whole(Subject::Move, rules)?, rules)
    }

    fn whole(self, subject: Subject, rules: Rules) -> Result<Cow<'a, str>, ParseError> {
        if self.is_too_long() {
            let cause = Cause::TooLong { subject: "line", kib: MAX_LINE_KIB };
            return Err(ParseError::new(cause.into(), subject, rules));
        }
        Ok(self.text())
    }
}
