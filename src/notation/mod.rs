//! Boards and moves as text, as people really type and save it.
//!
//! [`Board::parse`], [`Move::parse`] and [`Notation`] need no allocator. `Symbols`, with the `std`
//! feature, reads boards as other programs draw them.

mod answer_row;
mod clean;
mod course;
#[cfg(feature = "std")]
mod drawing;
pub(crate) mod error;
mod escaped;
mod expectation;
mod grid;
mod moves;
#[cfg(feature = "serde")]
mod serde;
mod skeleton;
#[cfg(feature = "std")]
mod svg;
pub(crate) mod symbols;
mod written;

use core::str::FromStr;

#[doc(hidden)]
pub use self::answer_row::AnswerRow;
#[doc(hidden)]
pub use self::clean::clean_grid;
#[cfg(feature = "std")]
pub use self::drawing::Symbols;
pub use self::error::ErrorKind;
use self::error::{Cause, ParseError, Subject};
#[doc(hidden)]
pub use self::escaped::Escaped;
#[cfg(feature = "std")]
#[doc(hidden)]
pub use self::svg::Svg;
use self::symbols::{is_blank, symbols};
pub use self::written::{Notation, Written};
use crate::game::board::Board;
use crate::game::moves::Move;
use crate::game::position::Position;
use crate::game::rules::Rules;

impl Board {
    /// Reads a board: its rows from the top, split by line ends, `/`, blanks or nothing.
    /// A 4×4 board may be in course notation instead.
    ///
    /// # Errors
    ///
    /// Names the place and the cause, and shows what was expected.
    pub fn parse(text: &str, rules: Rules) -> Result<Board, ParseError> {
        if let Some(([mover, other, neutrals], [])) = clean_grid(text.as_bytes(), rules)
            && let Ok(board) = Board::from_masks(rules, mover, other, neutrals)
        {
            return Ok(board);
        }
        let (subject, board) = match first_meaning(text) {
            None => (Subject::Grid, Err(Cause::Empty.into())),
            Some(_) if is_course_board(text) => (Subject::CourseBoard, course::board(text, rules)),
            Some(_) => (Subject::Grid, grid::board(text, rules)),
        };
        board.map_err(|fault| ParseError::new(fault, subject, rules))
    }
}

impl Move {
    /// Reads a move for a board of any size. Unlike `str::parse`, it refuses course notation
    /// unless the board is 4×4. Whether the move is legal shows when it is played.
    ///
    /// # Errors
    ///
    /// Names the place and the cause, and shows what was expected.
    pub fn parse(text: &str, rules: Rules) -> Result<Move, ParseError> {
        let (subject, mv) = match first_meaning(text) {
            None => (Subject::Move, Err(Cause::Empty.into())),
            Some(_) if Notation::of(text) == Notation::Course => {
                (Subject::CourseMove, course::turn(text, rules))
            }
            Some(_) => (Subject::Move, moves::turn(text)),
        };
        mv.map_err(|fault| ParseError::new(fault, subject, rules))
    }
}

impl FromStr for Position {
    type Err = ParseError;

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

fn has_ells(text: &str) -> bool {
    symbols(text).any(|symbol| matches!(symbol.meaning, '#' | '*'))
}

fn is_course_board(text: &str) -> bool {
    Notation::of(text) == Notation::Course && !has_ells(text)
}

/// What the first character that is not blank stands for.
pub(crate) fn first_meaning(text: &str) -> Option<char> {
    symbols(text).map(|symbol| symbol.meaning).find(|&meaning| !is_blank(meaning))
}
