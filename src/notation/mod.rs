//! Reads boards and moves from text, as people really type and save it. Needs no allocator.

mod course;
pub(crate) mod error;
mod grid;
mod moves;
#[cfg(feature = "serde")]
mod serde;
pub(crate) mod symbols;

use core::str::FromStr;

use self::error::{Cause, ParseError, Subject};
use self::symbols::{is_blank, symbols};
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
        if let Some(board) = grid::clean_board(text, rules) {
            return Ok(board);
        }
        let has_ells = || symbols(text).any(|symbol| matches!(symbol.meaning, '#' | '*'));
        let (subject, board) = match first_meaning(text) {
            None => (Subject::Grid, Err(Cause::Empty.into())),
            Some('0'..='9') if !has_ells() => (Subject::CourseBoard, course::board(text, rules)),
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
            Some('0'..='9') => (Subject::CourseMove, course::turn(text, rules)),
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

/// What the first character that is not blank stands for.
pub(crate) fn first_meaning(text: &str) -> Option<char> {
    symbols(text).map(|symbol| symbol.meaning).find(|&meaning| !is_blank(meaning))
}
