//! The tokens of pancake input: blanks, rows and numbers.

use std::io::BufRead;

use super::error::{Cause, Error};
use super::row::Row;
use crate::input::utf8::Utf8;
use crate::notation::symbols::{CTRL_Z, Cursor, Place, is_blank, meaning};

/// Any K or T past `u64::MAX` means the same, so this only stops an endless stream of digits.
const MAX_DIGITS: usize = 1000;

/// The most text to give a row at once, since it makes room for all that it is given.
const MAX_STEP: usize = 1 << 16;

/// A case that the fast path gives up on is read again, so it tries short rows only.
const MAX_CLEAN_ROW: usize = 1 << 12;

pub(super) struct Scanner<R> {
    source: Utf8<R>,
    /// The character at the cursor, unless it is ASCII, which stays in the source until it is passed.
    wide: Option<char>,
    cursor: Cursor,
}

impl<R: BufRead> Scanner<R> {
    pub(super) fn new(source: R) -> Scanner<R> {
        Scanner { source: Utf8::new(source), wide: None, cursor: Cursor::START }
    }

    pub(super) fn place(&self) -> Place {
        self.cursor.place
    }

    /// An error at the cursor.
    pub(super) fn fault(&self, cause: Cause) -> Error {
        Error { place: Some(self.place()), cause }
    }

    /// Passes blanks and a final Ctrl-Z, and gives the character after them.
    pub(super) fn skip_blanks(&mut self) -> Result<Option<char>, Error> {
        let mut ctrl_z = None;
        while let Some(next) = self.peek()? {
            if next == CTRL_Z {
                ctrl_z.get_or_insert(self.fault(Cause::Found(next, "a blank")));
            } else if !is_blank(meaning(next)) {
                return ctrl_z.map_or(Ok(Some(next)), Err);
            }
            self.pass(next);
        }
        Ok(None)
    }

    /// Reads a row and checks that a blank or the end follows.
    pub(super) fn read_row(&mut self, row: &mut Row) -> Result<(), Error> {
        let start = self.place();
        let at_start = |cause| Error { place: Some(start), cause };
        row.clear();
        loop {
            // Clean text goes in 64 pancakes a step, and anything else one character at a time.
            if self.wide.is_none() {
                let text = self.source.fill().map_err(Cause::Io)?;
                let text = &text[..text.len().min(MAX_STEP)];
                let added = row.extend(text).map_err(at_start)?;
                let goes_on = added > 0 && added == text.len();
                self.source.consume(added);
                self.cursor.pass_columns(added as u64);
                if goes_on {
                    continue;
                }
            }
            let Some(next) = self.peek()?.filter(|&next| matches!(meaning(next), '+' | '-')) else {
                return self.end_token(row.len(), "a row of + and -", "+, - or a blank");
            };
            row.extend(&[meaning(next) as u8]).map_err(at_start)?;
            self.pass(next);
        }
    }

    /// The fast path for a clean case: reads a row, one space, K and LF or CRLF, if the source
    /// has them ready. Otherwise it reads nothing.
    #[inline]
    pub(super) fn read_clean_case(&mut self, row: &mut Row) -> Result<Option<usize>, Error> {
        if self.wide.is_some() {
            return Ok(None);
        }
        let mut text = self.source.fill().map_err(Cause::Io)?;
        if text.first() == Some(&b'\n') {
            self.pass('\n');
            text = self.source.fill().map_err(Cause::Io)?;
        }
        row.clear();
        let Ok(length @ 1..) = row.extend(&text[..text.len().min(MAX_CLEAN_ROW)]) else {
            return Ok(None);
        };
        let [b' ', rest @ ..] = &text[length..] else { return Ok(None) };
        let mut k = 0;
        for (digits, &byte) in rest.iter().enumerate().take(9) {
            match byte {
                b'0'..=b'9' => k = k * 10 + usize::from(byte - b'0'),
                b'\r' if rest.get(digits + 1) == Some(&b'\n') => {}
                b'\n' if k > 0 => {
                    self.source.consume(length + digits + 2);
                    self.cursor.pass_columns(1);
                    self.cursor.pass('\n');
                    return Ok(Some(k));
                }
                _ => break,
            }
        }
        Ok(None)
    }

    /// Reads a whole number, up to `u64::MAX`, and checks that a blank or the end follows.
    pub(super) fn read_number(&mut self, name: &'static str) -> Result<u64, Error> {
        let (mut number, mut digits) = (0_u64, 0);
        while let Some(next) = self.peek()?
            && let Some(digit) = meaning(next).to_digit(10)
        {
            number = number.saturating_mul(10).saturating_add(digit.into());
            digits += 1;
            if digits > MAX_DIGITS {
                return Err(self.fault(Cause::LongNumber));
            }
            self.pass(next);
        }
        self.end_token(digits, name, "a digit or a blank").map(|()| number)
    }

    #[inline]
    fn end_token(
        &mut self,
        length: usize,
        token: &'static str,
        continuation: &'static str,
    ) -> Result<(), Error> {
        match self.peek()? {
            None if length == 0 => Err(self.fault(Cause::Missing(token))),
            Some(next) if length == 0 => Err(self.fault(Cause::Found(next, token))),
            Some(next) if next != CTRL_Z && !is_blank(meaning(next)) => {
                Err(self.fault(Cause::Found(next, continuation)))
            }
            _ => Ok(()),
        }
    }

    fn pass(&mut self, peeked: char) {
        if self.wide.take().is_none() {
            self.source.consume(1);
        }
        self.cursor.pass(peeked);
    }

    #[inline(always)]
    fn peek(&mut self) -> Result<Option<char>, Error> {
        if self.wide.is_none() {
            match self.source.fill().map_err(Cause::Io)?.first() {
                Some(&first) if !first.is_ascii() => self.wide = Some(self.take_character(first)?),
                ascii => return Ok(ascii.copied().map(char::from)),
            }
        }
        Ok(self.wide)
    }

    /// Broken UTF-8 gives U+FFFD, which no token accepts.
    #[cold]
    fn take_character(&mut self, first: u8) -> Result<char, Error> {
        let mut bytes = [0; 4];
        let bytes = &mut bytes[..first.leading_ones().min(4) as usize];
        for byte in bytes.iter_mut() {
            let Some(&next) = self.source.fill().map_err(Cause::Io)?.first() else { break };
            *byte = next;
            self.source.consume(1);
        }
        let character = str::from_utf8(bytes).ok().and_then(|text| text.chars().next());
        Ok(character.unwrap_or(char::REPLACEMENT_CHARACTER))
    }
}
