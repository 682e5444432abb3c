//! The L-shaped piece. An [`Ell`] is one *placement*: the four squares that an L covers.

use super::square::{Mask, Ones};

/// The eight orientations, in the grid's top left corner. Each byte is a row.
const SHAPES: [Mask; 8] = [
    0x01_07, 0x04_07, 0x07_01, 0x07_04, // three wide
    0x01_01_03, 0x02_02_03, 0x03_01_01, 0x03_02_02, // two wide
];

/// Gives each shape, shifted down to its first square, its own top three bits.
const MULTIPLIER: u64 = 0x13cc << 40;

const fn hash(mask: Mask, multiplier: u64) -> usize {
    (mask.unbounded_shr(mask.trailing_zeros()).wrapping_mul(multiplier) >> 61) as usize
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
    pub(crate) const fn from_mask(mask: Mask) -> Option<Ell> {
        const BY_HASH: [u8; 8] = {
            let (mut shapes, mut shape) = ([0; 8], 0);
            while shape < 8 {
                shapes[hash(SHAPES[shape], MULTIPLIER)] = shape as u8;
                shape += 1;
            }
            shapes
        };
        let shape = BY_HASH[hash(mask, MULTIPLIER)] as usize;
        let origin = mask.trailing_zeros().wrapping_sub(SHAPES[shape].trailing_zeros());
        let fits = origin < 64 && origins(shape) >> origin & 1 == 1;
        if fits && SHAPES[shape] << origin == mask { Some(Ell::new(shape, origin)) } else { None }
    }

    /// Every L that lies within `free`.
    pub(crate) fn all_within(free: Mask) -> impl Iterator<Item = Ell> + Clone {
        let (mut shape, mut origins) = (0, Ones(fitting(0, free)));
        core::iter::from_fn(move || {
            while origins.0 == 0 && shape + 1 < SHAPES.len() {
                shape += 1;
                origins = Ones(fitting(shape, free));
            }
            origins.next().map(|origin| Ell::new(shape, origin))
        })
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

    pub(crate) const fn code(self) -> u32 {
        self.0 as u32
    }

    /// The L whose code is in the low bits of `bits`.
    pub(crate) const fn from_code(bits: u32) -> Ell {
        Ell((bits % (1 << Ell::BITS)) as u16)
    }
}

/// Where a shape's box can start without leaving the grid or wrapping round its edge.
const fn origins(shape: usize) -> Mask {
    if shape < 4 { 0x003f_3f3f_3f3f_3f3f } else { 0x0000_7f7f_7f7f_7f7f }
}

/// Where a shape's box can start so that the L lies within `free`.
#[inline]
fn fitting(shape: usize, free: Mask) -> Mask {
    Ones(SHAPES[shape]).fold(origins(shape), |fit, bit| fit & free >> bit)
}

#[test]
fn the_multiplier_is_the_first_that_tells_the_shapes_apart() {
    let hashes = |multiplier| SHAPES.iter().fold(0, |seen, &s| seen | 1 << hash(s, multiplier));
    // A shape has 18 bits, so a multiplier's low bits would hardly reach the top three.
    assert_eq!((1..).map(|n| n << 40).find(|&each| hashes(each) == 0xff), Some(MULTIPLIER));
}
