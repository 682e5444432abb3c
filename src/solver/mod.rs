//! Solves a rule set by backward induction. `build.rs` and `lgame-gen` both run this.
//!
//! Round `n` finds the positions that end in `n` plies. They are all wins or all losses, and they
//! follow from those of round `n - 1`. What is left when a round finds nothing is drawn, and is
//! never visited, so time and memory follow the positions that are decided.

mod best_moves;
mod ell_set;
pub(crate) mod error;
mod frame;
mod neutral_moves;
mod paged;
mod slice;

use self::error::{SolveError, Stop, leave_room};
use self::frame::Frame;
use self::slice::{Finding, Slice};
use crate::game::ell::Ell;
use crate::game::rules::Rules;
use crate::game::stuck;
use crate::game::symmetry::Symmetry;
use crate::pack::Packer;
use crate::store::ells::{self, Ells};
use crate::store::rows::{MAX_ROWS, Rows};
use crate::store::{self, enumerate};
use crate::workers::Workers;

/// Without these features only `build.rs` has a solver, for the classic game. Compiling it for
/// wider sets of places would slow every such build.
const IS_CLASSIC_ONLY: bool = !cfg!(any(feature = "solver", feature = "built-in"));

/// Whether nobody can be stuck, so that there is nothing to solve. No rule set takes long.
pub(crate) fn is_all_drawn(rules: Rules) -> bool {
    let mut pairs = enumerate::pairs(rules, true);
    pairs.all(|pair| stuck::for_each(rules, pair, Err).is_ok())
}

/// Solves `rules`. After each round, `progress` gets its plies and how many positions it found.
pub(crate) fn solve(
    rules: Rules,
    workers: &impl Workers,
    progress: &mut dyn FnMut(u16, u64),
) -> Result<Rows<Vec<u8>>, SolveError> {
    let rows = match set_words(rules) {
        _ if is_all_drawn(rules) => Packer::new(rules).finish().map_err(Stop::from),
        _ if ells::row_count(rules) > MAX_ROWS => Err(Stop::TooLarge),
        _ if IS_CLASSIC_ONLY => induct::<1>(rules, workers, progress),
        1 => induct::<1>(rules, workers, progress),
        2 => induct::<2>(rules, workers, progress),
        3 => induct::<3>(rules, workers, progress),
        _ => induct::<MOST_WORDS>(rules, workers, progress),
    };
    let rows = rows.map_err(|stop| stop.explained(rules.positions(), memory_needed(rules)))?;
    Ok(if store::gets_moves(rules) { best_moves::add_to(&rows) } else { rows })
}

fn induct<const WORDS: usize>(
    rules: Rules,
    workers: &impl Workers,
    progress: &mut dyn FnMut(u16, u64),
) -> Result<Rows<Vec<u8>>, Stop> {
    let ells = Ells::new(rules);
    let frames: Vec<Frame<WORDS>> =
        enumerate::canonical_ells(rules).map(|standing| Frame::new(rules, standing)).collect();
    let slices = frames.iter().map(|frame| leave_room(Slice::new(frame, &frames, &ells)));
    let mut slices = slices.collect::<Result<Vec<_>, _>>()?;

    let mut previous: Vec<Vec<Finding<WORDS>>> = Vec::new();
    for plies in 0..u16::MAX {
        let found = workers.map(&mut slices, |slice| slice.round(plies, &previous));
        previous.clear();
        for findings in leave_room(Ok(found))? {
            previous.push(findings?);
        }
        let count: u64 = previous.iter().flatten().map(Finding::positions).sum();
        if count == 0 {
            return pack(slices, &ells);
        }
        progress(plies, count * Symmetry::all(rules).len() as u64);
    }
    Err(Stop::TooDeep)
}

fn pack<const WORDS: usize>(
    slices: Vec<Slice<'_, WORDS>>,
    ells: &Ells,
) -> Result<Rows<Vec<u8>>, Stop> {
    let results: Vec<_> = slices.into_iter().map(Slice::into_result).collect();
    let mut packer = Packer::new(ells.rules);
    for result in results {
        result.rows(ells).try_for_each(|(row, kind)| packer.push(row, kind))?;
    }
    Ok(leave_room(Ok(packer))?.finish()?)
}

/// Enough words for a bit for each L that fits beside another on an 8×8 board.
const MOST_WORDS: usize = 5;

/// The words that a set of places takes.
fn set_words(rules: Rules) -> usize {
    let beside = |ell: Ell| Ell::count_within(rules.squares() & !ell.mask());
    Ell::all_within(rules.squares()).map(beside).max().unwrap_or(0).div_ceil(64) as usize
}

/// The bytes that solving takes if every row is decided. Most large boards need far fewer.
fn memory_needed(rules: Rules) -> u64 {
    // A row has its state and a set of places, and is about one finding at a time.
    ells::row_count(rules) * (16 + 16 * set_words(rules) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workers::OneThread;

    #[test]
    fn the_widest_sets_hold_every_board() {
        assert_eq!(set_words(Rules::new(8, 8, 0).unwrap()), MOST_WORDS);
    }

    /// Places are dealt to the words in turn, so these games pass through every word.
    #[test]
    fn every_width_of_set_gives_the_same_table() {
        for name in ["4x4n3", "5x3n3-forced", "4x4n6-misere", "5x3n4-sudden"] {
            let rules = name.parse().unwrap();
            let mut longest = 0;
            let [one, wider @ ..] = [induct::<1>, induct::<2>, induct::<3>, induct::<MOST_WORDS>]
                .map(|induct| {
                    induct(rules, &OneThread, &mut |plies, _| longest = plies).ok().unwrap()
                });
            assert!(longest >= 2 && wider.iter().all(|rows| rows.body() == one.body()), "{name}");
        }
    }
}
