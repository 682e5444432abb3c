//! Picks positions at random. It chooses indices into the list of matches, and then finds the
//! boards at those indices, so the list itself is never built.

use std::collections::TryReserveError;

use fastrand::Rng;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Filter, Matches};
use crate::game::ell::Ell;
use crate::store::enumerate;
use crate::table::threads;
use crate::{Board, Table, Tablebase};

impl Table {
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
        let (rules, matches) = (self.rules(), Matches::new(self, filter));
        let workers = threads::for_rules(rules);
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
