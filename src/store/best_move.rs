//! Finds the best move in a table that stores only values.

use super::Store;
use crate::game::blocking;
use crate::game::board::Board;
use crate::game::ell::Ell;
use crate::game::moves::Move;
use crate::game::symmetry::Symmetry;
use crate::game::value::Value;

/// The first move, in the order of [`Board::moves`], that achieves the board's `value`.
///
/// It is chosen on the board that `to_canonical` gives, so symmetric positions get symmetric moves.
/// `hint` is the placement that the table names as the only one to achieve the value. No proof
/// checks that, so the others are still tried after it.
pub(crate) fn find(
    store: &impl Store,
    board: Board,
    to_canonical: Symmetry,
    value: Value,
    hint: Option<Ell>,
) -> Option<Move> {
    let board = to_canonical.board(board);
    let hint = hint.map(|ell| to_canonical.ell(ell)).filter(|ell| ell.mask() & !board.room() == 0);
    let achieves = |&mv: &Move| store.value(board.play_legal(mv)).for_previous_mover() == value;
    let found = hint.into_iter().chain(board.placements()).find_map(|placement| match value {
        // Nearly all wins on a large board are these, and the rules alone show the move.
        Value::Win(1) => blocking::first_move(board, placement),
        _ => board.moves_with(placement).find(achieves),
    });
    // Only a wrong table has moves but none that achieves the value.
    found.or_else(|| board.moves().next()).map(|mv| to_canonical.inverse().of_move(mv))
}
