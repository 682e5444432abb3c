//! Picks positions at random. It chooses indices into the list of matches, and then finds the
//! boards at those indices, so the list itself is never built.

use std::collections::TryReserveError;

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::{Filter, Matches, matches_by_pair};
use crate::{Board, Table};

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
        let runs: Vec<(u64, Matches<'_>)> =
            matches_by_pair(self, filter).map(|matches| (matches.count(), matches)).collect();
        let total: u64 = runs.iter().map(|&(length, _)| length).sum();
        let mut random = Rng::with_seed(seed);
        let indices = rising_indices(total.min(count as u64), total, &mut random)?;

        let mut sample = Vec::new();
        sample.try_reserve_exact(indices.len())?;
        let mut first = 0;
        for (length, matches) in runs {
            let within = &indices[sample.len()..indices.partition_point(|&i| i < first + length)];
            if !within.is_empty() {
                matches.pick(within.iter().map(|index| index - first), |board| sample.push(board));
            }
            first += length;
        }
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
