//! Reads the parts of pancake input from a stream: blanks, rows and numbers.

use std::io::BufRead;

use super::error::Error;
use super::row::Row;
use crate::notation::characters::{Cursor, Location, is_padding, meaning};

/// Any K or T past `u64::MAX` means the same, so this only stops an endless stream of digits.
const MAX_DIGITS: usize = 1000;

#[derive(Debug)]
pub(super) struct Scanner<R> {
    source: R,
    /// The character at the cursor, unless it is ASCII, which stays in the source until it is passed.
    wide: Option<char>,
    cursor: Cursor,
}

impl<R: BufRead> Scanner<R> {
    pub(super) fn new(source: R) -> Scanner<R> {
        Scanner { source, wide: None, cursor: Cursor::START }
    }

    pub(super) fn location(&self) -> Location {
        self.cursor.location
    }

    /// Passes blanks, and gives the character after them.
    pub(super) fn skip_blanks(&mut self) -> Result<Option<char>, Error> {
        loop {
            match self.peek()? {
                Some(next) if is_padding(next) => self.pass(next),
                other => return Ok(other),
            }
        }
    }

    /// Reads a row and checks that a blank or the end follows.
    pub(super) fn read_row(&mut self, row: &mut Row) -> Result<(), Error> {
        let start = self.location();
        let at_start = |error: Error| error.at(start);
        row.clear();
        loop {
            // Clean text goes in 64 pancakes a step, and anything else one character at a time.
            if self.wide.is_none() {
                let text = self.source.fill_buf().map_err(Error::io)?;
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

    /// Reads a whole number, up to `u64::MAX`, and checks that a blank or the end follows.
    pub(super) fn read_number(&mut self, name: &'static str) -> Result<u64, Error> {
        let (mut number, mut digits) = (0_u64, 0);
        while let Some(next) = self.peek()?
            && let Some(digit) = meaning(next).to_digit(10)
        {
            number = number.saturating_mul(10).saturating_add(digit.into());
            digits += 1;
            if digits > MAX_DIGITS {
                return Err(Error::malformed("the number has over 1000 digits").at(self.location()));
            }
            self.pass(next);
        }
        self.end_token(digits, name, "a digit or a blank").map(|()| number)
    }

    /// Checks that a `token` of this `length` was there, and that a blank or the end follows.
    fn end_token(
        &mut self,
        length: usize,
        token: &'static str,
        continuation: &'static str,
    ) -> Result<(), Error> {
        let error = match self.peek()? {
            None if length == 0 => Error::malformed(format_args!("the input ends before {token}")),
            Some(next) if length == 0 => Error::found(next, token),
            Some(next) if !is_padding(next) => Error::found(next, continuation),
            _ => return Ok(()),
        };
        Err(error.at(self.location()))
    }

    fn pass(&mut self, peeked: char) {
        if self.wide.take().is_none() {
            self.source.consume(1);
        }
        self.cursor.pass(peeked);
    }

    fn peek(&mut self) -> Result<Option<char>, Error> {
        if self.wide.is_none() {
            match self.source.fill_buf().map_err(Error::io)?.first() {
                Some(&first) if !first.is_ascii() => self.wide = Some(self.take_character(first)?),
                ascii => return Ok(ascii.copied().map(char::from)),
            }
        }
        Ok(self.wide)
    }

    /// Broken UTF-8 gives U+FFFD, which no token accepts.
    fn take_character(&mut self, first: u8) -> Result<char, Error> {
        let mut bytes = [0; 4];
        let bytes = &mut bytes[..first.leading_ones().min(4) as usize];
        for byte in bytes.iter_mut() {
            let Some(&next) = self.source.fill_buf().map_err(Error::io)?.first() else { break };
            *byte = next;
            self.source.consume(1);
        }
        let character = str::from_utf8(bytes).ok().and_then(|text| text.chars().next());
        Ok(character.unwrap_or(char::REPLACEMENT_CHARACTER))
    }
}
