//! Turns a stream of bytes into numbered lines of text.

use std::borrow::Cow;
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
    source: BufReader<LineFeeds<R>>,
    /// The line that was last given, with its line end, and its number from 1.
    line: Vec<u8>,
    number: u64,
    /// Lines that come before those of the source.
    put_back: VecDeque<(u64, String)>,
}

impl<R: Read> Lines<R> {
    pub fn new(text: R) -> Lines<R> {
        let source = BufReader::with_capacity(1 << 16, LineFeeds { text, is_after_cr: false });
        Lines { source, line: Vec::new(), number: 0, put_back: VecDeque::new() }
    }

    pub fn next(&mut self) -> io::Result<Option<(u64, Cow<'_, str>)>> {
        if let Some((number, line)) = self.put_back.pop_front() {
            return Ok(Some((number, line.into())));
        }
        if self.line.len() > MAX_LINE && !self.line.ends_with(b"\n") {
            self.source.skip_until(b'\n')?;
        }
        self.line.clear();
        self.number += 1;
        self.source.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut self.line)?;
        let line = self.line.strip_suffix(b"\n").unwrap_or(&self.line);
        Ok((!self.line.is_empty()).then(|| (self.number, String::from_utf8_lossy(line))))
    }

    /// Gives these numbered lines next.
    pub fn put_back<'a>(&mut self, lines: impl IntoIterator<Item = (u64, &'a str)>) {
        let lines = lines.into_iter().map(|(number, line)| (number, line.to_owned()));
        self.put_back = lines.chain(self.put_back.drain(..)).collect();
    }

    /// The text from the start of the line that was last given.
    pub fn into_text(self) -> impl BufRead {
        Cursor::new(self.line).chain(self.source)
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
        // Giving no bytes would signal the end of the input.
        if kept == 0 { self.read(buffer) } else { Ok(kept) }
    }
}
