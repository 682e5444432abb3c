//! Splits a stream into numbered lines, at LF, CRLF or CR.

use std::fmt;
use std::io::{self, BufRead};

use super::line::{Line, MAX_LINE};
use super::utf8::Utf8;
use crate::notation::first_meaning;

/// Reads the lines of a stream that are not blank, in constant memory.
///
/// It gives each line as soon as it is whole, so another program can drive it through a pipe.
///
/// ```
/// use lgame::{Rules, input::Lines};
///
/// let mut lines = Lines::new(&b"\r\nx##. .*#. .*#. .**x\r\nhello"[..]);
/// assert!(lines.next_line()?.unwrap().board(Rules::CLASSIC).is_ok());
/// let error = lines.next_line()?.unwrap().board(Rules::CLASSIC).unwrap_err();
/// assert!(error.to_string().starts_with("line 3, column 1: found 'h'"));
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Lines<R> {
    source: Utf8<R>,
    text: Vec<u8>,
    /// The number of the line that the stream is in.
    number: u64,
    after_cr: bool,
}

impl<R: BufRead> Lines<R> {
    /// Starts reading.
    pub fn new(source: R) -> Lines<R> {
        Lines { source: Utf8::new(source), text: Vec::new(), number: 1, after_cr: false }
    }

    /// The next line, or `None` at the end. A line over 4 KiB is given at once, and fails to parse.
    ///
    /// # Errors
    ///
    /// Those of the source.
    pub fn next_line(&mut self) -> io::Result<Option<Line<'_>>> {
        let mut is_skipping = self.text.len() > MAX_LINE;
        self.text.clear();
        loop {
            let number = self.number;
            let chunk = self.source.fill()?;
            let is_over = chunk.is_empty();
            let end = memchr::memchr2(b'\n', b'\r', chunk);
            let length = end.unwrap_or(chunk.len());
            if !is_skipping && self.text.len() + length > MAX_LINE {
                // The line end stays unread, for the next call to skip to.
                let taken = MAX_LINE + 1 - self.text.len();
                self.text.extend_from_slice(&chunk[..taken]);
                self.source.consume(taken);
                self.after_cr = false;
                return Ok(Some(Line { number, text: &self.text }));
            }
            if !is_skipping {
                self.text.extend_from_slice(&chunk[..length]);
            }
            let ends_crlf = self.after_cr && chunk.first() == Some(&b'\n');
            self.after_cr = end.is_some_and(|end| chunk[end] == b'\r');
            self.number += u64::from(end.is_some() && !ends_crlf);
            self.source.consume(length + usize::from(end.is_some()));
            if end.is_some() || is_over {
                if !is_blank(&self.text) {
                    return Ok(Some(Line { number, text: &self.text }));
                }
                if is_over {
                    return Ok(None);
                }
                is_skipping = false;
                self.text.clear();
            }
        }
    }
}

/// Lets a faster reader work on the buffered bytes, which start at the beginning of a line.
///
/// `take` returns how many bytes and how many whole lines it has used. This says if it used any.
pub fn take_buffered_lines<R: BufRead>(
    lines: &mut Lines<R>,
    take: impl FnOnce(&[u8]) -> (usize, usize),
) -> io::Result<bool> {
    if lines.after_cr && lines.source.fill()?.first() == Some(&b'\n') {
        lines.source.consume(1);
        lines.after_cr = false;
    }
    if lines.after_cr || lines.text.len() > MAX_LINE {
        return Ok(false);
    }
    let (bytes, count) = take(lines.source.fill()?);
    lines.source.consume(bytes);
    lines.number += count as u64;
    Ok(count > 0)
}

fn is_blank(text: &[u8]) -> bool {
    match text.first() {
        None => true,
        Some(first) if first.is_ascii_graphic() => false,
        Some(_) => first_meaning(&String::from_utf8_lossy(text)).is_none(),
    }
}

impl<R> fmt::Debug for Lines<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lines").field("number", &self.number).finish_non_exhaustive()
    }
}
