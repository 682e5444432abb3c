//! Counts the positions whose mover is stuck, in a way that shares nothing with the solver's search.
//!
//! A mover is stuck when the obstacles leave room for exactly one L, its own. The count sweeps the
//! board in reading order, and makes each square free or puts a neutral piece on it. Of the squares
//! behind it, it remembers only the free ones that an L further on could still cover:
//!
//! ```text
//!   - - - - - -     -  forgotten
//!   - - o o o o     o  remembered, if it is free and an L can still use it
//!   o o o o o o     ?  the next square
//!   o o o ? . .
//! ```
//!
//! Arrangements that look the same on those squares have the same future, so they count together.

use crate::game::board::Board;
use crate::game::ell::Ell;
use crate::game::rules::{MAX_NEUTRALS, Rules};
use crate::game::square::{Mask, Ones};
use crate::store::mask_map::MaskMap;

/// What the rest of the sweep needs to know about the squares behind it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Behind {
    free: Mask,
    has_ell: bool,
}

/// A count of arrangements for each number of neutral pieces.
type ByPieces = [u64; MAX_NEUTRALS as usize + 1];

/// The stuck positions that have this other L.
pub(super) fn with_other(rules: Rules, other: Ell) -> u64 {
    let (room, pieces) = (rules.squares() & !other.mask(), usize::from(rules.neutrals()));
    let ells: Vec<Mask> = Ell::all_within(room).map(Ell::mask).collect();
    let some_board = Board::first(rules);
    if some_board.moves_with(some_board.mover).next().is_none() {
        // A neutral piece must move and none can, so nobody ever finishes a turn.
        return ells.len() as u64 * rules.positions_per_pair();
    }

    let mut counts: MaskMap<ByPieces, Behind> = MaskMap::default();
    counts.entry(Behind { free: 0, has_ell: false }).or_default()[0] = 1;
    for square in Ones(room) {
        let ending_here: Vec<Mask> =
            ells.iter().copied().filter(|ell| ell.ilog2() == square).collect();
        // Of each L that ends further on, the squares up to here.
        let up_to_here = u64::MAX >> (63 - square);
        let later = ells.iter().filter(|&ell| ell & !up_to_here != 0);
        let mut begun: Vec<Mask> = later.map(|ell| ell & up_to_here).collect();
        begun.sort_unstable();
        begun.dedup();
        let still_useful = |free: Mask| {
            begun.iter().filter(|&part| part & !free == 0).fold(0, |all, part| all | part)
        };

        let mut next: MaskMap<ByPieces, Behind> =
            MaskMap::with_capacity_and_hasher(counts.len(), Default::default());
        let mut add = |free: Mask, has_ell: bool, added_pieces: usize, ways: &ByPieces| {
            let ways = &ways[..pieces + 1 - added_pieces];
            if ways.iter().any(|&count| count > 0) {
                let sums = next.entry(Behind { free: still_useful(free), has_ell }).or_default();
                sums[added_pieces..].iter_mut().zip(ways).for_each(|(sum, count)| *sum += count);
            }
        };
        for (&Behind { free, has_ell }, ways) in &counts {
            add(free, has_ell, 1, ways);
            let free = free | 1 << square;
            let fitted = ending_here.iter().filter(|&ell| ell & !free == 0).count();
            let fitted = fitted + usize::from(has_ell);
            if fitted <= 1 {
                add(free, fitted == 1, 0, ways);
            }
        }
        counts = next;
    }
    counts.iter().filter(|(behind, _)| behind.has_ell).map(|(_, ways)| ways[pieces]).sum()
}
