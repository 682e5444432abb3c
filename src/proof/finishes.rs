//! The best way to finish a turn once the L is down, wherever that is no draw.
//!
//! The neutral half of a turn lifts as many pieces as it may and puts them down again, perhaps
//! where they were. All sets with the same *rest* of unlifted pieces share the ways to go on, so
//! each decided position is entered once for each of its rests, and draws need only be counted.

use crate::Value;
use crate::game::board::Board;
use crate::game::ell::Ell;
use crate::game::square::Mask;
use crate::game::subsets;
use crate::hash::Map;
use crate::store::{Store, enumerate};

pub(super) struct Finish {
    pub(super) neutrals: Mask,
    pub(super) place: Ell,
    pub(super) value: Value,
}

/// The two best values among the ways to put pieces down beside one rest, and how many were seen.
#[derive(Clone, Copy, Default)]
struct Ends {
    best: [Option<Value>; 2],
    seen: u32,
}

impl Ends {
    fn add(&mut self, value: Value) {
        let [first, second] = self.best;
        self.best = [first.max(Some(value)), second.max(first.min(Some(value)))];
        self.seen += 1;
    }

    /// The best, once one end with the value `barred` is taken out.
    fn without(self, barred: Option<Value>) -> Option<Value> {
        self.best[usize::from(barred.is_some() && self.best[0] == barred)]
    }
}

/// Adds the finishes of the L on `place`, beside the one that is `standing`.
pub(super) fn add_decisive(
    store: &impl Store,
    pair @ [place, standing]: [Ell; 2],
    finishes: &mut Vec<Finish>,
) {
    let (rules, free) = (store.rules(), enumerate::free_squares(store.rules(), pair));
    let (pieces, is_forced) = (u32::from(rules.neutrals()), rules.is_neutral_forced());
    let lifted = rules.neutrals_per_turn().min(pieces);
    let rests = |neutrals: Mask| subsets::all(lifted, neutrals).map(move |up| neutrals ^ up);

    let mut ends: Map<Mask, Ends> = Map::default();
    store.for_each_decided([standing, place], &mut |neutrals, value| {
        rests(neutrals)
            .for_each(|rest| ends.entry(rest).or_default().add(value.for_previous_mover()));
    });
    let ways = subsets::count(free.count_ones() - pieces + lifted, lifted) as u32;
    let mut starts: Map<Mask, ()> = Map::default();
    for (&rest, ends) in &mut ends {
        (0..(ways - ends.seen).min(2)).for_each(|_| ends.add(Value::Draw));
        // A forced move bars the end that moves nothing, so the second best can count too.
        if ends.best[..=usize::from(is_forced)].iter().any(|&best| best != Some(Value::Draw)) {
            starts.extend(subsets::all(lifted, free & !rest).map(|down| (rest | down, ())));
        }
    }
    for neutrals in starts.into_keys() {
        let unmoved = Board { rules, mover: standing, other: place, neutrals };
        let barred = is_forced.then(|| store.value(unmoved).for_previous_mover());
        let best = |rest| ends.get(&rest).map_or(Some(Value::Draw), |ends| ends.without(barred));
        if let Some(value) =
            rests(neutrals).filter_map(best).max().filter(|&best| best != Value::Draw)
        {
            finishes.push(Finish { neutrals, place, value });
        }
    }
}
