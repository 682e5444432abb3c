//! A row of pancakes, one bit each, read 64 at a time.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::MAX_ROW;
use super::error::Cause;

#[derive(Clone, Default)]
pub(super) struct Row {
    /// A set bit is a `-`. The vector only grows, so that the next row can reuse it. The bits
    /// from `len` up to the next word are clear, and later words are stale.
    words: Vec<u64>,
    len: usize,
}

impl Row {
    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn clear(&mut self) {
        self.len = 0;
        self.words.iter_mut().take(1).for_each(|first| *first = 0);
    }

    pub(super) fn words(&self) -> &[u64] {
        &self.words[..self.len.div_ceil(64)]
    }

    pub(super) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words[..self.len.div_ceil(64)]
    }

    /// Adds the `+` and `-` that `text` starts with, and says how many they are.
    pub(super) fn extend(&mut self, text: &[u8]) -> Result<usize, Cause> {
        let first = self.len / 64;
        let needed = first + text.len() / 64 + 2;
        if needed > self.words.len() {
            self.words.try_reserve(needed - self.words.len()).map_err(|_| Cause::OutOfMemory)?;
            self.words.resize(needed, 0);
        }
        let (words, offset) = (&mut self.words[first..needed], (self.len % 64) as u32);
        let added = dispatch!(Level::new(), simd => pack(simd, text, words, offset));
        self.len += added;
        if self.len > MAX_ROW { Err(Cause::LongRow) } else { Ok(added) }
    }
}

/// Writes the leading pancakes of `text` into `words`, from bit `offset` of the first.
#[inline(always)]
fn pack<S: Simd>(simd: S, text: &[u8], words: &mut [u64], offset: u32) -> usize {
    let (blocks, rest) = text.as_chunks::<64>();
    let mut pending = words[0];
    let mut whole = 0;
    for (block, word) in blocks.iter().zip(words.iter_mut()) {
        let (blank_sides, pancakes) = classify(simd, block);
        if pancakes != u64::MAX {
            break;
        }
        *word = pending | blank_sides << offset;
        pending = blank_sides.unbounded_shr(64 - offset);
        whole += 1;
    }
    let mut padded = [0; 64];
    let last = blocks.get(whole).unwrap_or_else(|| {
        padded[..rest.len()].copy_from_slice(rest);
        &padded
    });
    let (blank_sides, pancakes) = classify(simd, last);
    let count = pancakes.trailing_ones();
    let blank_sides = blank_sides & ((1 << count) - 1);
    words[whole] = pending | blank_sides << offset;
    words[whole + 1] = blank_sides.unbounded_shr(64 - offset);
    whole * 64 + count as usize
}

/// A bit for each byte that is `-`, and one for each that is `-` or `+`.
#[inline(always)]
fn classify<S: Simd>(simd: S, block: &[u8; 64]) -> (u64, u64) {
    let bytes = u8x64::from_slice(simd, block);
    let minus = bytes.simd_eq(b'-');
    (minus.to_bitmask(), (minus | bytes.simd_eq(b'+')).to_bitmask())
}
