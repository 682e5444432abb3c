//! A slice is all positions with the same other L. Each is solved by one thread at a time.
//!
//! A turn moves the mover's L and the neutral pieces, and leaves the other L alone. So the *end* of
//! a turn, which is the new placement and the new neutrals, belongs to the same slice as its start.
//! Slices meet only between rounds: a position that one slice has decided is, with the Ls' roles
//! swapped, the end of a turn in another.
//!
//! Within a slice, everything is kept per arrangement of neutral pieces, for all placements of the
//! mover's L at once. So one operation on a [`PlacementSet`] deals with every move of the L.

mod losses;
mod wins;

use std::mem;

use self::losses::Watched;
use super::local_board::{LocalBoard, RoleSwap};
use super::neutral_moves;
use super::placement_set::PlacementSet;
use super::sparse_array::SparseArray;
use crate::game::ell::Ell;
use crate::game::stuck;
use crate::game::value::{Outcome, Value};
use crate::store::indexing::Indexer;
use crate::store::pack::Packer;
use crate::store::pack::memory::{Budget, List, Shortage};
use crate::store::placement_values::PlacementValues;

/// The [code](Value::code) of a position that no round has decided. In the end it means a draw.
const UNDECIDED: u16 = 0;

/// The least memory that round 0 takes for each stuck position that it finds.
pub(super) const LEAST_BYTES_PER_STUCK: u64 = (size_of::<State>() + size_of::<Decided<1>>()) as u64;

/// The [`PlacementValues`] of one arrangement of neutral pieces, as far as they are known.
#[derive(Clone, Copy, Default)]
struct State {
    common: u16,
    special: u16,
    /// The placement that `special` is for. It means nothing while both codes are equal.
    excepted: u16,
    /// Whether these neutrals have ever been put on [`Slice::watched`].
    is_watched: bool,
}

/// Positions that a round has just decided. They differ only in the mover's placement.
pub(super) struct Decided<const WORDS: usize> {
    neutrals: u64,
    movers: PlacementSet<WORDS>,
}

impl<const WORDS: usize> Decided<WORDS> {
    pub(super) fn count(&self) -> u64 {
        self.movers.len().into()
    }
}

pub(super) struct Slice<'a, const WORDS: usize> {
    board: &'a LocalBoard<WORDS>,
    budget: &'a Budget,
    /// For each slice, how its positions become ends of turns in this one.
    swaps: Vec<RoleSwap<WORDS>>,
    /// By the rank of the neutrals.
    states: SparseArray<'a, State>,
    /// By the rank of the neutrals, the placements where ending a turn is known to lose.
    losing: SparseArray<'a, PlacementSet<WORDS>>,
    /// The undecided neutrals whose mover may run out of safe turns. No others can be lost.
    watched: List<'a, Watched>,

    // Many arrangements share their unmoved pieces. These two remember what has been done for all
    // completions of some unmoved pieces, by the rank of those, and so save most of the work.
    /// The placements with which every completion is known to lose.
    all_losing: SparseArray<'a, PlacementSet<WORDS>>,
    /// The placements whose win has been passed back to every completion.
    all_winning: SparseArray<'a, PlacementSet<WORDS>>,

    /// The code that the current round gives.
    code: u16,
    /// What the current round has decided so far.
    decided: List<'a, Decided<WORDS>>,
}

impl<'a, const WORDS: usize> Slice<'a, WORDS> {
    pub(super) fn new(
        board: &'a LocalBoard<WORDS>,
        all_boards: &[LocalBoard<WORDS>],
        indexer: &Indexer,
        budget: &'a Budget,
    ) -> Self {
        let arrangements = indexer.indices_per_class;
        let unmoved = neutral_moves::unmoved_count(board.rules);
        Slice {
            board,
            budget,
            swaps: all_boards.iter().map(|source| RoleSwap::new(source, board, indexer)).collect(),
            states: SparseArray::new(arrangements, budget),
            losing: SparseArray::new(arrangements, budget),
            watched: List::new(budget),
            all_losing: SparseArray::new(unmoved, budget),
            all_winning: SparseArray::new(unmoved, budget),
            code: UNDECIDED,
            decided: List::new(budget),
        }
    }

    /// Decides the positions that end in `plies`, given what each slice decided in the last round.
    pub(super) fn round(
        &mut self,
        plies: u16,
        previous: &[List<'a, Decided<WORDS>>],
    ) -> Result<List<'a, Decided<WORDS>>, Shortage> {
        let value = Value::ending_in(plies, self.board.rules.is_misere());
        self.code = value.code();
        if plies == 0 {
            self.find_stuck()?;
        } else if value.outcome() == Outcome::Win {
            self.for_each_end(previous, Self::pass_back_win)?;
        } else {
            self.for_each_end(previous, Self::mark_losing)?;
            self.check_watched()?;
        }
        Ok(mem::replace(&mut self.decided, List::new(self.budget)))
    }

    /// Visits the placement and the neutrals of each end of a turn that the last round decided.
    fn for_each_end(
        &mut self,
        previous: &[List<'a, Decided<WORDS>>],
        visit: impl Fn(&mut Self, usize, u64) -> Result<(), Shortage>,
    ) -> Result<(), Shortage> {
        for (source, list) in previous.iter().enumerate() {
            let landing_here = self.swaps[source].movers;
            for decided in list.iter() {
                let movers = decided.movers & landing_here;
                if movers.is_empty() {
                    continue;
                }
                for mover in movers.members() {
                    let (placement, neutrals) = self.swaps[source].apply(mover, decided.neutrals);
                    visit(self, placement, neutrals)?;
                }
            }
        }
        Ok(())
    }

    fn find_stuck(&mut self) -> Result<(), Shortage> {
        let board = self.board;
        let state = State { common: self.code, special: self.code, ..State::default() };
        for (placement, &mover) in board.placements.iter().enumerate() {
            stuck::for_each(board.rules, [mover, board.other], |neutrals| {
                let neutrals = board.to_local(neutrals);
                let movers = PlacementSet::only(placement);
                self.record(neutral_moves::rank(neutrals), state, Decided { neutrals, movers })
            })?;
        }
        Ok(())
    }

    #[inline]
    fn record(&mut self, rank: u64, state: State, decided: Decided<WORDS>) -> Result<(), Shortage> {
        *self.states.get_mut(rank)? = state;
        self.decided.push(decided)
    }

    /// Frees everything but the values.
    pub(super) fn into_solved(self) -> SolvedSlice<'a> {
        let LocalBoard { other, placements, .. } = self.board;
        SolvedSlice { other: *other, placements, states: self.states }
    }
}

pub(super) struct SolvedSlice<'a> {
    other: Ell,
    placements: &'a [Ell],
    states: SparseArray<'a, State>,
}

impl SolvedSlice<'_> {
    pub(super) fn pack(self, indexer: &Indexer, packer: &mut Packer<'_>) -> Result<(), Shortage> {
        let first = indexer.first_index(self.other);
        self.states.for_each_written(|rank, state| {
            let excepted = indexer.number(self.placements[usize::from(state.excepted)]);
            packer.push(first + rank, PlacementValues::new(state.common, excepted, state.special))
        })
    }
}
