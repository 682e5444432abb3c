//! The answers to the lines seen so far.
//!
//! The classic game has few positions, so a long input repeats its lines, and a repeat need not
//! be parsed or formatted again.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

/// Enough for every classic position as JSON. A full memo keeps what it has.
const MAX_BYTES: usize = 4 << 20;

/// Each line and its answer lie side by side in one buffer, so a hit misses the cache only once.
#[derive(Default)]
pub struct Memo {
    bytes: Vec<u8>,
    spans: HashTable<Span>,
    hasher: DefaultHashBuilder,
}

struct Span {
    start: u32,
    line: u16,
    answer: u16,
}

impl Span {
    fn split<'a>(&self, bytes: &'a [u8]) -> (&'a [u8], &'a [u8]) {
        let (line, rest) = bytes[self.start as usize..].split_at(self.line.into());
        (line, &rest[..self.answer.into()])
    }
}

impl Memo {
    #[inline]
    pub fn get(&self, line: &[u8]) -> Option<&[u8]> {
        let span =
            self.spans.find(self.hasher.hash_one(line), |span| span.split(&self.bytes).0 == line);
        span.map(|span| span.split(&self.bytes).1)
    }

    pub fn keep(&mut self, line: &[u8], answer: &[u8]) {
        let Memo { bytes, spans, hasher } = self;
        if let (Ok(line_length), Ok(answer_length)) =
            (line.len().try_into(), answer.len().try_into())
            && bytes.len() + line.len() + answer.len() <= MAX_BYTES
        {
            let span = Span { start: bytes.len() as u32, line: line_length, answer: answer_length };
            bytes.extend_from_slice(line);
            bytes.extend_from_slice(answer);
            spans.insert_unique(hasher.hash_one(line), span, |span| {
                hasher.hash_one(span.split(bytes).0)
            });
        }
    }
}
