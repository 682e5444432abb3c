//! Stores a row of pancakes as bits, and packs text into it 64 characters at a time.
//!
//! The loops work on eight characters in one `u64`, in a form that the compiler vectorises.

use super::MAX_ROW;
use super::error::Error;

#[derive(Clone, Default)]
pub(super) struct Row {
    /// A set bit is a `-`. The bits past `len` are clear.
    pub(super) words: Vec<u64>,
    len: usize,
}

impl Row {
    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn clear(&mut self) {
        self.words.clear();
        self.len = 0;
    }

    /// Adds the `+` and `-` that `text` starts with, and says how many they are.
    pub(super) fn extend(&mut self, text: &[u8]) -> Result<usize, Error> {
        let count = count_pancakes(text);
        if self.len + count > MAX_ROW {
            let message = format_args!("the row is past the limit of {MAX_ROW} pancakes");
            return Err(Error::new(message));
        }
        self.words
            .try_reserve((self.len + count).div_ceil(64) - self.words.len())
            .map_err(|_| Error::new("out of memory: the row is too long to hold"))?;

        let room_in_last_word = self.words.len() * 64 - self.len;
        let (head, rest) = text[..count].split_at(room_in_last_word.min(count));
        if let Some(last) = self.words.last_mut() {
            *last |= pack_short(head) << (self.len % 64);
        }
        let (blocks, tail) = rest.as_chunks();
        let first_new = self.words.len();
        self.words.resize(first_new + blocks.len(), 0);
        for (word, block) in self.words[first_new..].iter_mut().zip(blocks) {
            *word = gather(block);
        }
        // This is vectorised only in a loop of its own.
        self.words[first_new..].iter_mut().for_each(|word| *word = transpose(*word));
        if !tail.is_empty() {
            self.words.push(pack_short(tail));
        }
        self.len += count;
        Ok(count)
    }
}

/// Subtracts `+` from each of eight characters. That turns `+` into 0 and `-` into 2.
fn differences(eight: &[u8; 8]) -> u64 {
    u64::from_le_bytes(*eight).wrapping_sub(u64::from_le_bytes([b'+'; 8]))
}

/// How many `+` and `-` the text starts with.
fn count_pancakes(text: &[u8]) -> usize {
    let in_whole_blocks = |text: &[u8], size: usize| {
        let is_pancakes = |block: &&[u8]| {
            let all = block.as_chunks().0.iter().fold(0, |all, eight| all | differences(eight));
            all & !u64::from_le_bytes([2; 8]) == 0
        };
        text.chunks_exact(size).take_while(is_pancakes).count() * size
    };
    let mut count = in_whole_blocks(text, 128);
    count += in_whole_blocks(&text[count..], 8);
    count + text[count..].iter().take_while(|byte| b"+-".contains(byte)).count()
}

/// The bits of 64 pancakes, in the wrong order: pancake `8 * i + j` is bit `8 * j + i`.
#[inline(always)]
fn gather(block: &[u8; 64]) -> u64 {
    let (mut even, mut odd) = (0, 0);
    for [first, second] in block.as_chunks::<8>().0.as_chunks().0.iter().rev() {
        even = even << 2 | differences(first);
        odd = odd << 2 | differences(second);
    }
    even >> 1 | odd
}

/// Exchanges bit `8 * i + j` with bit `8 * j + i`, as if to mirror an 8×8 matrix in its diagonal.
fn transpose(mut word: u64) -> u64 {
    for (mask, distance) in [(0x00aa_00aa_00aa_00aa, 7), (0xcccc_0000_cccc, 14), (0xf0f0_f0f0, 28)]
    {
        let differing = (word ^ word >> distance) & mask;
        word ^= differing | differing << distance;
    }
    word
}

/// The bits of fewer than 64 pancakes.
fn pack_short(pancakes: &[u8]) -> u64 {
    let mut block = [b'+'; 64];
    block[..pancakes.len()].copy_from_slice(pancakes);
    transpose(gather(&block))
}
