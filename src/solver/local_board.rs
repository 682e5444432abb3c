//! The board around one fixed other L, with its squares and the mover's placements renumbered.
//!
//! The squares outside the other L are numbered from 0 in reading order. In the solver, `neutrals`
//! is a word with a bit for each of these *local squares*, and a `placement` is an index into
//! [`LocalBoard::placements`].
//!
//! ```text
//!    . * * *         0  *  *  *
//!    . * . x         1  *  2  3        neutrals: bits 3 and 8
//!    . . . .         4  5  6  7
//!    x . . .         8  9 10 11
//! ```

use super::placement_set::PlacementSet;
use crate::game::ell::Ell;
use crate::game::rules::Rules;
use crate::game::square::{Mask, Ones};
use crate::store::enumerate;
use crate::store::indexing::Indexer;

pub(super) struct LocalBoard<const WORDS: usize> {
    pub(super) rules: Rules,
    pub(super) other: Ell,
    /// Where the mover's L can lie, sorted.
    pub(super) placements: Vec<Ell>,
    /// For each placement, the local squares that it leaves uncovered.
    pub(super) uncovered: Vec<u64>,
    /// For each local square, the placements that do not cover it.
    avoiding: [PlacementSet<WORDS>; 64],
    all_placements: PlacementSet<WORDS>,
    /// The squares outside the other L, on the real board.
    outside: Mask,
}

impl<const WORDS: usize> LocalBoard<WORDS> {
    pub(super) fn new(rules: Rules, other: Ell) -> Self {
        let mut board = LocalBoard {
            rules,
            other,
            placements: enumerate::ells_avoiding(rules, other).collect(),
            uncovered: Vec::new(),
            avoiding: [PlacementSet::EMPTY; 64],
            all_placements: PlacementSet::EMPTY,
            outside: rules.squares() & !other.mask(),
        };
        for (placement, ell) in board.placements.iter().enumerate() {
            let uncovered = board.to_local(board.outside & !ell.mask());
            let only = PlacementSet::only(placement);
            for square in Ones(uncovered).map(|square| square as usize) {
                board.avoiding[square] = board.avoiding[square] | only;
            }
            board.all_placements = board.all_placements | only;
            board.uncovered.push(uncovered);
        }
        board
    }

    /// Every local square.
    #[inline]
    pub(super) fn squares(&self) -> u64 {
        (1 << (self.rules.area() - 4)) - 1
    }

    /// Squares of the real board, as local squares.
    pub(super) fn to_local(&self, mask: Mask) -> u64 {
        Ones(mask).fold(0, |local, bit| local | 1 << (self.outside & ((1 << bit) - 1)).count_ones())
    }

    /// The placements that these neutral pieces leave room for.
    #[inline]
    pub(super) fn fitting(&self, neutrals: u64) -> PlacementSet<WORDS> {
        self.avoid(self.all_placements, neutrals)
    }

    /// Those of `placements` that cover none of these local squares.
    #[inline]
    pub(super) fn avoid(
        &self,
        placements: PlacementSet<WORDS>,
        squares: u64,
    ) -> PlacementSet<WORDS> {
        Ones(squares).fold(placements, |left, square| left & self.avoiding[square as usize])
    }
}

/// Shows the positions of one local board as the previous player saw them, on another.
///
/// The two Ls swap roles, and the board is turned so that the new other L is canonical.
pub(super) struct RoleSwap<const WORDS: usize> {
    /// The placements of the source that are images of the target's other L. Only positions with
    /// these movers land on the target.
    pub(super) movers: PlacementSet<WORDS>,
    images: Vec<Image>,
}

/// How the source board maps to the target, for one mover.
struct Image {
    mover: usize,
    /// The placement that the source's other L becomes.
    placement: usize,
    /// The local square that each local square of the source becomes.
    squares: [u8; 64],
}

impl<const WORDS: usize> RoleSwap<WORDS> {
    pub(super) fn new(
        source: &LocalBoard<WORDS>,
        target: &LocalBoard<WORDS>,
        indexer: &Indexer,
    ) -> Self {
        let mut swap = RoleSwap { movers: PlacementSet::EMPTY, images: Vec::new() };
        for (mover, &ell) in source.placements.iter().enumerate() {
            if indexer.class(ell) != indexer.class(target.other) {
                continue;
            }
            let symmetry = indexer.symmetry(ell);
            let turned = symmetry.mask(source.other.mask());
            let placement = target.placements.partition_point(|each| each.mask() < turned);
            let mut squares = [0; 64];
            for (square, bit) in squares.iter_mut().zip(Ones(source.outside)) {
                *square = target.to_local(symmetry.mask(1 << bit)).trailing_zeros() as u8;
            }
            swap.images.push(Image { mover, placement, squares });
            swap.movers = swap.movers | PlacementSet::only(mover);
        }
        swap
    }

    /// Where the previous player's L and the neutral pieces are on the target board. `mover` must
    /// be one of [`movers`](RoleSwap::movers).
    #[inline]
    pub(super) fn apply(&self, mover: usize, neutrals: u64) -> (usize, u64) {
        let image = self.images.iter().find(|image| image.mover == mover).expect("it lands here");
        let turned = Ones(neutrals).fold(0, |all, from| all | 1 << image.squares[from as usize]);
        (image.placement, turned)
    }
}
