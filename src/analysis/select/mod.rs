//! Picks the positions that pass a filter, all or some at random, for test cases and puzzles.

mod only_move;

use std::collections::TryReserveError;
use std::iter;

use fastrand::Rng;
use rustc_hash::{FxHashMap, FxHashSet};

use self::only_move::OnlyMoves;
use crate::game::ell::Ell;
use crate::game::square::Mask;
use crate::game::subsets;
use crate::store::enumerate;
use crate::workers::Workers;
use crate::{Board, Outcome, Table, Tablebase, Value};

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
    /// Only games that end in at least this many plies.
    pub min_plies: Option<u16>,
    /// Only games that end in at most this many plies.
    pub max_plies: Option<u16>,
    /// Only one position of each symmetry class.
    pub distinct: bool,
    /// Only positions where exactly one move keeps the outcome, at any distance.
    pub only_move: bool,
}

impl Filter {
    fn admits(self, value: Value) -> bool {
        let has = |bound: Option<u16>, test: fn(&u16, &u16) -> bool| {
            bound.is_none_or(|bound| value.plies().is_some_and(|plies| test(&plies, &bound)))
        };
        self.outcome.is_none_or(|wanted| wanted == value.outcome())
            && has(self.min_plies, u16::ge)
            && has(self.max_plies, u16::le)
    }
}

impl Table {
    /// The positions that pass a filter, in the order of [`boards`](Table::boards).
    /// Its time follows the won and lost positions, and the boards that it gives.
    pub fn select(&self, filter: Filter) -> impl Iterator<Item = Board> {
        let matches = Matches::new(self, filter);
        enumerate::pairs(self.rules(), filter.distinct).flat_map(move |pair| matches.boards(pair))
    }

    /// `count` different positions that pass a filter, or all if there are fewer, in random
    /// order. Within one version of lgame, the same seed gives the same ones.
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
        // It chooses indices into the list of matches, so the list itself is never built.
        let (rules, matches) = (self.rules(), Matches::new(self, filter));
        let workers = Workers::for_rules(rules);
        // Pairs of Ls that are symmetric have equally many matches, so only one of them is counted.
        let mut canonical: Vec<[Ell; 2]> = enumerate::pairs(rules, true).collect();
        let lengths = workers.map(&mut canonical, |&mut pair| matches.count(pair));
        let lengths: FxHashMap<[Ell; 2], u64> = canonical.into_iter().zip(lengths).collect();
        let run = |pair: [Ell; 2]| {
            let symmetry = self.packed().indexer.symmetry(pair[0]);
            (lengths[&pair.map(|ell| symmetry.ell(ell))], pair)
        };
        let runs: Vec<_> = enumerate::pairs(rules, filter.distinct).map(run).collect();
        let total: u64 = runs.iter().map(|&(length, _)| length).sum();
        let mut random = Rng::with_seed(seed);
        let indices = rising_indices(total.min(count as u64), total, &mut random)?;

        let mut sample = Vec::new();
        sample.try_reserve_exact(indices.len())?;
        sample.resize(indices.len(), Board::first(rules));
        let (mut jobs, mut first, mut indices, mut slots) =
            (Vec::new(), 0, &indices[..], &mut sample[..]);
        for (length, pair) in runs {
            let count = indices.partition_point(|&index| index < first + length);
            if count > 0 {
                let picks = indices[..count].iter().map(move |index| index - first);
                jobs.push((
                    pair,
                    picks.zip(slots.split_off_mut(..count).expect("one for each index")),
                ));
            }
            (first, indices) = (first + length, &indices[count..]);
        }
        workers.map(&mut jobs, |(pair, picks)| matches.pick(*pair, picks));
        random.shuffle(&mut sample);
        Ok(sample)
    }
}

/// The positions that pass a filter. Its methods take one pair of Ls at a time.
///
/// There can be too many draws to visit. So a filter either takes all draws and lists the positions
/// that it leaves out, or lists the positions that it takes. Those listed are its *exceptions*.
struct Matches<'a> {
    table: &'a Table,
    filter: Filter,
    only_moves: Option<OnlyMoves<'a>>,
}

impl Matches<'_> {
    fn new(table: &Table, filter: Filter) -> Matches<'_> {
        let only_moves = filter.only_move.then(|| OnlyMoves::new(table, filter));
        Matches { table, filter, only_moves }
    }

    fn takes_all_draws(&self) -> bool {
        self.filter.admits(Value::Draw) && !self.filter.only_move
    }

    /// The neutral pieces of each exception, in any order.
    fn exceptions(&self, pair: [Ell; 2]) -> Vec<Mask> {
        let (mut exceptions, takes_all_draws) = (Vec::new(), self.takes_all_draws());
        let visit = &mut |neutrals, value| {
            if self.filter.admits(value) != takes_all_draws {
                exceptions.push(neutrals);
            }
        };
        match &self.only_moves {
            Some(only_moves) => only_moves.for_each(pair, visit),
            None if takes_all_draws && self.filter.outcome.is_none() => {}
            None => self.table.packed().for_each_decided(pair, visit),
        }
        exceptions
    }

    fn boards(&self, pair @ [mover, other]: [Ell; 2]) -> impl Iterator<Item = Board> + use<> {
        let (rules, mut exceptions) = (self.table.rules(), self.exceptions(pair));
        exceptions.sort_unstable();
        let mut exceptions = exceptions.into_iter().peekable();
        let mut all = self.takes_all_draws().then(|| enumerate::boards_of(rules, pair));
        iter::from_fn(move || match &mut all {
            Some(all) => all.find(|board| exceptions.next_if_eq(&board.neutrals).is_none()),
            None => exceptions.next().map(|neutrals| Board { rules, mover, other, neutrals }),
        })
    }

    fn count(&self, pair: [Ell; 2]) -> u64 {
        let exceptions = self.exceptions(pair).len() as u64;
        if self.takes_all_draws() {
            self.table.rules().positions_per_pair() - exceptions
        } else {
            exceptions
        }
    }

    /// Puts the board at each index of [`boards`](Matches::boards) in its slot. The indices must rise.
    fn pick<'b>(
        &self,
        pair @ [mover, other]: [Ell; 2],
        picks: impl Iterator<Item = (u64, &'b mut Board)>,
    ) {
        let (rules, mut exceptions) = (self.table.rules(), self.exceptions(pair));
        exceptions.sort_unstable();
        let board = |neutrals| Board { rules, mover, other, neutrals };
        if !self.takes_all_draws() {
            return picks.for_each(|(index, slot)| *slot = board(exceptions[index as usize]));
        }
        let free = enumerate::free_squares(rules, pair);
        let mut left_out = exceptions.iter().map(|&each| subsets::rank(each, free)).peekable();
        let mut skipped = 0;
        for (index, slot) in picks {
            while left_out.next_if(|&rank| rank <= index + skipped).is_some() {
                skipped += 1;
            }
            *slot = board(subsets::unrank(index + skipped, rules.neutrals().into(), free));
        }
    }
}

/// `count` different numbers below `total`, by Floyd's algorithm.
fn rising_indices(count: u64, total: u64, random: &mut Rng) -> Result<Vec<u64>, TryReserveError> {
    let (mut chosen, mut indices) = (FxHashSet::default(), Vec::new());
    chosen.try_reserve(count as usize)?;
    indices.try_reserve_exact(count as usize)?;
    for last in total - count..total {
        if !chosen.insert(random.u64(..=last)) {
            chosen.insert(last);
        }
    }
    indices.extend(chosen);
    indices.sort_unstable();
    Ok(indices)
}
