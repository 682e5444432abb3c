//! The squares of the board, and sets of squares as the bits of a word.

use core::fmt;

/// A set of squares on an 8×8 grid, one bit each in reading order: a8 is bit 0, h1 is bit 63.
///
/// A smaller board sits in the bottom left corner, so a square has one name on every board.
pub(crate) type Mask = u64;

/// A square, named as in chess: `a1` is bottom left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square(u8);

impl Square {
    /// The square in a file (0 is `a`) and a rank (0 is the bottom row), if both are below 8.
    ///
    /// ```
    /// assert_eq!(lgame::Square::new(2, 0).unwrap().to_string(), "c1");
    /// ```
    pub const fn new(file: u8, rank: u8) -> Option<Square> {
        if file < 8 && rank < 8 { Some(Square::at(file, rank)) } else { None }
    }

    /// The column, from 0 on the left.
    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    /// The row, from 0 at the bottom.
    pub const fn rank(self) -> u8 {
        7 - self.0 / 8
    }

    pub(crate) const fn at(file: u8, rank: u8) -> Square {
        Square((7 - rank) * 8 + file)
    }

    pub(crate) const fn from_bit(bit: u32) -> Square {
        Square((bit % 64) as u8)
    }

    /// The square with this bit in a mask of the 4×4 board.
    pub(crate) const fn classic(bit: u8) -> Square {
        Square::at(bit % 4, 3 - bit / 4)
    }

    /// The inverse of [`classic`](Square::classic).
    pub(crate) const fn classic_bit(self) -> u8 {
        (3 - self.rank()) * 4 + self.file()
    }

    pub(crate) const fn bit(self) -> u32 {
        self.0 as u32
    }

    pub(crate) const fn name(self) -> [u8; 2] {
        [b'a' + self.file(), b'1' + self.rank()]
    }

    pub(crate) const fn mask(self) -> Mask {
        1 << self.0
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.name()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The numbers of the set bits of a word, lowest first.
#[derive(Clone)]
pub(crate) struct Ones(pub(crate) u64);

impl Iterator for Ones {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        if self.0 == 0 {
            return None;
        }
        let bit = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(bit)
    }
}

/// The squares of a mask, in reading order.
pub(crate) fn squares(mask: Mask) -> impl Iterator<Item = Square> + Clone {
    Ones(mask).map(Square::from_bit)
}

/// Every two squares of a mask, in reading order.
#[inline]
pub(crate) fn pairs(mask: Mask) -> Pairs {
    Pairs { first: 0, firsts: Ones(mask), seconds: Ones(0) }
}

#[derive(Clone)]
pub(crate) struct Pairs {
    first: u32,
    firsts: Ones,
    seconds: Ones,
}

impl Iterator for Pairs {
    type Item = (Square, Square);

    #[inline]
    fn next(&mut self) -> Option<(Square, Square)> {
        if self.seconds.0 == 0 {
            self.first = self.firsts.next()?;
            self.seconds = self.firsts.clone();
        }
        Some((Square::from_bit(self.first), Square::from_bit(self.seconds.next()?)))
    }
}
