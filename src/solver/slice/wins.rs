//! The rounds that find wins. A position is won if one of its turns leaves the opponent a loss.
//!
//! So each loss of the last round is passed back, by undoing the turn that led to it:
//!
//! ```text
//!   lost in 4      the same, as the      undo a neutral      undo the L's move:
//!                  previous player       move, in every      every other placement
//!                  ended the turn        possible way        wins in 5
//!
//!    . # # #          . * * *              . * * *              . * * *
//!    x # * x    ->    x * # x      ->      . * # x      ->      # * . x
//!    * * * .          # # # .              # # # .              # # # .
//!    . . . .          . . . .              x . . .              x . . .
//! ```
//!
//! The last step takes no loop: it sets the common value of the neutrals in the third picture.
//! Faster wins are found in earlier rounds, so a value that is already set stays.

use super::{Decided, Slice, State, UNDECIDED};
use crate::solver::neutral_moves;
use crate::solver::placement_set::PlacementSet;
use crate::store::pack::memory::Shortage;

impl State {
    /// Whether a winning move to this placement would decide any more of these positions.
    #[inline]
    fn gains_from(self, placement: usize) -> bool {
        self.common == UNDECIDED
            || self.special == UNDECIDED && usize::from(self.excepted) != placement
    }
}

impl<const WORDS: usize> Slice<'_, WORDS> {
    /// Marks as won each undecided position that can end its turn on this placement and neutrals.
    pub(super) fn pass_back_win(&mut self, placement: usize, end: u64) -> Result<(), Shortage> {
        let (rules, squares) = (self.board.rules, self.board.uncovered[placement]);
        let only = PlacementSet::only(placement);
        for unmoved in rules.unmoved_neutrals(end) {
            let unmoved_rank = neutral_moves::rank(unmoved);
            if !(self.all_winning.get(unmoved_rank) & only).is_empty() {
                continue;
            }
            let mut reached_all = true;
            for (start, rank) in neutral_moves::completions(rules, unmoved, squares) {
                if !self.states.get(rank).gains_from(placement) {
                    continue;
                }
                if start == end && rules.is_neutral_forced() {
                    // That turn would move no neutral piece.
                    reached_all = false;
                } else {
                    self.win(start, rank, placement)?;
                }
            }
            if reached_all {
                self.all_winning.add(unmoved_rank, only)?;
            }
        }
        Ok(())
    }

    /// Records that with these neutrals, a move to this placement wins.
    fn win(&mut self, neutrals: u64, rank: u64, placement: usize) -> Result<(), Shortage> {
        let mut state = self.states.get(rank);
        let movers = if state.common == UNDECIDED {
            // The first winning placement wins for every L but the one that already lies there.
            (state.common, state.excepted) = (self.code, placement as u16);
            self.board.fitting(neutrals) & !PlacementSet::only(placement)
        } else {
            // The second wins for that one too.
            state.special = self.code;
            PlacementSet::only(state.excepted.into())
        };
        self.record(rank, state, Decided { neutrals, movers })
    }
}
