//! Finds the [usual answer and its exception](crate::store::placement_values), among the positions
//! that share their obstacles.

use crate::game::board::Board;
use crate::game::ell::Ell;

/// The answer that all of `boards` have but one at most, and that one's L and answer. It is `None`
/// if more differ, or there is no board.
///
/// Of just two boards, either could be the exception. The answer with the least `key` is then usual.
pub(crate) fn split<T: Copy + PartialEq, K: Ord>(
    boards: impl Iterator<Item = Board>,
    answer: impl Fn(Board) -> T,
    key: impl Fn(T) -> K,
) -> Option<(T, Option<(Ell, T)>)> {
    let answers: Vec<(Ell, T)> = boards.map(|board| (board.mover, answer(board))).collect();
    let splits = answers.iter().take(2).filter_map(|&(_, usual)| {
        let mut others = answers.iter().copied().filter(|&(_, answer)| answer != usual);
        let exception = others.next();
        others.next().is_none().then_some((usual, exception))
    });
    splits.min_by_key(|&(usual, _)| key(usual))
}
