//! Checks one position in the plainest way: by playing its moves, as a user would. What any check
//! finds wrong is a [`Flaw`].
//!
//! The solver and the rest of the proof never list a position's moves, so only this check holds
//! them to [`Board::moves`] and [`Board::play`]. `build.rs` compiles this too.

use std::fmt;

use crate::game::board::Board;
use crate::game::moves::Move;
use crate::game::value::Value;

/// Checks that a board has the value of its best move.
pub(crate) fn check_value(board: Board, value_of: &impl Fn(Board) -> Value) -> Result<(), Flaw> {
    // The value that is worst for the opponent.
    let mut least: Option<Value> = None;
    for mv in board.moves() {
        let Ok(next) = board.play(mv) else { continue };
        let value = value_of(next);
        least = Some(least.map_or(value, |least| least.min(value)));
    }
    let no_move = Value::ending_in(0, board.rules.is_misere());
    expect(board, value_of(board), least.map_or(no_move, Value::for_previous_mover))
}

pub(super) fn expect(board: Board, stored: Value, right: Value) -> Result<(), Flaw> {
    if stored == right { Ok(()) } else { Err(Flaw::Value { board, stored, right }) }
}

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
