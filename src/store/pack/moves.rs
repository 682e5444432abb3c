//! Adds stored best moves to a packed table.

use super::usual;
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
        let mut boards = enumerate::boards_with(rules, obstacles).peekable();
        let (first, exception) = match boards.peek() {
            Some(_) => usual::split(boards, best_move, |mv| Some(mv?.ell.mask()))?,
            None => (None, None),
        };
        let (excepted, second) = exception.unzip();
        if excepted != first.map(|mv| mv.ell) {
            return None;
        }
        body.extend(move_bytes::encode(indexer, first));
        body.extend(move_bytes::encode(indexer, second.flatten()));
    }
    body.extend(start);
    PackedTable::open(rules, true, body).ok()
}
