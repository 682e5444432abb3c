//! Chooses the moves of a table that stores them, once the values are known.
//!
//! The best move has the best value and then, in a draw, leaves the opponent the largest share of
//! losing replies. Ties go to the smallest L, then to leaving the neutral pieces, then to their
//! smallest mask, all on the board where the other L is canonical.
//!
//! It works in half-turns: boards whose mover has just put its L down. Where the neutral pieces
//! best go from there does not depend on where the L came from.

use std::cmp::Reverse;

use crate::game::board::Board;
use crate::game::ell::Ell;
use crate::game::moves::Move;
use crate::game::square::Mask;
use crate::game::value::{Outcome, Value, trap_share};
use crate::store::enumerate;
use crate::store::pack::moves;
use crate::store::packed::PackedTable;
use rustc_hash::FxHashMap;

/// What it is worth to end a turn on a board: its value, then the share of replies that lose.
type Score = (Value, u32);

/// The pieces of a board whose other L is canonical.
type Key = (Ell, Ell, Mask);

fn key(board: Board) -> Key {
    (board.mover, board.other, board.neutrals)
}

/// It is `None` if the rules have changed so that a table cannot hold their moves.
pub(crate) fn add_to(table: &PackedTable<Vec<u8>>) -> Option<PackedTable<Vec<u8>>> {
    let (rules, indexer) = (table.rules(), &table.indexer);
    // The half-turns of each pair of Ls, with the value of ending the turn there.
    let rated = |left: Board| (left.swapped(), table.value(left).for_previous_mover());
    let pairs = enumerate::pairs(rules, true);
    let pairs: Vec<Vec<_>> =
        pairs.map(|pair| enumerate::boards_of(rules, pair).map(rated).collect()).collect();

    let mut losing_ends: FxHashMap<Key, u32> = FxHashMap::default();
    for pair in &pairs {
        let losing: Vec<_> =
            pair.iter().filter(|(_, value)| value.outcome() == Outcome::Loss).collect();
        for &(half, _) in pair {
            let ends = losing.iter().filter(|(end, _)| can_reach(half, *end));
            losing_ends.insert(key(half), ends.count() as u32);
        }
    }
    let score = |&(end, value): &(Board, Value)| -> Score {
        if value != Value::Draw {
            return (value, 0);
        }
        let next = indexer.symmetry(end.mover).board(end.swapped());
        let losing = next.placements().map(|mover| losing_ends[&key(Board { mover, ..next })]);
        (value, trap_share(losing.sum(), next.move_count() as u32))
    };

    let mut best_ends: FxHashMap<Key, (Score, Mask)> = FxHashMap::default();
    for pair in &pairs {
        let scored: Vec<(Score, Board)> = pair.iter().map(|end| (score(end), end.0)).collect();
        for &(staying, half) in &scored {
            let mut best = (staying, half.neutrals);
            for &(score, end) in &scored {
                if can_reach(half, end) && score > best.0 {
                    best = (score, end.neutrals);
                }
            }
            best_ends.insert(key(half), best);
        }
    }
    let best_move = |board: Board| {
        let ends =
            board.placements().map(|mover| (mover, best_ends[&key(Board { mover, ..board })]));
        let (ell, (_, neutrals)) =
            ends.max_by_key(|&(ell, (score, _))| (score, Reverse(ell.mask())))?;
        Move::between(ell, board.neutrals, neutrals)
    };
    moves::add(table, &best_move)
}

/// Whether at most one neutral piece has moved. Only the classic game gets stored moves.
fn can_reach(half: Board, end: Board) -> bool {
    let lifted = half.neutrals & !end.neutrals;
    lifted & lifted.wrapping_sub(1) == 0
}
