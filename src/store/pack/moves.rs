//! Adds stored best moves to a packed table.

use crate::game::board::Board;
use crate::game::moves::Move;
use crate::store::packed::{PackedTable, START_SIZE};
use crate::store::{enumerate, move_bytes};

/// Stores two moves for each arrangement of obstacles: the one that all placements play, and the
/// one for the L that already lies where that goes. It is `None` if two moves are not enough,
/// or one is illegal.
pub(crate) fn add(
    table: &PackedTable<Vec<u8>>,
    best_move: &dyn Fn(Board) -> Option<Move>,
) -> Option<PackedTable<Vec<u8>>> {
    let (rules, indexer) = (table.rules(), &table.indexer);
    let (values, start) = table.body().split_last_chunk::<START_SIZE>()?;
    let mut body = values.to_vec();
    for obstacles in enumerate::obstacles(rules) {
        let boards = enumerate::boards_with(rules, obstacles);
        let played: Vec<_> =
            boards.filter_map(|board| Some((board.mover, best_move(board)?))).collect();
        let is_common =
            |common: &Move| played.iter().all(|(mover, mv)| mv == common || *mover == common.ell);
        // With only two placements, either move could be the first.
        let first =
            played.iter().map(|&(_, mv)| mv).filter(is_common).min_by_key(|mv| mv.ell.mask());
        if first.is_none() && !played.is_empty() {
            return None;
        }
        let second = first.and_then(|first| played.iter().find(|(mover, _)| *mover == first.ell));
        body.extend(move_bytes::encode(indexer, first));
        body.extend(move_bytes::encode(indexer, second.map(|&(_, mv)| mv)));
    }
    body.extend(start);
    PackedTable::open(rules, true, body).ok()
}
