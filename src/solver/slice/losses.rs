//! The rounds that find losses. A position is lost if every one of its turns leaves the opponent a
//! win.
//!
//! So a win of the last round decides nothing by itself. It only marks one *end* as losing. An end
//! is a board that a turn can leave behind.
//!
//! ```text
//!   the position     its only other       all 13 ends of that turn are marked,
//!                    placement            the last by a win in 3: lost in 4
//!
//!    . # # #           . . . .            . . . .     x . . .     . x . .
//!    x # * x     ->    x . * x     ->     x . * x     . . * x     . . * x    ...
//!    * * * .           * * * #            * * * #     * * * #     * * * #
//!    . . . .           . # # #            . # # #     . # # #     . # # #
//! ```
//!
//! There are 13 ends, since the neutrals may stay, or one of the 2 may go to one of 6 free squares.
//!
//! Checking every position that leads to a marked end would be slow. But a position can be lost
//! only if its simplest turns lose: those that move the L and leave the neutral pieces alone. Once
//! that is so, its neutrals are *watched*, and each later round of losses searches them for an
//! *escape*, which is an end that is not marked.

use std::mem;
use std::num::NonZeroU64;

use super::{Decided, Slice, UNDECIDED};
use crate::solver::neutral_moves;
use crate::solver::placement_set::PlacementSet;
use crate::store::pack::memory::{List, Shortage};

#[derive(Clone, Copy)]
pub(super) struct Watched {
    neutrals: u64,
    /// The escapes that the last search found, if there was one. While they hold, no search is due.
    escapes: Option<Escapes>,
}

/// Escapes on two placements are enough wherever the mover's L is, since it lies on at most one.
/// Where one is enough, both are the same.
type Escapes = [End; 2];

/// The end of a turn, in one word: the rank of the neutrals, then 16 bits for the placement plus 1.
#[derive(Clone, Copy)]
struct End(NonZeroU64);

impl End {
    #[inline]
    fn new(rank: u64, placement: usize) -> End {
        End(NonZeroU64::MIN.saturating_add(rank << 16 | placement as u64))
    }

    #[inline]
    fn rank(self) -> u64 {
        self.0.get() >> 16
    }

    #[inline]
    fn placement(self) -> usize {
        usize::from(self.0.get() as u16) - 1
    }
}

impl<const WORDS: usize> Slice<'_, WORDS> {
    /// Marks this end of a turn as losing. Positions that may now have no escape are watched.
    pub(super) fn mark_losing(&mut self, placement: usize, end: u64) -> Result<(), Shortage> {
        let board = self.board;
        let losing = self.losing.add(neutral_moves::rank(end), PlacementSet::only(placement))?;
        if board.rules.is_neutral_forced() {
            // The neutral pieces may not stay. But a lost position loses with every neutral move, so
            // any one agreed move can tell which positions to watch.
            neutral_moves::before_lowest_step(end, board.uncovered[placement])
                .try_for_each(|start| self.watch(start))
        } else if (board.fitting(end) & !losing).has_several() {
            Ok(())
        } else {
            self.watch(end)
        }
    }

    fn watch(&mut self, neutrals: u64) -> Result<(), Shortage> {
        let state = self.states.get_mut(neutral_moves::rank(neutrals))?;
        let is_open = state.common == UNDECIDED || state.special == UNDECIDED;
        if is_open && !mem::replace(&mut state.is_watched, true) {
            self.watched.push(Watched { neutrals, escapes: None })?;
        }
        Ok(())
    }

    /// Marks as lost the watched positions that have no escape left, and goes on watching the rest.
    pub(super) fn check_watched(&mut self) -> Result<(), Shortage> {
        let mut watched = mem::replace(&mut self.watched, List::new(self.budget));
        // Sorted neutrals have neighbouring ranks, which are still in the cache.
        let first_new = watched.partition_point(|each| each.escapes.is_some());
        watched[first_new..].sort_unstable_by_key(|each| each.neutrals);
        for &Watched { neutrals, escapes } in watched.iter() {
            let is_safe = |end: &End| {
                (self.losing.get(end.rank()) & PlacementSet::only(end.placement())).is_empty()
            };
            let escapes = match escapes {
                Some(ends) if ends.iter().all(is_safe) => escapes,
                _ => self.lose_without_escape(neutrals)?,
            };
            if escapes.is_some() {
                self.watched.push(Watched { neutrals, escapes })?;
            }
        }
        Ok(())
    }

    /// With these neutrals, marks as lost each undecided placement of the mover that has no escape.
    /// If any placement stays undecided, it gives their escapes.
    fn lose_without_escape(&mut self, neutrals: u64) -> Result<Option<Escapes>, Shortage> {
        let rank = neutral_moves::rank(neutrals);
        let mut state = self.states.get(rank);
        let excepted = PlacementSet::only(state.excepted.into());
        let undecided = match (state.common, state.special) {
            (UNDECIDED, UNDECIDED) => self.board.fitting(neutrals),
            (UNDECIDED, _) => self.board.fitting(neutrals) & !excepted,
            (_, UNDECIDED) => excepted,
            _ => return Ok(None),
        };
        let (safe, escapes) = self.find_escapes(neutrals, undecided)?;
        let movers = undecided & !safe.reachable_from();
        if movers.is_empty() {
            return Ok(escapes);
        }
        match safe.members().next() {
            // With one safe placement, only the L that already lies there is lost.
            Some(placement) => (state.special, state.excepted) = (self.code, placement as u16),
            None if state.special == UNDECIDED => {
                (state.common, state.special) = (self.code, self.code);
            }
            None => state.common = self.code,
        }
        self.record(rank, state, Decided { neutrals, movers })?;
        Ok(escapes.filter(|_| state.common == UNDECIDED))
    }

    /// Searches for placements that have an escape, and stops once all `movers` can reach one.
    fn find_escapes(
        &mut self,
        neutrals: u64,
        movers: PlacementSet<WORDS>,
    ) -> Result<(PlacementSet<WORDS>, Option<Escapes>), Shortage> {
        let (board, rules) = (self.board, self.board.rules);
        let fitting = board.fitting(neutrals);
        let (mut safe, mut escapes) = (PlacementSet::EMPTY, None::<Escapes>);
        for unmoved in rules.unmoved_neutrals(neutrals) {
            let unmoved_rank = neutral_moves::rank(unmoved);
            let mut unsaved = fitting & !safe & !self.all_losing.get(unmoved_rank);
            if unsaved.is_empty() {
                continue;
            }
            for (end, rank) in neutral_moves::completions(rules, unmoved, board.squares()) {
                let found = board.avoid(unsaved & !self.losing.get(rank), end ^ unmoved);
                if found.is_empty() || end == neutrals && rules.is_neutral_forced() {
                    continue;
                }
                for placement in found.members() {
                    let escape = End::new(rank, placement);
                    safe = safe | PlacementSet::only(placement);
                    escapes = Some([escapes.map_or(escape, |[first, _]| first), escape]);
                    if (movers & !safe.reachable_from()).is_empty() {
                        return Ok((safe, escapes));
                    }
                }
                unsaved = unsaved & !found;
            }
            // A forced move skipped the end that moves nothing, but other starts can reach it.
            let all_losing = unsaved & self.losing.get(neutral_moves::rank(neutrals));
            if !all_losing.is_empty() {
                self.all_losing.add(unmoved_rank, all_losing)?;
            }
        }
        Ok((safe, escapes))
    }
}
