//! Stores a row of pancakes as bits, and adds text to it 64 characters at a time.

use super::error::Error;

/// The most pancakes in a row.
const MAX_ROW: usize = 1_000_000_000;

#[derive(Clone, Default)]
pub(super) struct Row {
    /// A set bit is a `-`. The bits past `len` are clear.
    pub(super) words: Vec<u64>,
    pub(super) len: usize,
}

impl Row {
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
        // One at a time up to the start of a word, then whole words, and then the rest.
        let to_word = before.next_multiple_of(64) - before;
        self.push_each(&text[..text.len().min(to_word)]);
        if self.len.is_multiple_of(64) {
            let (blocks, _) = text[self.len - before..].as_chunks();
            self.words.extend(blocks.iter().map_while(pack));
            self.len = 64 * self.words.len();
            self.push_each(&text[self.len - before..]);
        }
        if self.len > MAX_ROW {
            let message = format_args!("the row is past the limit of {MAX_ROW} pancakes");
            return Err(Error::new(message));
        }
        Ok(self.len - before)
    }

    fn push_each(&mut self, text: &[u8]) {
        for &side in text.iter().take_while(|byte| b"+-".contains(byte)) {
            self.words.resize(self.len / 64 + 1, 0);
            self.words[self.len / 64] |= u64::from(side == b'-') << (self.len % 64);
            self.len += 1;
        }
    }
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
