//! Works out the value of the best turn that puts the L on a given placement.
//!
//! Once the L is down, the player lifts as many neutral pieces as the rules allow and puts them
//! down again, perhaps where they were. Positions that can leave the same pieces *unmoved* can reach
//! the same ends. So each won or lost end is noted once under each choice of unmoved pieces, and
//! the ends that were not noted are the draws.

use super::Packed;
use crate::Value;
use crate::game::board::Board;
use crate::game::ell::Ell;
use crate::game::square::Mask;
use crate::game::subsets;
use crate::store::enumerate;
use crate::store::mask_map::{MaskMap, MaskSet};

/// With these neutral pieces, the best turn that moves the L to this placement has this value.
pub(super) struct BestTurn {
    pub(super) neutrals: Mask,
    pub(super) placement: Ell,
    pub(super) value: Value,
}

/// The ends that share their unmoved pieces: the two best values, and how many were noted.
#[derive(Clone, Copy, Default)]
struct Ends {
    best: [Option<Value>; 2],
    noted: u32,
}

impl Ends {
    fn add(&mut self, value: Value) {
        let [first, second] = self.best;
        self.best = [first.max(Some(value)), second.max(first.min(Some(value)))];
        self.noted += 1;
    }

    /// The best value, once one end with the value `barred` is taken out.
    fn best_without(self, barred: Option<Value>) -> Option<Value> {
        self.best[usize::from(barred.is_some() && self.best[0] == barred)]
    }
}

/// Adds the best turns to this placement that win or lose. Those that draw are left out.
pub(super) fn add_decisive(
    table: &Packed,
    pair @ [placement, other]: [Ell; 2],
    turns: &mut Vec<BestTurn>,
) {
    let (rules, free) = (table.rules(), enumerate::free_squares(table.rules(), pair));
    let (lifted, is_forced) = (rules.lifted_neutrals(), rules.is_neutral_forced());

    let mut ends: MaskMap<Ends> = MaskMap::default();
    table.for_each_decided([other, placement], &mut |neutrals, value| {
        for unmoved in rules.unmoved_neutrals(neutrals) {
            ends.entry(unmoved).or_default().add(value.for_previous_mover());
        }
    });
    let ways = rules.ways_to_put_down();
    let mut starts = MaskSet::default();
    for (&unmoved, ends) in &mut ends {
        (0..(ways - ends.noted).min(2)).for_each(|_| ends.add(Value::Draw));
        // A forced move bars the end that moves nothing, so the second best can count too.
        if ends.best[..=usize::from(is_forced)].iter().any(|&best| best != Some(Value::Draw)) {
            starts.extend(subsets::all(lifted, free & !unmoved).map(|down| unmoved | down));
        }
    }
    for neutrals in starts {
        let nothing_moved = Board { rules, mover: other, other: placement, neutrals };
        let barred = is_forced.then(|| table.value(nothing_moved).for_previous_mover());
        let best_end = |unmoved| match ends.get(&unmoved) {
            Some(ends) => ends.best_without(barred),
            None => Some(Value::Draw),
        };
        let best = rules.unmoved_neutrals(neutrals).filter_map(best_end).max();
        if let Some(value) = best.filter(|&best| best != Value::Draw) {
            turns.push(BestTurn { neutrals, placement, value });
        }
    }
}
