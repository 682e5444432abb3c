//! Finds the best move in a table that stores only values.

use super::packed::PackedTable;
use crate::game::blocking;
use crate::game::board::Board;
use crate::game::ell::Ell;
use crate::game::moves::Move;
use crate::game::value::Value;

/// The first move, in the order of [`Board::moves`], that achieves the board's `value`.
///
/// It is chosen on the board whose mover is canonical, so symmetric positions get symmetric moves.
/// `hint` is the placement that the table names as the only one to achieve the value. No proof
/// checks that, so the others are still tried after it.
///
/// The move is checked against the table, so one that a proved table gives is right.
pub(super) fn find(
    table: &PackedTable<impl AsRef<[u8]>>,
    board: Board,
    value: Value,
    hint: Option<Ell>,
) -> Option<Move> {
    let to_canonical = table.indexer.symmetry(board.mover);
    let board = to_canonical.board(board);
    let hint = hint.map(|ell| to_canonical.ell(ell)).filter(|ell| ell.mask() & !board.room() == 0);
    let placements = || hint.into_iter().chain(board.placements());
    let achieves = |&mv: &Move| table.value(board.play_legal(mv)).for_previous_mover() == value;

    // Nearly all wins on a large board are in 1 ply, and the rules alone suggest the move.
    let suggested = match value {
        Value::Win(1) => placements().find_map(|ell| blocking::first_move(board, ell)),
        _ => None,
    };
    let found = suggested
        .filter(|mv| board.play(*mv).is_ok() && achieves(mv))
        .or_else(|| placements().find_map(|ell| board.moves_with(ell).find(achieves)))?;
    Some(to_canonical.inverse().of_move(found))
}
