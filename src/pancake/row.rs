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
        let before = self.len;
        let text = &text[..text.len().min(MAX_ROW + 1 - before)];
        self.words
            .try_reserve(text.len().div_ceil(64))
            .map_err(|_| Error::new("out of memory: the row is too long to hold"))?;
        self.fill_last_word(text);
        if self.len.is_multiple_of(64) {
            self.add_words::<8>(&text[self.len - before..]);
            self.add_words::<1>(&text[self.len - before..]);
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

    /// Adds `WORDS` whole words at a time, for as long as they hold nothing but pancakes.
    /// Long steps are the fastest, and short ones then take what is left.
    fn add_words<const WORDS: usize>(&mut self, text: &[u8]) {
        for blocks in text.as_chunks().0.as_chunks::<WORDS>().0 {
            let Some(words) = pack(blocks) else { break };
            self.words.extend_from_slice(&words);
            self.len += 64 * WORDS;
        }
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
    let [word] = pack(&[block]).expect("these are all pancakes");
    (word, count)
}

/// One word for each block of 64 pancakes, unless there is some other character among them.
#[inline(always)]
fn pack<const WORDS: usize>(blocks: &[[u8; 64]; WORDS]) -> Option<[u64; WORDS]> {
    let (mut words, mut all_differences) = ([0; WORDS], [0; 2]);
    for (at, block) in blocks.iter().enumerate() {
        let mut halves = [0_u64; 2];
        for sixteen in block.as_chunks::<8>().0.as_chunks::<2>().0.iter().rev() {
            for half in 0..2 {
                // Subtracting `+` from each character turns `+` into 0 and `-` into 2.
                let differences = u64::from_le_bytes(sixteen[half]).wrapping_sub(eight(b'+'));
                all_differences[half] |= differences;
                halves[half] = halves[half] << 2 | differences;
            }
        }
        // Pancake `8 * i + j` has come to bit `8 * j + i`.
        words[at] = transpose(halves[0] >> 1 | halves[1]);
    }
    ((all_differences[0] | all_differences[1]) & !eight(2) == 0).then_some(words)
}

const fn eight(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// Exchanges bit `8 * i + j` with bit `8 * j + i`, as if to mirror an 8×8 matrix in its diagonal.
#[inline(always)]
fn transpose(mut word: u64) -> u64 {
    for (mask, distance) in [(0x00aa_00aa_00aa_00aa, 7), (0xcccc_0000_cccc, 14), (0xf0f0_f0f0, 28)]
    {
        let differing = (word ^ word >> distance) & mask;
        word ^= differing | differing << distance;
    }
    word
}
