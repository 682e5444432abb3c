//! Numbers the ways to choose squares for the neutral pieces. That number is their *rank*.
//!
//! Arrangements are ranked in the order of their masks. Two pieces on four squares have the ranks
//! `0011` = 0, `0101` = 1, `0110` = 2, `1001` = 3, `1010` = 4 and `1100` = 5.

use super::rules::MAX_NEUTRALS;
use super::square::{Mask, Ones};

const SIZES: usize = MAX_NEUTRALS as usize + 1;

static BINOMIALS: [[u64; SIZES]; 65] = {
    let mut table = [[0; SIZES]; 65];
    table[0][0] = 1;
    let mut n = 1;
    while n <= 64 {
        table[n][0] = 1;
        let mut k = 1;
        while k < SIZES {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

/// The ways to choose `size` (at most 16) of `from` squares.
#[inline]
pub(crate) fn count(from: u32, size: u32) -> u64 {
    BINOMIALS[from as usize][size as usize]
}

/// How many subsets of `within` have as many squares as `subset`, and a smaller mask.
#[inline]
pub(crate) fn rank(subset: Mask, within: Mask) -> u64 {
    let (mut rank, mut size) = (0, 0);
    for bit in Ones(subset) {
        size += 1;
        rank += count((within & ((1 << bit) - 1)).count_ones(), size);
    }
    rank
}

/// The inverse of [`rank`].
pub(crate) fn unrank(mut rank: u64, mut size: u32, mut within: Mask) -> Mask {
    let (mut subset, mut below) = (0, within.count_ones());
    while size > 0 {
        let highest = 1 << within.ilog2();
        within ^= highest;
        below -= 1;
        if let Some(rest) = rank.checked_sub(count(below, size)) {
            (rank, size) = (rest, size - 1);
            subset |= highest;
        }
    }
    subset
}

/// Every subset of `within` with `size` squares, in order of [`rank`].
#[inline]
pub(crate) fn all(size: u32, within: Mask) -> impl Iterator<Item = Mask> {
    let mut subset = lowest(size, within);
    (0..count(within.count_ones(), size)).map(move |_| {
        let current = subset;
        // Carry the lowest run of squares one up, and drop the rest of the run to the bottom.
        let carried = (subset | !within).wrapping_add(subset & subset.wrapping_neg()) & within;
        subset = carried | lowest(size - carried.count_ones(), within);
        current
    })
}

#[inline]
fn lowest(size: u32, within: Mask) -> Mask {
    let mut rest = within;
    for _ in 0..size {
        rest &= rest.wrapping_sub(1);
    }
    within ^ rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn enumeration_rank_and_unrank_agree() {
        for within in [0xff, 0x8000_0000_0000_0001, 0xf0f0_0000_0103_0000] {
            for size in 0..=16 {
                let mut previous = None;
                let mut seen = 0;
                for (number, subset) in (0..).zip(all(size, within)) {
                    assert_eq!((subset.count_ones(), subset & !within), (size, 0));
                    assert!(previous < Some(subset));
                    assert_eq!(rank(subset, within), number);
                    assert_eq!(unrank(number, size, within), subset);
                    (previous, seen) = (Some(subset), seen + 1);
                }
                assert_eq!(seen, count(within.count_ones(), size));
            }
        }
    }
}
