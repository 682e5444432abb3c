//! What `verify` reports about a table that is wrong.

use std::fmt;

use crate::game::board::Board;
use crate::game::moves::Move;
use crate::game::value::Value;

/// Something in a table that does not follow from the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Flaw {
    /// The table has `stored` for this board, but the rules and its successors give `right`.
    Value { board: Board, stored: Value, right: Value },
    /// This best move, or its absence, does not achieve the board's value.
    BestMove { board: Board, stored: Option<Move> },
    /// The table has `stored` positions whose mover is stuck, but the rules give `right`.
    StuckPositions { stored: u64, right: u64 },
    /// The table starts its games from `stored`, but they should start from `right`.
    Start { stored: Board, right: Board },
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Flaw::Value { board, stored, right } => write!(
                f,
                "wrong entry at {board}: the table says {stored}, \
                 but the rules and its successors give {right}"
            ),
            Flaw::BestMove { board, stored: Some(mv) } => {
                write!(f, "wrong entry at {board}: its best move {mv} does not achieve its value")
            }
            Flaw::BestMove { board, stored: None } => {
                write!(f, "wrong entry at {board}: it has no best move")
            }
            Flaw::StuckPositions { stored, right } => write!(
                f,
                "wrong entries: the table ends the game in {stored} positions, \
                 but the mover is stuck in {right}"
            ),
            Flaw::Start { stored, right } => write!(
                f,
                "wrong start: the table says {stored}, but games under these rules start from {right}"
            ),
        }
    }
}

impl std::error::Error for Flaw {}
