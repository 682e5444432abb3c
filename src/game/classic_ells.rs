//! Recognises and numbers the pieces of the classic game, in a few instructions.

use super::ell::Ell;
use super::rules::Rules;

pub(crate) const COUNT: usize = 48;
/// The ways to put two neutral pieces on the empty board.
pub(crate) const NEUTRAL_PAIRS: usize = 120;
/// A multiplier, found by trying each in turn, that gives each L's mask its own top seven bits.
pub(crate) const MULTIPLIER: u32 = 0x0063_9b8f;

const fn hash(mask: u16) -> usize {
    ((mask as u32).wrapping_mul(MULTIPLIER) >> 25) as usize
}

/// Each L, by its [`number`].
pub(crate) static ALL: [Ell; COUNT] = {
    let (mut ells, mut code, mut number) = ([Ell::from_code(0); COUNT], 0, 0);
    while code < 1 << Ell::BITS {
        let ell = Ell::from_code(code);
        if ell.mask() & !Rules::CLASSIC.squares() == 0 && Ell::from_mask(ell.mask()).is_some() {
            ells[number] = ell;
            number += 1;
        }
        code += 1;
    }
    assert!(number == COUNT);
    ells
};

/// By its code, the [`number`] of an L.
static NUMBERS: [u8; 1 << Ell::BITS] = {
    let (mut numbers, mut number) = ([0; 1 << Ell::BITS], 0);
    while number < COUNT {
        numbers[ALL[number].code() as usize] = number as u8;
        number += 1;
    }
    numbers
};

/// By hash, an L's mask and the L. An unused slot holds a mask that hashes elsewhere.
static SLOTS: [(u16, Ell); 128] = {
    let (mut slots, mut number) = ([(u16::MAX, ALL[0]); 128], 0);
    slots[hash(u16::MAX)].0 = 0;
    while number < COUNT {
        let mask = Rules::CLASSIC.pack(ALL[number].mask()) as u16;
        slots[hash(mask)] = (mask, ALL[number]);
        number += 1;
    }
    slots
};

#[inline]
pub(crate) const fn is_ell(mask: u16) -> bool {
    SLOTS[hash(mask)].0 == mask
}

#[inline]
pub(crate) const fn of_mask(ell: u16) -> Ell {
    SLOTS[hash(ell)].1
}

/// A number below [`COUNT`] that only this L has.
#[inline]
pub(crate) fn number(ell: Ell) -> usize {
    NUMBERS[ell.code() as usize % NUMBERS.len()].into()
}

/// A number below [`NEUTRAL_PAIRS`] that only these two squares of a `Position` have.
#[inline]
pub(crate) fn neutral_pair(neutrals: u32) -> usize {
    /// By bit of the grid: the square's bit on the 4×4 board, and the pairs that end before it.
    static SQUARES: [[u8; 2]; 33] = {
        let (mut squares, mut square) = ([[0; 2]; 33], 1);
        while square < 16 {
            squares[square / 4 * 8 + square % 4] =
                [square as u8, (square * (square - 1) / 2) as u8];
            square += 1;
        }
        squares
    };
    let (lowest, highest) = (neutrals.trailing_zeros(), (neutrals | 1).ilog2());
    usize::from(SQUARES[lowest as usize][0]) + usize::from(SQUARES[highest as usize][1])
}

#[test]
fn agrees_with_the_general_rule_on_every_mask() {
    for mask in 0..=u16::MAX {
        assert_eq!(is_ell(mask), Ell::from_mask(Rules::CLASSIC.unpack(mask.into())).is_some());
    }
}
