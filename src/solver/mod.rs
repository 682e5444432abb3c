//! Solves a rule set by backward induction. `build.rs` and `lgame-gen` both run this.
//!
//! Round `n` finds the positions that end in `n` plies. They are all wins or all losses, and they
//! follow from those of round `n - 1`. What is left when a round finds nothing is drawn.

mod best_moves;
mod ell_set;
pub(crate) mod error;
mod neutral_sets;
mod slice;

use std::sync::atomic::AtomicU16;

use self::error::{SolveError, try_collect};
use self::neutral_sets::NeutralSets;
use self::slice::{Findings, Shared, Slice};
use crate::game::ell::Ell;
use crate::game::rules::Rules;
use crate::game::subsets;
use crate::store::enumerate;
use crate::store::layout::{Layout, MAX_POSITIONS};
use crate::store::records::{Encoding, Records};
use crate::store::symmetry::Symmetry;

/// Runs independent jobs. A build script has no thread pool, so the caller brings its own.
pub(crate) trait Workers {
    /// The results of `job` for each item, in the items' order.
    fn map<T: Send, R: Send>(&self, items: &mut [T], job: impl Fn(&mut T) -> R + Sync) -> Vec<R>;
}

pub(crate) struct OneThread;

impl Workers for OneThread {
    fn map<T: Send, R: Send>(&self, items: &mut [T], job: impl Fn(&mut T) -> R + Sync) -> Vec<R> {
        items.iter_mut().map(job).collect()
    }
}

/// Solves `rules`. After each round, `progress` gets its plies and how many positions it found.
pub(crate) fn solve(
    rules: Rules,
    workers: &impl Workers,
    progress: &mut dyn FnMut(u16, u64),
) -> Result<Records, SolveError> {
    let positions = rules.positions();
    let memory = || memory_needed(rules, positions);
    if positions > MAX_POSITIONS {
        return Err(SolveError::TooLarge { positions, memory: memory() });
    }
    let layout = Layout::new(rules);
    let codes = match set_words(rules) {
        1 => distance_codes::<1>(&layout, workers, progress),
        2 => distance_codes::<2>(&layout, workers, progress),
        _ => distance_codes::<MOST_WORDS>(&layout, workers, progress),
    };
    let mut records = codes.and_then(|codes| encode(layout, codes));
    if rules == Rules::CLASSIC {
        records = records.and_then(best_moves::add_to);
    }
    records.map_err(|stop| match stop {
        Stop::OutOfMemory => SolveError::OutOfMemory { positions, memory: memory() },
        Stop::TooDeep => SolveError::TooDeep,
    })
}

/// Why the solver gave up part of the way.
enum Stop {
    OutOfMemory,
    TooDeep,
}

/// For each slot, 0 for a draw, or else the plies plus 1.
fn distance_codes<const WORDS: usize>(
    layout: &Layout,
    workers: &impl Workers,
    progress: &mut dyn FnMut(u16, u64),
) -> Result<Vec<AtomicU16>, Stop> {
    let rules = layout.rules;
    let shared = Shared::new(layout, NeutralSets::new(rules, rules.area() - 4)?)?;
    let mut numbers: Vec<usize> = (0..shared.slices()).collect();
    let slices = workers.map(&mut numbers, |&mut number| Slice::<WORDS>::new(&shared, number));
    let mut slices = slices.into_iter().collect::<Result<Vec<_>, _>>()?;

    let mut previous: Vec<Findings> = Vec::new();
    for plies in 0..u16::MAX {
        let found = workers.map(&mut slices, |slice| slice.round(plies, &previous));
        previous = found.into_iter().collect::<Result<_, _>>()?;
        let count: usize = previous.iter().map(Findings::count).sum();
        if count == 0 {
            drop(slices);
            return Ok(shared.into_codes());
        }
        progress(plies, (count * Symmetry::all(rules).len()) as u64);
    }
    Err(Stop::TooDeep)
}

fn encode(layout: Layout, mut codes: Vec<AtomicU16>) -> Result<Records, Stop> {
    let is_narrow = codes.iter_mut().all(|code| *code.get_mut() <= u8::MAX.into());
    let codes = codes.iter_mut().map(|code| code.get_mut().to_le_bytes());
    let (encoding, bytes) = if is_narrow {
        (Encoding::Narrow, try_collect(layout.slots(), codes.map(|[low, _]| low))?)
    } else {
        (Encoding::Wide, try_collect(layout.slots() * 2, codes.flatten())?)
    };
    Ok(Records { layout, encoding, bytes })
}

/// Enough words for a bit for each L that fits beside another on an 8×8 board.
const MOST_WORDS: usize = 5;

/// The words that a set of Ls takes, rounded up to a size that the solver is compiled for.
fn set_words(rules: Rules) -> usize {
    let beside = |ell: Ell| Ell::all_within(rules.squares() & !ell.mask()).count();
    match Ell::all_within(rules.squares()).map(beside).max() {
        None | Some(0..=64) => 1,
        Some(65..=128) => 2,
        Some(_) => MOST_WORDS,
    }
}

/// An upper bound on the bytes that solving takes.
fn memory_needed(rules: Rules, positions: u64) -> u64 {
    let neutrals = u64::from(rules.neutrals());
    let sets = subsets::count(rules.area() - 4, rules.neutrals().into());
    let rows = sets * enumerate::canonical_ells(rules).len() as u64;
    let slots = positions / Symmetry::all(rules).len() as u64;
    // A row is three sets. A slot has a two-byte code, and is one four-byte finding at most.
    sets * (8 + 8 * neutrals) + rows * 3 * 8 * set_words(rules) as u64 + slots * 6
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::value::Value;

    fn rule_sets() -> impl Iterator<Item = Rules> {
        let boards = (2..=8).flat_map(|width| (2..=8).map(move |height| (width, height)));
        boards
            .flat_map(|(w, h)| (0..=8).filter_map(move |neutrals| Rules::new(w, h, neutrals).ok()))
    }

    #[test]
    fn every_allowed_rule_set_fits_the_solver() {
        for rules in rule_sets().filter(|rules| rules.positions() <= MAX_POSITIONS) {
            let positions = rules.positions();
            assert!(memory_needed(rules, positions) <= 4 * positions + (8 << 20), "{rules}");
            let bits = 64 * set_words(rules);
            let sets = subsets::count(rules.area() - 4, rules.neutrals().into());
            assert!(sets * bits as u64 <= u32::MAX.into(), "{rules}: findings overflow");
            for ell in enumerate::canonical_ells(rules) {
                assert!(Ell::all_within(rules.squares() & !ell.mask()).count() <= bits, "{rules}");
            }
        }
    }

    #[test]
    fn distances_past_254_take_two_bytes() {
        for (plies, size) in [(254, 1), (255, 2), (65_534, 2)] {
            let layout = Layout::new(Rules::new(4, 3, 1).unwrap());
            let slots = layout.slots();
            let codes =
                (0..slots).map(|slot| AtomicU16::new(if slot == 1 { plies + 1 } else { 0 }));
            let records = encode(layout, codes.collect()).ok().unwrap();
            assert_eq!(records.bytes.len(), slots * size);
            assert_eq!(records.value_at(1), Value::ending_in(plies, false));
            assert_eq!((records.value_at(0), records.value_at(2)), (Value::Draw, Value::Draw));
        }
    }
}
