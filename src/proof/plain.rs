//! Checks one position in the plainest way: by playing its moves, as a user would.
//!
//! The solver and the rest of the proof never list a position's moves, so only these checks hold
//! them to [`Board::moves`] and [`Board::play`]. `build.rs` compiles this too.

use super::flaw::Flaw;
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

/// Checks that a stored move achieves its board's value, or that the mover is stuck.
pub(crate) fn check_best_move(
    board: Board,
    stored: Option<Move>,
    value_of: &impl Fn(Board) -> Value,
) -> Result<(), Flaw> {
    let achieves = |next| value_of(next).for_previous_mover() == value_of(board);
    let is_right = match stored {
        Some(mv) => board.play(mv).is_ok_and(achieves),
        None => board.moves().next().is_none(),
    };
    if is_right { Ok(()) } else { Err(Flaw::BestMove { board, stored }) }
}

pub(super) fn expect(board: Board, stored: Value, right: Value) -> Result<(), Flaw> {
    if stored == right { Ok(()) } else { Err(Flaw::Value { board, stored, right }) }
}
