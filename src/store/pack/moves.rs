//! Finds the [usual answer and its exception](crate::store::placement_values) among the positions
//! that share their obstacles, and so adds stored best moves to a packed table.

use crate::game::board::Board;
use crate::game::ell::Ell;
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
        let (first, exception) = usual(boards, best_move, |mv| Some(mv?.ell.mask()))?;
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

/// The answer that all of `boards` have but one at most, and that one's L and answer. It is `None`
/// if more differ. Without a board, it is the default.
///
/// Of just two boards, either could be the exception. The answer with the least `key` is then usual.
pub(crate) fn usual<T: Copy + Default + PartialEq, K: Ord>(
    boards: impl Iterator<Item = Board>,
    answer: impl Fn(Board) -> T,
    key: impl Fn(T) -> K,
) -> Option<(T, Option<(Ell, T)>)> {
    let answers: Vec<(Ell, T)> = boards.map(|board| (board.mover, answer(board))).collect();
    if answers.is_empty() {
        return Some((T::default(), None));
    }
    let splits = answers.iter().take(2).filter_map(|&(_, usual)| {
        let mut others = answers.iter().copied().filter(|&(_, answer)| answer != usual);
        let exception = others.next();
        others.next().is_none().then_some((usual, exception))
    });
    splits.min_by_key(|&(usual, _)| key(usual))
}
