//! Picks positions, for test cases and puzzles.

use std::collections::TryReserveError;

use super::random::Random;
use crate::{Board, Outcome, Table};

/// Which positions to pick. The default picks all, and each field that is set narrows that.
///
/// ```
/// use lgame::{Outcome, Table, analysis::Filter};
///
/// let mut filter = Filter::default();
/// filter.outcome = Some(Outcome::Loss);
/// filter.distinct = true;
/// assert_eq!(Table::classic().select(filter).count(), 29);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Filter {
    /// Only this outcome.
    pub outcome: Option<Outcome>,
    /// Only games that end in exactly this many plies.
    pub plies: Option<u16>,
    /// Only one position of each symmetry class.
    pub distinct: bool,
    /// Only positions where exactly one move keeps the outcome, at any distance.
    pub only_move: bool,
}

impl Table {
    /// The positions that pass a filter, in the order of [`boards`](Table::boards).
    pub fn select(&self, filter: Filter) -> impl Iterator<Item = Board> {
        let boards: Box<dyn Iterator<Item = Board> + Send> = if filter.distinct {
            Box::new(self.distinct_boards())
        } else {
            Box::new(self.boards())
        };
        boards.filter(move |&board| {
            let value = self.value(board);
            let keeping = self.rated_moves(board).filter(|mv| mv.outcome() == value.outcome());
            filter.outcome.is_none_or(|wanted| wanted == value.outcome())
                && filter.plies.is_none_or(|wanted| Some(wanted) == value.plies())
                && (!filter.only_move || keeping.take(2).count() == 1)
        })
    }

    /// `count` different positions that pass a filter, or all if there are fewer, in random
    /// order. The same seed always gives the same ones.
    ///
    /// # Errors
    ///
    /// The sample does not fit in memory.
    pub fn sample(
        &self,
        filter: Filter,
        count: usize,
        seed: u64,
    ) -> Result<Vec<Board>, TryReserveError> {
        let mut random = Random(seed);
        let mut sample = Vec::new();
        // The first `count` places of a shuffle that takes in one board at a time.
        for (seen, board) in self.select(filter).enumerate() {
            let place = random.below(seen + 1);
            if seen < count {
                sample.try_reserve(1)?;
                sample.push(board);
                sample.swap(place, seen);
            } else if place < count {
                sample[place] = board;
            }
        }
        Ok(sample)
    }
}
