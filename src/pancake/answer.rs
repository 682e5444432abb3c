//! Finds the fewest flips for a row, 64 pancakes at a time.
//!
//! Only the flip that starts on the leftmost `-` can turn it, so every flip is forced. Rather than
//! make the flips one by one, we find them with operations on whole words. With `-` as 1, and K = 3:
//!
//! ```text
//! row        1 1 1 0 1 0 0 1     ---+-++-
//! quotient   1 1 1 1 0 1 1 1     each bit XORed with the quotient's bit K places before it
//! flips      1 0 0 0 1 1 0 0     a flip starts wherever the quotient changes
//! ```
//!
//! The row can be solved if no flip reaches past its end. The names come from polynomials over
//! GF(2): a row is its flips times `(1 + x^K) / (1 + x)`, so the flips are the row divided by
//! `1 + x^K`, times `1 + x`.

use std::cell::Cell;
use std::{fmt, iter};

use super::row::Row;
use crate::game::square::Ones;

/// The fewest flips for one row. It prints as Code Jam wants it: a number, or `IMPOSSIBLE`.
#[derive(Clone)]
pub struct Answer {
    /// Once solved, the row divided by `1 + x^K`. A flip starts wherever its bits change.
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
        let words = if self.flips.is_some() { &self.row.words[..] } else { &[] };
        let flips = iter::once(&0)
            .chain(words)
            .zip(words)
            .map(|(&previous, &word)| changes(previous, word));
        flips
            .enumerate()
            .flat_map(move |(index, word)| Ones(word).map(move |bit| index * 64 + bit as usize))
    }

    pub(super) fn new() -> Answer {
        Answer { row: Row::default(), flips: None }
    }

    /// Solves a row that is not empty. `k` is at least 1.
    pub(super) fn solve(&mut self, k: usize) {
        self.flips = flips(&mut self.row.words, self.row.len, k);
    }
}

fn flips(words: &mut [u64], end: usize, k: usize) -> Option<usize> {
    match k {
        ..64 => divide_short(words, k as u32),
        _ => divide_long(words, k),
    }
    // No flip overhangs if the quotient stays the same from the last flip that fits to the end.
    let first = end.saturating_sub(k);
    let is_set = k <= end && words[first / 64] >> (first % 64) & 1 == 1;
    let level = if is_set { u64::MAX } else { 0 };
    // Past the row's end it should stay the same too, so that no flip is found there.
    let (last, unused_bits) = (words.len() - 1, 64 * words.len() - end);
    let in_row = u64::MAX >> unused_bits;
    words[last] = (words[last] & in_row) | (level & !in_row);
    let changes_in_first_word = (words[first / 64] ^ level) >> (first % 64) != 0;
    if changes_in_first_word || words[first / 64 + 1..].iter().any(|&word| word != level) {
        return None;
    }
    let mut count = changes(0, words[0]).count_ones() as usize;
    for (&previous, &word) in words.iter().zip(&words[1..]) {
        count += changes(previous, word).count_ones() as usize;
    }
    Some(count)
}

/// Multiplies by `1 + x`: the bits of `word` that differ from the bit before them.
fn changes(previous: u64, word: u64) -> u64 {
    word ^ (word << 1 | previous >> 63)
}

/// Makes each bit the XOR of itself and every `k`th bit before it, for `k` below 64.
fn divide_short(words: &mut [u64], k: u32) {
    let mut previous = 0;
    for word in words {
        // The last `k` bits of the word before come in first. Then the distance doubles each step.
        let start = *word ^ previous >> (64 - k);
        *word = (0..6).fold(start, |word, step| word ^ word.unbounded_shl(k << step));
        previous = *word;
    }
}

/// The same for `k` of 64 or more, where each word needs only finished ones.
fn divide_long(words: &mut [u64], k: usize) {
    let words = Cell::from_mut(words).as_slice_of_cells();
    let (later, shift) = (words.get(k / 64..).unwrap_or_default(), (k % 64) as u32);
    let (staying, mut spilled) = (u64::MAX << shift, 0);
    for (source, word) in words.iter().zip(later) {
        let rotated = source.get().rotate_left(shift);
        word.set(word.get() ^ (rotated & staying | spilled));
        spilled = rotated & !staying;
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
