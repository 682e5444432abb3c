//! Gives each symmetry class a slot: the place of its canonical position among all of them.

use super::enumerate;
use super::symmetry::Symmetry;
use crate::game::board::Board;
use crate::game::ell::Ell;
use crate::game::rules::Rules;
use crate::game::square::Mask;
use crate::game::subsets;

/// The most positions that a table may have.
pub(crate) const MAX_POSITIONS: u64 = 2_000_000_000;

/// A placement of the two Ls in canonical positions.
#[derive(Clone, Copy)]
pub(crate) struct Pair {
    pub(crate) mover: Ell,
    pub(crate) other: Ell,
    /// The squares left for the neutral pieces.
    pub(crate) free: Mask,
}

pub(crate) struct Layout {
    pub(crate) rules: Rules,
    /// Every L on the board, sorted.
    pub(crate) ells: Vec<Ell>,
    /// The canonical pairs, sorted. Each has a run of `per_pair` slots.
    pub(crate) pairs: Vec<Pair>,
    pub(crate) per_pair: usize,
    /// By an L's code, its place in `ells`.
    ell_numbers: Vec<u16>,
    /// By the mover's place in `ells`, the symmetry that makes it canonical.
    symmetries: Vec<Symmetry>,
    /// By the places of both Ls in `ells`, the place of their canonical image in `pairs`.
    pair_numbers: Vec<u16>,
}

impl Layout {
    /// The layout for rules with at most [`MAX_POSITIONS`] positions.
    pub(crate) fn new(rules: Rules) -> Layout {
        let ells = enumerate::ells(rules.squares());
        let mut layout = Layout {
            rules,
            pairs: Vec::new(),
            per_pair: rules.positions_per_pair() as usize,
            ell_numbers: vec![0; 1 << Ell::BITS],
            symmetries: ells.iter().map(|&ell| Symmetry::to_canonical(ell, rules)).collect(),
            pair_numbers: vec![0; ells.len() * ells.len()],
            ells,
        };
        for (number, ell) in (0..).zip(&layout.ells) {
            layout.ell_numbers[ell.code() as usize] = number;
        }
        for mover in enumerate::canonical_ells(rules) {
            let free = rules.squares() & !mover.mask();
            for other in enumerate::ells(free) {
                for symmetry in Symmetry::all(rules) {
                    let image = layout.pair_key(symmetry.ell(mover), symmetry.ell(other));
                    layout.pair_numbers[image] = layout.pairs.len() as u16;
                }
                layout.pairs.push(Pair { mover, other, free: free & !other.mask() });
            }
        }
        layout
    }

    pub(crate) fn slots(&self) -> usize {
        self.pairs.len() * self.per_pair
    }

    #[inline]
    pub(crate) fn slot(&self, board: Board) -> usize {
        let neutrals = self.symmetry(board.mover).mask(board.neutrals);
        self.slot_in_pair(self.pair_number(board.mover, board.other), neutrals)
    }

    /// The slot of a canonical pair with these neutral pieces.
    #[inline]
    pub(crate) fn slot_in_pair(&self, pair: usize, neutrals: Mask) -> usize {
        pair * self.per_pair + subsets::rank(neutrals, self.pairs[pair].free)
    }

    /// The symmetry that makes a position with this mover canonical.
    #[inline]
    pub(crate) fn symmetry(&self, mover: Ell) -> Symmetry {
        self.symmetries[self.ell_number(mover)]
    }

    /// The place in `pairs` of the canonical image of two Ls that do not overlap.
    #[inline]
    pub(crate) fn pair_number(&self, mover: Ell, other: Ell) -> usize {
        self.pair_numbers[self.pair_key(mover, other)].into()
    }

    /// The place of an L in `ells`.
    #[inline]
    pub(crate) fn ell_number(&self, ell: Ell) -> usize {
        self.ell_numbers[ell.code() as usize].into()
    }

    #[inline]
    fn pair_key(&self, mover: Ell, other: Ell) -> usize {
        self.ell_number(mover) * self.ells.len() + self.ell_number(other)
    }
}
