//! Finds the flips, 64 pancakes a step.
//!
//! The leftmost `-` can only be mended by the flip that starts on it, so the flips are forced.
//! As polynomials over GF(2), a row is its flips times `(1 + x^K) / (1 + x)`. So the flips are the
//! row divided by `1 + x^K`, times `1 + x`. The row is solvable if none of them overhangs its end.

use std::fmt;

use fearless_simd::{Level, dispatch};

use super::row::Row;
use crate::game::square::Ones;

/// The fewest flips for one row. It prints as Code Jam wants it: a number, or `IMPOSSIBLE`.
#[derive(Clone)]
pub struct Answer {
    /// Once solved, a set bit is the first pancake of a flip.
    pub(super) row: Row,
    flips: Option<usize>,
}

impl Answer {
    /// The fewest flips that make every pancake `+`, if any do.
    pub fn flips(&self) -> Option<usize> {
        self.flips
    }

    /// The first pancake of each flip, counted from 0, in rising order.
    /// There are none if the row is impossible.
    pub fn positions(&self) -> impl Iterator<Item = usize> {
        let words = if self.flips.is_some() { self.row.words() } else { &[] };
        let words = words.iter().enumerate();
        words.flat_map(|(index, &word)| Ones(word).map(move |bit| index * 64 + bit as usize))
    }

    pub(super) fn new() -> Answer {
        Answer { row: Row::default(), flips: None }
    }

    /// Turns a row that is not empty into its flips. `k` is at least 1.
    pub(super) fn solve(&mut self, k: usize) {
        let len = self.row.len();
        let words = self.row.words_mut();
        // Compiled once for each instruction set, for wider shifts and a hardware bit count.
        self.flips = dispatch!(Level::new(), _ => flips(words, len, k));
    }
}

#[inline(always)]
fn flips(words: &mut [u64], len: usize, k: usize) -> Option<usize> {
    if k < 64 {
        divide_short(words, k as u32)
    } else {
        divide_long(words, k)
    }
    let mut previous = 0;
    for word in words.iter_mut() {
        (*word, previous) = (*word ^ (*word << 1 | previous >> 63), *word);
    }
    *words.last_mut()? &= u64::MAX >> (len.wrapping_neg() % 64);

    let overhanging = (len + 1).saturating_sub(k);
    let mut tail = words.iter().skip(overhanging / 64);
    let fits = tail.next().is_none_or(|word| word >> (overhanging % 64) == 0)
        && tail.all(|&word| word == 0);
    fits.then(
        #[inline(always)]
        || words.iter().map(|word| word.count_ones() as usize).sum(),
    )
}

/// Makes each bit the XOR of itself and every `k`th bit before it, for `k` below 64.
#[inline(always)]
fn divide_short(words: &mut [u64], k: u32) {
    // Within each word, by doubling. No word waits for another, so this is vectorised.
    let (mut shift, mut every_kth) = (k, 1_u64);
    while shift < 64 {
        words.iter_mut().for_each(|word| *word ^= *word << shift);
        every_kth |= every_kth << shift;
        shift *= 2;
    }
    // The last `k` bits of a word repeat all through the next.
    let mut previous = 0_u64;
    for word in words {
        *word ^= (previous >> (64 - k)).wrapping_mul(every_kth);
        previous = *word;
    }
}

/// The same for `k` of 64 or more, where each word needs only finished ones.
#[inline(always)]
fn divide_long(words: &mut [u64], k: usize) {
    let (distance, shift) = (k / 64, (k % 64) as u32);
    let mut spilled = 0;
    for index in distance..words.len() {
        let source = words[index - distance];
        words[index] ^= source << shift | spilled;
        spilled = source.unbounded_shr(64 - shift);
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.flips {
            Some(flips) => flips.fmt(f),
            None => f.pad("IMPOSSIBLE"),
        }
    }
}

impl fmt::Debug for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Answer").field("flips", &self.flips).finish_non_exhaustive()
    }
}
