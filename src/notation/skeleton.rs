//! An L as its corner and two directions.

use crate::game::ell::Ell;
use crate::game::square::{Square, squares};

#[derive(Clone, Copy)]
pub(super) struct Skeleton {
    pub(super) corner: Square,
    /// One step along the short foot, to the right and up.
    pub(super) foot: (i8, i8),
    /// The same along the long arm.
    #[cfg_attr(not(feature = "std"), allow(dead_code, reason = "only pictures need it"))]
    pub(super) arm: (i8, i8),
}

impl Skeleton {
    pub(super) fn of(ell: Ell) -> Skeleton {
        let squares = || squares(ell.mask());
        let in_line = |a: Square, b: Square| a.file() == b.file() || a.rank() == b.rank();
        let corner = squares().find(|&corner| squares().all(|other| in_line(corner, other)));
        let corner = corner.expect("an L has a corner");
        let offset = |coordinate: fn(Square) -> u8| {
            squares().map(|square| coordinate(square) as i8 - coordinate(corner) as i8).sum::<i8>()
        };
        // The foot's one square adds up to 1, and the arm's two to 3.
        let (right, up) = (offset(Square::file), offset(Square::rank));
        Skeleton { corner, foot: (right % 3, up % 3), arm: (right / 3, up / 3) }
    }
}
