//! Turns a stream of bytes into numbered lines of text.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::mem;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The most bytes in a line. A longer one is cut off one byte later.
pub const MAX_LINE: usize = 64 << 10;

/// Gives UTF-8 without a byte-order mark, for UTF-8 or for UTF-16 with its mark.
pub fn decode(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// Gives each line as soon as it is whole, so that another program can drive us through a pipe.
pub struct Lines<R> {
    /// The number of the line that was last given, from 1.
    pub number: u64,
    source: BufReader<LineFeeds<R>>,
    /// The last line, and those that were peeked at. They have their line ends.
    line: Vec<u8>,
    ahead: VecDeque<Vec<u8>>,
    is_inside_long_line: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(text: R) -> Lines<R> {
        let source = BufReader::with_capacity(1 << 16, LineFeeds { text, is_after_cr: false });
        let (line, ahead) = Default::default();
        Lines { number: 0, source, line, ahead, is_inside_long_line: false }
    }

    pub fn next(&mut self) -> io::Result<Option<&[u8]>> {
        self.line = match self.ahead.pop_front() {
            Some(line) => line,
            None => {
                let used = mem::take(&mut self.line);
                self.read_into(used)?
            }
        };
        self.number += 1;
        Ok(without_end(&self.line))
    }

    /// The line that comes after this many others.
    pub fn peek(&mut self, others: usize) -> io::Result<Option<String>> {
        while self.ahead.len() <= others {
            let line = self.read_into(Vec::new())?;
            self.ahead.push_back(line);
        }
        Ok(without_end(&self.ahead[others]).map(|line| String::from_utf8_lossy(line).into_owned()))
    }

    /// All the text that has not been given.
    pub fn into_rest(mut self) -> impl BufRead {
        Cursor::new(self.ahead.make_contiguous().concat()).chain(self.source)
    }

    fn read_into(&mut self, mut line: Vec<u8>) -> io::Result<Vec<u8>> {
        if self.is_inside_long_line {
            self.source.skip_until(b'\n')?;
        }
        line.clear();
        self.source.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line)?;
        self.is_inside_long_line = line.len() > MAX_LINE && !line.ends_with(b"\n");
        Ok(line)
    }
}

/// At the end of the input there is no line.
fn without_end(line: &[u8]) -> Option<&[u8]> {
    (!line.is_empty()).then(|| line.strip_suffix(b"\n").unwrap_or(line))
}

/// Turns CRLF and CR into LF.
struct LineFeeds<R> {
    text: R,
    is_after_cr: bool,
}

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.text.read(buffer)?;
        if count == 0 || !self.is_after_cr && !buffer[..count].contains(&b'\r') {
            return Ok(count);
        }
        let mut kept = 0;
        for at in 0..count {
            let byte = buffer[at];
            buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
            kept += usize::from(!(self.is_after_cr && byte == b'\n'));
            self.is_after_cr = byte == b'\r';
        }
        // Nothing would mean the end.
        if kept == 0 { self.read(buffer) } else { Ok(kept) }
    }
}
