//! Draws positions at random: first their places among the matches, and only then the boards.

use std::collections::TryReserveError;

use super::{Filter, Matches, matches_by_pair};
use crate::analysis::random::Random;
use crate::hash::Map;
use crate::store::enumerate;
use crate::{Board, Table};

pub(crate) fn draw(
    table: &Table,
    filter: Filter,
    count: usize,
    seed: u64,
) -> Result<Vec<Board>, TryReserveError> {
    let runs: Vec<(u64, Matches<'_>)> =
        matches_by_pair(table, filter).map(|matches| (matches.count(), matches)).collect();
    let total: u64 = runs.iter().map(|&(length, _)| length).sum();
    let count = count.min(total.try_into().unwrap_or(usize::MAX));
    let (mut places, mut sample) = (Vec::new(), Vec::new());
    places.try_reserve_exact(count)?;
    sample.try_reserve_exact(count)?;
    if enumerate::fits_version_1(table.rules()) {
        // It draws a number for every match, but seeds must give what they always gave.
        let mut random = Random(seed);
        (0..total).for_each(|seen| random.shuffle_in(&mut places, count, seen, (seen, 0)));
    } else {
        shuffle_out(&mut places, count, total, Random(seed))?;
    }
    places.iter_mut().enumerate().for_each(|(slot, place)| place.1 = slot);
    places.sort_unstable();

    sample.resize(count, Board::first(table.rules()));
    let (mut rest, mut first) = (&places[..], 0);
    for (length, matches) in runs {
        let within;
        (within, rest) = rest.split_at(rest.partition_point(|&(place, _)| place < first + length));
        if !within.is_empty() {
            let mut slots = within.iter().map(|&(_, slot)| slot);
            let put = |board| sample[slots.next().expect("each place has a slot")] = board;
            matches.pick(within.iter().map(|&(place, _)| place - first), put);
        }
        first += length;
    }
    Ok(sample)
}

/// A place among the matches, and its slot in the sample.
type Place = (u64, usize);

/// The first `count` steps of a shuffle of all places, which remembers only those that it moved.
fn shuffle_out(
    places: &mut Vec<Place>,
    count: usize,
    total: u64,
    mut random: Random,
) -> Result<(), TryReserveError> {
    let mut moved: Map<u64, u64> = Map::default();
    moved.try_reserve(count)?;
    for step in 0..count as u64 {
        let (chosen, displaced) = (step + random.below(total - step), moved.get(&step).copied());
        places.push((moved.insert(chosen, displaced.unwrap_or(step)).unwrap_or(chosen), 0));
    }
    Ok(())
}
