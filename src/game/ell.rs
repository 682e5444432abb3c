//! The L-shaped piece. An [`Ell`] is one *placement*: the four squares that an L covers.

use super::square::{Mask, Ones, Square};

/// The eight orientations, in the grid's top left corner. Each byte is a row.
const SHAPES: [Mask; 8] = [
    0x01_07, 0x04_07, 0x07_01, 0x07_04, // three wide
    0x01_01_03, 0x02_02_03, 0x03_01_01, 0x03_02_02, // two wide
];

/// The bits of each shape, in the order of their squares' names.
const BITS_BY_NAME: [[u8; 4]; 8] = {
    let (mut bits, mut shape) = ([[0; 4]; 8], 0);
    while shape < 8 {
        let (mut name, mut found) = (0, 0);
        while found < 4 {
            let bit = Square::at(name / 8, name % 8).bit();
            bits[shape][found] = bit as u8;
            found += (SHAPES[shape] >> bit & 1) as usize;
            name += 1;
        }
        shape += 1;
    }
    bits
};

/// Found by trial. It gives each shape, shifted down to its first square, its own top three bits.
const MULTIPLIER: u64 = 0x13cc << 40;

const fn hash(mask: Mask) -> usize {
    (mask.unbounded_shr(mask.trailing_zeros()).wrapping_mul(MULTIPLIER) >> 61) as usize
}

/// An L on the grid: its orientation, and the top left square of the box around it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Ell(u16);

impl Ell {
    /// How many bits a [`code`](Ell::code) has.
    pub(crate) const BITS: u32 = 9;

    /// How many lie on the whole grid.
    pub(crate) const MOST: usize = 336;
    /// The two boxes that an L lies in, each with the squares where it can start.
    pub(crate) const BOXES: [(Mask, Mask); 2] = [(0x07_07, origins(0)), (0x03_03_03, origins(4))];

    const fn new(shape: usize, origin: u32) -> Ell {
        Ell((shape as u16) << 6 | origin as u16)
    }

    /// The L that covers exactly these squares.
    #[inline]
    pub(crate) const fn from_mask(mask: Mask) -> Option<Ell> {
        const BY_HASH: [u8; 8] = {
            let (mut shapes, mut shape) = ([0; 8], 0);
            while shape < 8 {
                shapes[hash(SHAPES[shape])] = shape as u8;
                shape += 1;
            }
            shapes
        };
        let shape = BY_HASH[hash(mask)] as usize;
        let origin = mask.trailing_zeros().wrapping_sub(SHAPES[shape].trailing_zeros());
        let fits = origin < 64 && origins(shape) >> origin & 1 == 1;
        if fits && SHAPES[shape] << origin == mask { Some(Ell::new(shape, origin)) } else { None }
    }

    /// Every L that lies within `free`.
    #[inline]
    pub(crate) fn all_within(free: Mask) -> Ells {
        Ells::except(None, free)
    }

    /// How many Ls lie within `free`.
    #[inline]
    pub(crate) fn count_within(free: Mask) -> u32 {
        (0..SHAPES.len()).map(|shape| fitting(shape, free).count_ones()).sum()
    }

    #[inline]
    pub(crate) const fn mask(self) -> Mask {
        SHAPES[(self.0 >> 6 & 7) as usize] << (self.0 & 63)
    }

    /// Sorted by name.
    #[inline]
    pub(crate) fn squares(self) -> [Square; 4] {
        let bits = BITS_BY_NAME[(self.0 >> 6 & 7) as usize];
        bits.map(|bit| Square::from_bit(u32::from(bit) + u32::from(self.0 & 63)))
    }

    pub(crate) const fn code(self) -> u32 {
        self.0 as u32
    }

    /// The L whose code is in the low bits of `bits`.
    pub(crate) const fn from_code(bits: u32) -> Ell {
        Ell((bits % (1 << Ell::BITS)) as u16)
    }
}

/// Some Ls, by shape and then in reading order.
#[derive(Clone)]
pub(crate) struct Ells {
    free: Mask,
    left_out: Option<Ell>,
    shape: usize,
    origins: Ones,
}

impl Ells {
    /// Those that lie within `free`, but for one.
    #[inline]
    pub(crate) fn except(left_out: Option<Ell>, free: Mask) -> Ells {
        Ells { free, left_out, shape: 0, origins: Ones(fitting(0, free)) }
    }

    #[inline]
    pub(crate) fn only(ell: Ell) -> Ells {
        let (shape, origins) = (usize::from(ell.0 >> 6), Ones(1 << (ell.0 & 63)));
        Ells { free: 0, left_out: None, shape, origins }
    }
}

impl Iterator for Ells {
    type Item = Ell;

    #[inline]
    fn next(&mut self) -> Option<Ell> {
        loop {
            match self.origins.next().map(|origin| Ell::new(self.shape, origin)) {
                Some(ell) if Some(ell) == self.left_out => {}
                Some(ell) => return Some(ell),
                None if self.free == 0 || self.shape + 1 >= SHAPES.len() => return None,
                None => {
                    self.shape += 1;
                    self.origins = Ones(fitting(self.shape, self.free));
                }
            }
        }
    }
}

/// Where a shape's box can start without leaving the grid or wrapping round its edge.
const fn origins(shape: usize) -> Mask {
    if shape < 4 { 0x003f_3f3f_3f3f_3f3f } else { 0x0000_7f7f_7f7f_7f7f }
}

/// Where a shape's box can start so that the L lies within `free`.
#[inline]
fn fitting(shape: usize, free: Mask) -> Mask {
    BITS_BY_NAME[shape].iter().fold(origins(shape), |fit, bit| fit & free >> bit)
}
