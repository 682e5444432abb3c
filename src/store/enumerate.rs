//! Lists positions, sorted by the masks of the mover's L, the other L and the neutral pieces.
//!
//! Position numbers and table files both depend on this order, so it never changes.

use super::symmetry::Symmetry;
use crate::game::board::Board;
use crate::game::ell::Ell;
use crate::game::rules::Rules;
use crate::game::square::Mask;
use crate::game::subsets;

/// Every L within `free`.
pub(crate) fn ells(free: Mask) -> Vec<Ell> {
    let mut ells: Vec<Ell> = Ell::all_within(free).collect();
    ells.sort_unstable_by_key(|ell| ell.mask());
    ells
}

/// The Ls that the mover has in canonical positions.
pub(crate) fn canonical_ells(rules: Rules) -> Vec<Ell> {
    let mut ells = ells(rules.squares());
    ells.retain(|&ell| Symmetry::to_canonical(ell, rules).number() == 0);
    ells
}

pub(crate) fn all_boards(rules: Rules) -> impl Iterator<Item = Board> {
    boards_with(ells(rules.squares()), rules)
}

/// One position of each symmetry class.
pub(crate) fn canonical_boards(rules: Rules) -> impl Iterator<Item = Board> {
    boards_with(canonical_ells(rules), rules)
}

fn boards_with(movers: Vec<Ell>, rules: Rules) -> impl Iterator<Item = Board> {
    movers.into_iter().flat_map(move |mover| {
        let free = rules.squares() & !mover.mask();
        ells(free).into_iter().flat_map(move |other| {
            subsets::all(rules.neutrals().into(), free & !other.mask()).map(move |neutrals| Board {
                rules,
                mover,
                other,
                neutrals,
            })
        })
    })
}
