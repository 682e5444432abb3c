//! Memory that starts on a page boundary.

use std::io::{self, BufRead, Read};
use std::ops::{Deref, DerefMut};

const PAGE: usize = 4096;

pub struct Aligned {
    bytes: Vec<u8>,
    start: usize,
}

impl Aligned {
    pub fn zeroed(length: usize) -> Aligned {
        let mut bytes = vec![0; length + PAGE];
        let start = bytes.as_ptr().addr().wrapping_neg() % PAGE;
        bytes.truncate(start + length);
        Aligned { bytes, start }
    }
}

impl Deref for Aligned {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.bytes[self.start..]
    }
}

impl DerefMut for Aligned {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[self.start..]
    }
}

/// A `BufReader` with an aligned buffer. The usual one lies 16 bytes past a page boundary, where
/// some processors take five times as long to copy a file into it.
pub struct AlignedReader<R> {
    source: R,
    buffer: Aligned,
    start: usize,
    end: usize,
}

impl<R> AlignedReader<R> {
    pub fn new(source: R) -> AlignedReader<R> {
        // Larger reads would not stay in the processor's cache until they are used.
        AlignedReader { source, buffer: Aligned::zeroed(128 * 1024), start: 0, end: 0 }
    }
}

impl<R: Read> BufRead for AlignedReader<R> {
    #[inline]
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.start >= self.end {
            (self.start, self.end) = (0, self.source.read(&mut self.buffer)?);
        }
        Ok(&self.buffer[self.start..self.end])
    }

    #[inline]
    fn consume(&mut self, count: usize) {
        self.start += count;
    }
}

impl<R: Read> Read for AlignedReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}
