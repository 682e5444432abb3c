//! Turns a stream of bytes into numbered lines of text.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Cursor, Read};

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
    /// The lines that were peeked at, with their line ends. An empty one is the end of the input.
    ahead: VecDeque<Vec<u8>>,
    is_inside_long_line: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(text: R) -> Lines<R> {
        let source = BufReader::with_capacity(1 << 16, LineFeeds { text, is_after_cr: false });
        Lines { number: 0, source, ahead: VecDeque::new(), is_inside_long_line: false }
    }

    pub fn next(&mut self) -> io::Result<Option<String>> {
        let line = self.peek(0)?;
        self.ahead.pop_front();
        self.number += 1;
        Ok(line)
    }

    /// The line that comes after this many others.
    pub fn peek(&mut self, others: usize) -> io::Result<Option<String>> {
        while self.ahead.len() <= others {
            if self.is_inside_long_line {
                self.source.skip_until(b'\n')?;
            }
            let mut line = Vec::new();
            self.source.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line)?;
            self.is_inside_long_line = line.len() > MAX_LINE && !line.ends_with(b"\n");
            self.ahead.push_back(line);
        }
        let line = &self.ahead[others];
        let text = String::from_utf8_lossy(line.strip_suffix(b"\n").unwrap_or(line));
        Ok((!line.is_empty()).then(|| text.into_owned()))
    }

    /// Passes the lines of this length that have come already, while `knows` takes them. This is
    /// several times faster than looking for each line's end.
    pub fn pass_while(
        &mut self,
        length: usize,
        mut knows: impl FnMut(&[u8]) -> io::Result<bool>,
    ) -> io::Result<()> {
        let is_at_next_line = self.ahead.is_empty() && !self.is_inside_long_line;
        while is_at_next_line
            && let Some([line @ .., b'\n']) = self.source.buffer().get(..=length)
            && knows(line)?
        {
            self.source.consume(length + 1);
            self.number += 1;
        }
        Ok(())
    }

    /// All the text that has not been given.
    pub fn into_rest(mut self) -> impl BufRead {
        Cursor::new(self.ahead.make_contiguous().concat()).chain(self.source)
    }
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
        let (mut kept, mut is_after_cr) = (0, self.is_after_cr);
        for at in 0..count {
            let byte = buffer[at];
            buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
            kept += usize::from(!(is_after_cr & (byte == b'\n')));
            is_after_cr = byte == b'\r';
        }
        self.is_after_cr = is_after_cr;
        // Nothing would mean the end.
        if kept == 0 { self.read(buffer) } else { Ok(kept) }
    }
}
