//! Searches for the obstacles that leave the mover the most placements, and so the most moves.
//!
//! Adding a neutral piece never adds a placement. So the search gives up on an arrangement as soon
//! as the pieces put down so far leave too few.

use super::enumerate;
use crate::game::ell::Ell;
use crate::game::rules::Rules;
use crate::game::square::Mask;

/// Where the search stops on a large game. A game record with no board replays from the start that
/// it finds, so neither this number nor [`is_large`] may change.
const MAX_STEPS: u64 = 2_000_000;

fn is_large(rules: Rules) -> bool {
    rules.neutrals() > 8 || rules.is_sudden_death() || rules.positions() > 2_000_000_000
}

/// The most moves in one position, unless the search is cut short.
pub(crate) fn count(rules: Rules) -> Option<u64> {
    let mut most = 1;
    let is_complete = search(rules, &mut |_, placements| {
        most = placements;
        Demand { fewest_placements: placements + 1, steps_spent: 0 }
    });
    is_complete.then(|| u64::from(most - 1) * rules.turn_endings())
}

/// A visitor's answer to the search.
pub(super) struct Demand {
    /// Later obstacles are visited only if they leave at least this many.
    pub(super) fewest_placements: u32,
    /// What the visit counts towards [`MAX_STEPS`].
    pub(super) steps_spent: u64,
}

/// Takes some obstacles, and how many placements they leave.
type Visit<'a> = dyn FnMut((Ell, Mask), u32) -> Demand + 'a;

/// Visits the canonical obstacles that meet the latest demand. Says whether it got to the end.
pub(super) fn search(rules: Rules, visit: &mut Visit<'_>) -> bool {
    let steps_left = if is_large(rules) { MAX_STEPS } else { u64::MAX };
    let mut search = Search { rules, fewest: 1, steps_left, visit };
    for other in enumerate::canonical_ells(rules) {
        search.add(other, 0, rules.squares() & !other.mask(), rules.neutrals().into());
    }
    search.steps_left > 0
}

struct Search<'a, 'b> {
    rules: Rules,
    fewest: u32,
    steps_left: u64,
    visit: &'a mut Visit<'b>,
}

impl Search<'_, '_> {
    /// Adds `left` more pieces on `allowed` squares.
    fn add(&mut self, other: Ell, neutrals: Mask, mut allowed: Mask, left: u32) {
        let placements = Ell::count_within(self.rules.squares() & !(other.mask() | neutrals));
        self.steps_left = self.steps_left.saturating_sub(1);
        if placements >= self.fewest && left == 0 && self.steps_left > 0 {
            let demand = (self.visit)((other, neutrals), placements);
            self.fewest = demand.fewest_placements;
            self.steps_left = self.steps_left.saturating_sub(demand.steps_spent);
        }
        while (1..=allowed.count_ones()).contains(&left)
            && placements >= self.fewest
            && self.steps_left > 0
        {
            let square = allowed & allowed.wrapping_neg();
            allowed ^= square;
            self.add(other, neutrals | square, allowed, left - 1);
        }
    }
}
