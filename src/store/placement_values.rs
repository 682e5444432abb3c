//! Three numbers that give the values of all positions with the same obstacles.
//!
//! A turn starts by lifting the mover's L. So where that L lies matters for one reason only: it may
//! not be put back there. Every placement therefore has the same best move and the same value,
//! except the placement that the best move goes to. An L that lies there gets the second best.
//!
//! ```text
//!   obstacles        9 of the 10 placements      the excepted placement
//!
//!    . * * *                . * * *                     . * * *
//!    . * . x                # * . x                     . * # x
//!    . . . .                # # # .                     # # # .
//!    x . . .                x . . .                     x . . .
//!
//!                    common: win in 5 plies,     special: a draw, since
//!                    by moving to the excepted   the L already lies where
//!                    placement                   it would have to go
//! ```

/// Both values are [codes](crate::game::value::Value::code). The default is a draw everywhere.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct PlacementValues {
    /// The value of every placement but the excepted one.
    common: u16,
    /// The number of the excepted placement plus 1, or 0 if there is none.
    excepted: u16,
    /// The value of the excepted placement.
    special: u16,
}

impl PlacementValues {
    /// The bytes that they take in a table.
    pub(crate) const SIZE: usize = 6;

    /// A needless exception is dropped, so that equal values have equal bytes and are shared.
    pub(crate) fn new(common: u16, excepted: usize, special: u16) -> PlacementValues {
        if special == common {
            return PlacementValues { common, ..PlacementValues::default() };
        }
        PlacementValues { common, excepted: excepted as u16 + 1, special }
    }

    #[inline]
    pub(super) fn from_bytes(bytes: &[u8]) -> PlacementValues {
        let field = |at: usize| u16::from_le_bytes([bytes[at], bytes[at + 1]]);
        PlacementValues { common: field(0), excepted: field(2), special: field(4) }
    }

    pub(crate) fn to_bytes(self) -> [[u8; 2]; 3] {
        [self.common, self.excepted, self.special].map(u16::to_le_bytes)
    }

    /// The number of the excepted placement.
    #[inline]
    pub(super) fn excepted(self) -> Option<usize> {
        usize::from(self.excepted).checked_sub(1)
    }

    /// The code for a mover's L with this number. It is asked for only if there is an exception.
    #[inline]
    pub(super) fn code(self, mover: impl FnOnce() -> usize) -> u16 {
        if self.excepted().is_some_and(|excepted| excepted == mover()) {
            self.special
        } else {
            self.common
        }
    }

    pub(super) fn greatest_code(self) -> u16 {
        self.common.max(self.special)
    }
}
