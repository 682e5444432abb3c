//! Picks positions at random. It chooses indices into the list of matches, and then finds the
//! boards at those indices, so the list itself is never built.

use std::collections::TryReserveError;

use super::{Filter, Matches, matches_by_pair};
use crate::analysis::random::Random;
use crate::hash::Map;
use crate::store::enumerate;
use crate::{Board, Table};

pub(crate) fn pick(
    table: &Table,
    filter: Filter,
    count: usize,
    seed: u64,
) -> Result<Vec<Board>, TryReserveError> {
    let runs: Vec<(u64, Matches<'_>)> =
        matches_by_pair(table, filter).map(|matches| (matches.count(), matches)).collect();
    let total: u64 = runs.iter().map(|&(length, _)| length).sum();
    let count = count.min(total.try_into().unwrap_or(usize::MAX));
    let (mut picks, mut sample) = (Vec::new(), Vec::new());
    picks.try_reserve_exact(count)?;
    sample.try_reserve_exact(count)?;
    if enumerate::fits_version_1(table.rules()) {
        // This takes a random number for every match, but a seed must keep its released sample.
        let mut random = Random(seed);
        (0..total).for_each(|seen| random.shuffle_in(&mut picks, count, seen, (seen, 0)));
    } else {
        shuffle_out(&mut picks, count, total, Random(seed))?;
    }
    picks.iter_mut().enumerate().for_each(|(slot, pick)| pick.1 = slot);
    picks.sort_unstable();

    sample.resize(count, Board::first(table.rules()));
    let (mut rest, mut first) = (&picks[..], 0);
    for (length, matches) in runs {
        let within;
        (within, rest) = rest.split_at(rest.partition_point(|&(index, _)| index < first + length));
        if !within.is_empty() {
            let mut slots = within.iter().map(|&(_, slot)| slot);
            let put = |board| sample[slots.next().expect("each pick has a slot")] = board;
            matches.pick(within.iter().map(|&(index, _)| index - first), put);
        }
        first += length;
    }
    Ok(sample)
}

/// An index into the matches, and the slot of the sample that it fills.
type Pick = (u64, usize);

/// The first `count` steps of a shuffle of all indices. It keeps only those that it moved.
fn shuffle_out(
    picks: &mut Vec<Pick>,
    count: usize,
    total: u64,
    mut random: Random,
) -> Result<(), TryReserveError> {
    let mut moved: Map<u64, u64> = Map::default();
    moved.try_reserve(count)?;
    for step in 0..count as u64 {
        let (chosen, displaced) = (step + random.below(total - step), moved.get(&step).copied());
        picks.push((moved.insert(chosen, displaced.unwrap_or(step)).unwrap_or(chosen), 0));
    }
    Ok(())
}
