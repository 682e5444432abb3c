//! Stores a row of pancakes as bits, and adds text to it 64 characters at a time.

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
        let before = self.len;
        let text = &text[..text.len().min(MAX_ROW + 1 - before)];
        self.words
            .try_reserve(text.len().div_ceil(64))
            .map_err(|_| Error::new("out of memory: the row is too long to hold"))?;
        self.fill_last_word(text);
        if self.len.is_multiple_of(64) {
            self.add_whole_words(&text[self.len - before..]);
            self.add_part_of_word(&text[self.len - before..]);
        }
        if self.len > MAX_ROW {
            let message = format_args!("the row is past the limit of {MAX_ROW} pancakes");
            return Err(Error::new(message));
        }
        Ok(self.len - before)
    }

    fn fill_last_word(&mut self, text: &[u8]) {
        let room = self.words.len() * 64 - self.len;
        if let Some(last) = self.words.last_mut() {
            let (word, count) = pack_leading(text, room);
            *last |= word << (self.len % 64);
            self.len += count;
        }
    }

    fn add_whole_words(&mut self, text: &[u8]) {
        self.words.extend(text.as_chunks().0.iter().map_while(pack));
        self.len = 64 * self.words.len();
    }

    fn add_part_of_word(&mut self, text: &[u8]) {
        let (word, count) = pack_leading(text, 64);
        self.words.extend((count > 0).then_some(word));
        self.len += count;
    }
}

/// The bits and the number of the pancakes that `text` starts with, up to `most` (at most 64).
fn pack_leading(text: &[u8], most: usize) -> (u64, usize) {
    let count = text.iter().take(most).take_while(|byte| matches!(byte, b'+' | b'-')).count();
    let mut block = [b'+'; 64];
    block[..count].copy_from_slice(&text[..count]);
    (pack(&block).expect("these are all pancakes"), count)
}

/// Turns 64 characters into one word, with a set bit for each `-`, if they all are pancakes.
///
/// Subtracting `+` from a character turns `+` into 0 and `-` into 2. So bit 1 of the difference is
/// the pancake, and any other bit shows a character that is no pancake.
#[inline(always)]
fn pack(block: &[u8; 64]) -> Option<u64> {
    let (mut word, mut all_differences) = (0, 0);
    for (at, &eight) in block.as_chunks::<8>().0.iter().enumerate() {
        let differences = u64::from_le_bytes(eight).wrapping_sub(u64::from_le_bytes([b'+'; 8]));
        all_differences |= differences;
        // The product gathers bit 1 of each byte in its top byte.
        let bits = differences.wrapping_mul(0x0081_0204_0810_2040) >> 56;
        word |= bits << (8 * at);
    }
    (all_differences & !u64::from_le_bytes([2; 8]) == 0).then_some(word)
}
