//! Reflections and rotations of the board.
//!
//! Mirror images of a position have the same value, so a table keeps only one of them. An L has no
//! symmetry of its own, so each symmetry gives it another mask. The image with the smallest mask is
//! the *canonical* one, and either L alone can pick it for the whole position.

use super::board::Board;
use super::ell::Ell;
use super::moves::Move;
use super::rules::Rules;
use super::square::Mask;

const MIRROR: u8 = 1;
const FLIP: u8 = 2;
const TRANSPOSE: u8 = 4;

/// Any of: mirror left to right, then flip top to bottom, then swap files with ranks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Symmetry {
    steps: u8,
    width: u8,
    height: u8,
}

impl Symmetry {
    /// The 8 symmetries of a square board, or the 4 of any other, starting with the identity.
    pub(crate) fn all(rules: Rules) -> impl ExactSizeIterator<Item = Symmetry> {
        let (width, height) = (rules.width(), rules.height());
        (0..if width == height { 8 } else { 4 }).map(move |steps| Symmetry { steps, width, height })
    }

    /// The one with this [`number`](Symmetry::number).
    #[inline]
    pub(crate) fn numbered(number: u8, rules: Rules) -> Symmetry {
        Symmetry { steps: number, width: rules.width(), height: rules.height() }
    }

    pub(crate) fn is_canonical(ell: Ell, rules: Rules) -> bool {
        Symmetry::all(rules).all(|symmetry| symmetry.mask(ell.mask()) >= ell.mask())
    }

    /// The symmetry that makes an L canonical.
    pub(crate) fn to_canonical(ell: Ell, rules: Rules) -> Symmetry {
        let smallest = Symmetry::all(rules).min_by_key(|symmetry| symmetry.mask(ell.mask()));
        smallest.expect("every board has symmetries")
    }

    /// Its index in [`all`](Symmetry::all).
    pub(crate) fn number(self) -> usize {
        self.steps.into()
    }

    #[inline]
    pub(crate) fn inverse(self) -> Symmetry {
        // The two quarter turns undo each other, and every other symmetry undoes itself.
        let is_quarter_turn = self.steps == TRANSPOSE | MIRROR || self.steps == TRANSPOSE | FLIP;
        Symmetry { steps: self.steps ^ if is_quarter_turn { MIRROR | FLIP } else { 0 }, ..self }
    }

    #[inline]
    pub(crate) fn mask(self, mut mask: Mask) -> Mask {
        if self.steps & MIRROR != 0 {
            mask = mask.reverse_bits().swap_bytes() >> (8 - self.width);
        }
        if self.steps & FLIP != 0 {
            mask = mask.swap_bytes() << (8 * (8 - self.height));
        }
        if self.steps & TRANSPOSE != 0 {
            // Exchange blocks of 4×4, 2×2 and single squares across the a1-h8 diagonal.
            mask = exchange(mask, 0x0000_0000_0f0f_0f0f, 36);
            mask = exchange(mask, 0x0000_3333_0000_3333, 18);
            mask = exchange(mask, 0x0055_0055_0055_0055, 9);
        }
        mask
    }

    #[inline]
    pub(crate) fn ell(self, ell: Ell) -> Ell {
        Ell::from_mask(self.mask(ell.mask())).expect("the image of an L is an L")
    }

    pub(crate) fn of_move(self, mv: Move) -> Move {
        Move { ell: self.ell(mv.ell), from: self.mask(mv.from), to: self.mask(mv.to) }
    }

    pub(crate) fn board(self, board: Board) -> Board {
        let (mover, other) = (self.ell(board.mover), self.ell(board.other));
        Board { mover, other, neutrals: self.mask(board.neutrals), ..board }
    }
}

/// Swaps the bits in `low` with those `distance` above them.
#[inline]
fn exchange(mask: Mask, low: Mask, distance: u32) -> Mask {
    let differing = (mask ^ mask >> distance) & low;
    mask ^ differing ^ differing << distance
}
