//! Finds the corner of an L and the directions of its two limbs, for course notation and pictures.

use crate::game::ell::Ell;
use crate::game::square::{Square, squares};

/// ```text
/// f . .     c is the corner, f the foot and a the arm.
/// c a a     Here `foot` is (0, 1) and `arm` is (1, 0).
/// ```
#[derive(Clone, Copy)]
pub(super) struct EllShape {
    pub(super) corner: Square,
    /// One step from the corner along the short limb, as (right, up).
    pub(super) foot: (i8, i8),
    /// The same along the long limb.
    #[cfg(feature = "std")]
    pub(super) arm: (i8, i8),
}

impl EllShape {
    pub(super) fn of(ell: Ell) -> EllShape {
        let squares = || squares(ell.mask());
        let in_line = |a: Square, b: Square| a.file() == b.file() || a.rank() == b.rank();
        let corner = squares().find(|&corner| squares().all(|other| in_line(corner, other)));
        let corner = corner.expect("an L has a corner");
        let offset = |coordinate: fn(Square) -> u8| {
            squares().map(|square| coordinate(square) as i8 - coordinate(corner) as i8).sum::<i8>()
        };
        // Measured from the corner, the foot's square adds up to 1, and the arm's two to 3.
        let (right, up) = (offset(Square::file), offset(Square::rank));
        EllShape {
            corner,
            foot: (right % 3, up % 3),
            #[cfg(feature = "std")]
            arm: (right / 3, up / 3),
        }
    }
}
