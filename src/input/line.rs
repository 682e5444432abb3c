//! One line of a stream, to be read as a board or a move.

use std::borrow::Cow;

use crate::notation::characters::characters;
use crate::notation::expected::Expected;
use crate::notation::{ErrorKind, Symbols};
use crate::{Board, Move, ParseError, Rules};

/// The most bytes in a line.
pub const MAX_LINE: usize = 4 * 1024;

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

    /// Reads the line as a board.
    ///
    /// # Errors
    ///
    /// It is not a board, or is longer than 4 KiB.
    pub fn board(self, rules: Rules) -> Result<Board, ParseError> {
        let board = self
            .whole(Expected::Board, rules)
            .and_then(|text| Symbols::default().parse(&text, rules));
        board.map_err(|error| error.on_line(self.number))
    }

    /// Reads the line as a move.
    ///
    /// # Errors
    ///
    /// It is not a move, or is longer than 4 KiB.
    pub fn mv(self, rules: Rules) -> Result<Move, ParseError> {
        Move::parse(&self.whole(Expected::Move, rules)?, rules)
    }

    fn whole(self, expected: Expected, rules: Rules) -> Result<Cow<'a, str>, ParseError> {
        if line_is_too_long(self) {
            let error = ParseError::new(ErrorKind::TooLong, "the line is longer than 4 KiB");
            return Err(error.expecting(expected, rules));
        }
        Ok(line_text(self))
    }
}

/// A line without its line end. Of one that [is too long](line_is_too_long), only the start.
#[inline]
pub fn line_text(line: Line<'_>) -> Cow<'_, str> {
    String::from_utf8_lossy(line.text)
}

/// Whether a line is longer than [`MAX_LINE`].
#[inline]
pub fn line_is_too_long(line: Line<'_>) -> bool {
    line.text.len() > MAX_LINE
}

/// Whether a line is just this lower-case word, typed in any letter case or width.
pub fn line_is_word(line: Line<'_>, word: &str) -> bool {
    let text = line_text(line);
    let letters = characters(&text).map(|character| character.meaning.to_ascii_lowercase());
    letters.skip_while(|&letter| letter == ' ').eq(word.chars())
}
