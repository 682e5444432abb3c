//! Stores a row of pancakes as bits, and packs text into it 64 characters at a time.

use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x64};

use super::MAX_ROW;
use super::error::Error;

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
    }

    pub(super) fn words(&self) -> &[u64] {
        &self.words[..self.len.div_ceil(64)]
    }

    pub(super) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words[..self.len.div_ceil(64)]
    }

    /// Adds the `+` and `-` that `text` starts with, and says how many they are.
    #[inline]
    pub(super) fn extend(&mut self, text: &[u8]) -> Result<usize, Error> {
        let first = self.len / 64;
        let needed = first + text.len() / 64 + 2;
        if needed > self.words.len() {
            self.words
                .try_reserve(needed - self.words.len())
                .map_err(|_| Error::new("out of memory: the row is too long to hold"))?;
            self.words.resize(needed, 0);
        }
        let (words, offset) = (&mut self.words[first..needed], self.len % 64);
        let added = dispatch!(Level::new(), simd => pack(simd, text, words, offset));
        self.len += added;
        if self.len > MAX_ROW {
            return Err(Error::new(format_args!(
                "the row is past the limit of {MAX_ROW} pancakes"
            )));
        }
        Ok(added)
    }
}

/// Writes the leading pancakes of `text` into `words`, from bit `offset` of the first.
#[inline(always)]
fn pack<S: Simd>(simd: S, text: &[u8], mut words: &mut [u64], offset: usize) -> usize {
    let mut added = 0;
    if offset > 0 {
        let room = 64 - offset;
        let (blank_sides, count) = leading_pancakes(simd, text);
        words[0] |= blank_sides << offset;
        if count < room {
            return count;
        }
        (added, words) = (room, &mut words[1..]);
    }
    let blocks = text[added..].as_chunks::<64>().0;
    let mut whole = 0;
    for (block, word) in blocks.iter().zip(&mut *words) {
        let (minus, pancakes) = classify(simd, block);
        if !pancakes.all_true() {
            break;
        }
        *word = minus.to_bitmask();
        whole += 1;
    }
    added += whole * 64;
    let (blank_sides, count) = leading_pancakes(simd, &text[added..]);
    words[whole] = blank_sides;
    added + count
}

/// The bits and the number of the pancakes that `text` starts with, up to 64.
#[inline(always)]
fn leading_pancakes<S: Simd>(simd: S, text: &[u8]) -> (u64, usize) {
    let (minus, pancakes) = match text.first_chunk() {
        Some(block) => classify(simd, block),
        None => {
            let mut padded = [0; 64];
            padded[..text.len()].copy_from_slice(text);
            classify(simd, &padded)
        }
    };
    let count = pancakes.to_bitmask().trailing_ones();
    (minus.to_bitmask() & !u64::MAX.unbounded_shl(count), count as usize)
}

/// Which bytes are `-`, and which are `-` or `+`.
#[inline(always)]
fn classify<S: Simd>(simd: S, block: &[u8; 64]) -> (mask8x64<S>, mask8x64<S>) {
    let bytes = u8x64::from_slice(simd, block);
    let minus = bytes.simd_eq(b'-');
    (minus, minus | bytes.simd_eq(b'+'))
}
