//! A row of pancakes, one bit each, read 64 at a time.

use std::ops::Range;

use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x64};

use super::MAX_ROW;
use super::error::Cause;

#[derive(Clone, Default)]
pub(super) struct Row {
    /// A set bit is a `-`. The vector only grows, so that the next row can reuse it. The bits
    /// from `end` up to the next word are clear, and later words are stale.
    words: Vec<u64>,
    /// The first pancake's bit, chosen so that a word's text is one cache line: text that straddles
    /// two takes twice as long. The bits before it are `+`, which changes no answer.
    start: usize,
    end: usize,
}

impl Row {
    pub(super) fn len(&self) -> usize {
        self.end - self.start
    }

    /// The bits of [`Row::words`] that are pancakes.
    pub(super) fn bits(&self) -> Range<usize> {
        self.start..self.end
    }

    pub(super) fn clear(&mut self) {
        (self.start, self.end) = (0, 0);
    }

    pub(super) fn words(&self) -> &[u64] {
        &self.words[..self.end.div_ceil(64)]
    }

    pub(super) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words[..self.end.div_ceil(64)]
    }

    /// Adds the `+` and `-` that `text` starts with, and says how many they are.
    #[inline]
    pub(super) fn extend(&mut self, text: &[u8]) -> Result<usize, Cause> {
        let first = self.end / 64;
        let needed = first + text.len() / 64 + 2;
        if needed > self.words.len() {
            self.words.try_reserve(needed - self.words.len()).map_err(|_| Cause::OutOfMemory)?;
            self.words.resize(needed, 0);
        }
        if self.len() == 0 {
            self.start = text.as_ptr().addr() % 64;
            (self.end, self.words[0]) = (self.start, 0);
        }
        let (words, offset) = (&mut self.words[first..needed], self.end % 64);
        let added = dispatch!(Level::new(), simd => pack(simd, text, words, offset));
        self.end += added;
        if self.len() > MAX_ROW { Err(Cause::LongRow) } else { Ok(added) }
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
    let mut whole = pack_groups(simd, blocks, words);
    for (block, word) in blocks[whole..].iter().zip(&mut words[whole..]) {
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

/// Packs several blocks for each check that they hold nothing but pancakes, and counts those that
/// do. The words of the group that fails are stale.
#[inline(always)]
fn pack_groups<S: Simd>(simd: S, blocks: &[[u8; 64]], words: &mut [u64]) -> usize {
    const GROUP: usize = 4;
    let mut whole = 0;
    for (group, words) in blocks.as_chunks::<GROUP>().0.iter().zip(words.as_chunks_mut::<GROUP>().0)
    {
        // `-` is `+` plus 2, so any other bit in the difference shows another character.
        let mut differences = u8x64::splat(simd, 0);
        for (block, word) in group.iter().zip(words) {
            let bytes = u8x64::from_slice(simd, block);
            differences |= bytes - b'+';
            *word = bytes.simd_eq(b'-').to_bitmask();
        }
        if !(differences | 2).simd_eq(2).all_true() {
            break;
        }
        whole += GROUP;
    }
    whole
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
