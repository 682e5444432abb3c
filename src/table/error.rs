//! The errors of a lookup: a board with other rules than the table, or an illegal move.

use core::fmt;

use crate::{Board, IllegalMove, Rules};

/// A board was given to the table of another rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongRules {
    board: Rules,
    table: Rules,
}

impl WrongRules {
    #[inline]
    pub(crate) fn check(board: Board, table: Rules) -> Result<(), WrongRules> {
        if board.rules == table { Ok(()) } else { Err(WrongRules { board: board.rules, table }) }
    }
}

impl fmt::Display for WrongRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the board is for {}, but the table is for {}", self.board, self.table)
    }
}

impl core::error::Error for WrongRules {}

/// The answer about one of a table's own boards: one that came from it, or was checked against it.
#[inline]
pub(crate) fn own<T>(lookup: Result<T, WrongRules>) -> T {
    lookup.expect("the board has the table's rules")
}

/// Why a move has no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RateError {
    /// The board has other rules than the table.
    Rules(WrongRules),
    /// The move cannot be played.
    Illegal(IllegalMove),
}

impl fmt::Display for RateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            RateError::Rules(error) => error.fmt(f),
            RateError::Illegal(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for RateError {
    fn source(&self) -> Option<&(dyn core::error::Error + 'static)> {
        match self {
            RateError::Rules(error) => Some(error),
            RateError::Illegal(error) => Some(error),
        }
    }
}
