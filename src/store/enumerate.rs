//! Lists positions, sorted by the masks of the mover's L, the other L and the neutral pieces.
//!
//! Position numbers and table files both depend on this order, so it never changes.

use crate::game::board::Board;
use crate::game::ell::Ell;
use crate::game::rules::Rules;
use crate::game::square::Mask;
use crate::game::subsets;
use crate::game::symmetry::Symmetry;

/// Every L within `free`.
pub(crate) fn ells(free: Mask) -> impl Iterator<Item = Ell> + Clone {
    let (mut ells, mut count) = ([Ell::from_code(0); Ell::MOST], 0);
    for ell in Ell::all_within(free) {
        ells[count] = ell;
        count += 1;
    }
    ells[..count].sort_unstable_by_key(|ell| ell.mask());
    ells.into_iter().take(count)
}

/// Every L that does not overlap this one.
pub(crate) fn ells_avoiding(rules: Rules, ell: Ell) -> impl Iterator<Item = Ell> + Clone {
    ells(rules.squares() & !ell.mask())
}

/// One L of each symmetry class: the one with the smallest mask.
pub(crate) fn canonical_ells(rules: Rules) -> impl Iterator<Item = Ell> {
    ells(rules.squares()).filter(move |&ell| Symmetry::is_canonical(ell, rules))
}

/// The mover's L and the other one: all pairs, or if `distinct`, those with a canonical mover.
pub(crate) fn pairs(rules: Rules, distinct: bool) -> impl Iterator<Item = [Ell; 2]> {
    let movers = ells(rules.squares());
    let movers = movers.filter(move |&ell| !distinct || Symmetry::is_canonical(ell, rules));
    let with_others = move |mover| ells_avoiding(rules, mover).map(move |other| [mover, other]);
    movers.flat_map(with_others)
}

/// The squares that two Ls leave for the neutral pieces.
pub(crate) fn free_squares(rules: Rules, [mover, other]: [Ell; 2]) -> Mask {
    rules.squares() & !(mover.mask() | other.mask())
}

pub(crate) fn boards_of(
    rules: Rules,
    pair @ [mover, other]: [Ell; 2],
) -> impl Iterator<Item = Board> {
    let arrangements = subsets::all(rules.neutrals().into(), free_squares(rules, pair));
    arrangements.map(move |neutrals| Board { rules, mover, other, neutrals })
}

pub(crate) fn all_boards(rules: Rules) -> impl Iterator<Item = Board> {
    pairs(rules, false).flat_map(move |pair| boards_of(rules, pair))
}

/// One position of each symmetry class.
pub(crate) fn canonical_boards(rules: Rules) -> impl Iterator<Item = Board> {
    pairs(rules, true).flat_map(move |pair| boards_of(rules, pair))
}

/// Every canonical other L with every arrangement of neutral pieces, in the order of their
/// [indices](super::indexing).
pub(crate) fn obstacles(rules: Rules) -> impl Iterator<Item = (Ell, Mask)> {
    canonical_ells(rules).flat_map(move |other| {
        let arrangements = subsets::all(rules.neutrals().into(), rules.squares() & !other.mask());
        arrangements.map(move |neutrals| (other, neutrals))
    })
}

/// The positions that have these obstacles: one for each placement of the mover's L.
pub(crate) fn boards_with(
    rules: Rules,
    (other, neutrals): (Ell, Mask),
) -> impl Iterator<Item = Board> {
    let movers = Ell::all_within(rules.squares() & !(other.mask() | neutrals));
    movers.map(move |mover| Board { rules, mover, other, neutrals })
}
