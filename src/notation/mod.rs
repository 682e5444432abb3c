//! Reads and writes boards and moves as text.
//!
//! [`Board::parse`], [`Move::parse`] and [`Notation`] need no allocator. `Symbols`, with the `std`
//! feature, also reads boards as other programs print them, and `Splitter` finds them in a log.

pub(crate) mod characters;
mod course;
#[cfg(feature = "std")]
mod drawing;
pub(crate) mod error;
#[cfg(feature = "std")]
pub(crate) mod escaped;
mod expected;
mod grid;
mod meaning;
mod moves;
#[cfg(feature = "std")]
mod reader;
#[cfg(feature = "serde")]
mod serde;
#[cfg(feature = "std")]
mod splitter;
mod written;

use core::str::FromStr;

use self::characters::{characters, is_blank};
#[cfg(feature = "std")]
pub use self::drawing::Symbols;
#[cfg(feature = "std")]
pub(crate) use self::drawing::is_caption;
pub use self::error::ErrorKind;
use self::error::ParseError;
use self::expected::Expected;
pub use self::written::{Notation, Written};
#[cfg(feature = "std")]
pub use self::{
    reader::BoardReader,
    splitter::{Part, Splitter},
};
use crate::game::board::Board;
use crate::game::moves::Move;
use crate::game::position::Position;
use crate::game::rules::Rules;
use crate::game::square::Square;

impl Board {
    /// Reads a board: its rows from the top, split by line ends, `/`, blanks or nothing.
    /// A 4×4 board may be in course notation instead.
    ///
    /// # Errors
    ///
    /// Says where the text goes wrong and why, and shows what was expected.
    #[inline]
    pub fn parse(text: &str, rules: Rules) -> Result<Board, ParseError> {
        match grid::printed(text.as_bytes().trim_ascii(), rules) {
            Some(board) => Ok(board),
            None => Board::parse_typed(text, rules),
        }
    }

    #[inline(never)]
    fn parse_typed(text: &str, rules: Rules) -> Result<Board, ParseError> {
        let (expected, board) = match first_meaning(text) {
            None => (Expected::Board, Err(ParseError::empty())),
            Some(_) if is_course_board(text) => (Expected::CourseBoard, course::board(text, rules)),
            Some(_) => (Expected::Board, grid::board(text, rules)),
        };
        board.map_err(|error| error.expecting(expected, rules))
    }
}

impl Move {
    /// Reads a move for a board of any size. Unlike `str::parse`, it refuses course notation
    /// unless the board is 4×4. Whether the move is legal shows when it is played.
    ///
    /// # Errors
    ///
    /// Says where the text goes wrong and why, and shows what was expected.
    pub fn parse(text: &str, rules: Rules) -> Result<Move, ParseError> {
        let (expected, mv) = match first_meaning(text) {
            None => (Expected::Move, Err(ParseError::empty())),
            Some(_) if Notation::of(text) == Notation::Course => {
                (Expected::CourseMove, course::mv(text, rules))
            }
            Some(_) => (Expected::Move, moves::mv(text)),
        };
        mv.map_err(|error| error.expecting(expected, rules))
    }
}

impl FromStr for Position {
    type Err = ParseError;

    #[inline]
    fn from_str(text: &str) -> Result<Position, ParseError> {
        Board::parse(text, Rules::CLASSIC).map(Position::from_classic)
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Move, ParseError> {
        Move::parse(text, Rules::CLASSIC)
    }
}

impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Square, ParseError> {
        moves::lone_square(text).map_err(|error| error.expecting(Expected::Square, Rules::CLASSIC))
    }
}

/// Whether the text has a `#` or a `*`.
pub(crate) fn has_ells(text: &str) -> bool {
    characters(text).any(|character| matches!(character.meaning, '#' | '*'))
}

fn is_course_board(text: &str) -> bool {
    Notation::of(text) == Notation::Course && !has_ells(text)
}

/// What the first character that is not blank stands for.
pub(crate) fn first_meaning(text: &str) -> Option<char> {
    characters(text).map(|character| character.meaning).find(|&meaning| !is_blank(meaning))
}
