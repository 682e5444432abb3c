//! Oversized Pancake Flipper, from Google Code Jam 2017.
//!
//! A row of pancakes is `+` (happy side up) and `-`. One flip turns over exactly K neighbours.
//! The fewest flips that make all `+` are found in O(n), with one bit a pancake.
//!
//! ```
//! let mut cases = lgame::pancake::Cases::new(&b"---+-++- 3\n-+-+- 4\n"[..]);
//! let answer = cases.next_answer()?.unwrap();
//! assert_eq!(answer.flips(), Some(3));
//! assert_eq!(answer.positions().collect::<Vec<_>>(), [0, 4, 5]);
//! assert_eq!(cases.next_answer()?.unwrap().to_string(), "IMPOSSIBLE");
//! # Ok::<(), lgame::pancake::Error>(())
//! ```

mod answer;
mod error;
mod row;

use std::io::BufRead;

pub use self::answer::Answer;
pub use self::error::Error;
use self::row::Row;
use crate::notation::characters::{Cursor, Location, is_padding, meaning};

/// Any K or T past `u64::MAX` means the same, so this only stops an endless stream of digits.
const MAX_DIGITS: usize = 1000;

/// Answers Code Jam input case by case: a count T, which may be left out, then rows with their K.
#[derive(Debug)]
pub struct Cases<R> {
    scanner: Scanner<R>,
    answer: Answer,
    /// T, and where it stands.
    declared: Option<(u64, Location)>,
    answered: u64,
    has_failed: bool,
}

impl<R: BufRead> Cases<R> {
    /// Starts reading UTF-8 text.
    pub fn new(source: R) -> Cases<R> {
        let scanner = Scanner { source, wide: None, cursor: Cursor::START };
        Cases { scanner, answer: Answer::new(), declared: None, answered: 0, has_failed: false }
    }

    /// The answer to the next case, or `None` at the end and after an error.
    ///
    /// # Errors
    ///
    /// The input cannot be read or is malformed. If T is wrong, that error follows the last case.
    pub fn next_answer(&mut self) -> Result<Option<&Answer>, Error> {
        if self.has_failed {
            return Ok(None);
        }
        let case = self.read_case();
        self.has_failed = case.is_err();
        let Some(k) = case? else { return Ok(None) };
        self.answer.solve(k);
        self.answered += 1;
        Ok(Some(&self.answer))
    }

    /// Reads the next row into `self.answer`, and returns its K.
    fn read_case(&mut self) -> Result<Option<usize>, Error> {
        let mut next = self.scanner.skip_blanks()?;
        let is_start = self.answered == 0 && self.declared.is_none();
        if is_start && next.is_none() {
            return Err(Error::malformed("the input is empty"));
        }
        if is_start && next.is_some_and(|first| meaning(first).is_ascii_digit()) {
            let location = self.scanner.cursor.location;
            self.declared = Some((self.scanner.read_number("the count T")?, location));
            next = self.scanner.skip_blanks()?;
        }
        if next.is_none() {
            return match self.declared {
                Some((declared, location)) if declared != self.answered => {
                    let message =
                        format!("T must be the number of cases, which is {}", self.answered);
                    Err(Error::new(message).at(location))
                }
                _ => Ok(None),
            };
        }
        self.scanner.read_row(&mut self.answer.row)?;
        self.scanner.skip_blanks()?;
        let location = self.scanner.cursor.location;
        match self.scanner.read_number("the number K")? {
            0 => Err(Error::malformed("K is 0, but a flip turns at least 1 pancake").at(location)),
            k => Ok(Some(k.try_into().unwrap_or(usize::MAX))),
        }
    }
}

/// Reads the parts of the input from a stream: blanks, rows and numbers.
#[derive(Debug)]
struct Scanner<R> {
    source: R,
    /// The character at the cursor, unless it is ASCII, which stays in the source until it is passed.
    wide: Option<char>,
    cursor: Cursor,
}

impl<R: BufRead> Scanner<R> {
    /// Passes blanks, and gives the character after them.
    fn skip_blanks(&mut self) -> Result<Option<char>, Error> {
        loop {
            match self.peek()? {
                Some(next) if is_padding(next) => self.pass(next),
                other => return Ok(other),
            }
        }
    }

    /// Reads a row and checks that a blank or the end follows.
    fn read_row(&mut self, row: &mut Row) -> Result<(), Error> {
        let start = self.cursor.location;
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
                return self.end_token(row.len, "a row of + and -", "+, - or a blank");
            };
            row.extend(&[meaning(next) as u8]).map_err(at_start)?;
            self.pass(next);
        }
    }

    /// Reads a whole number, up to `u64::MAX`, and checks that a blank or the end follows.
    fn read_number(&mut self, name: &str) -> Result<u64, Error> {
        let (mut number, mut digits) = (0_u64, 0);
        while let Some(next) = self.peek()?
            && let Some(digit) = meaning(next).to_digit(10)
        {
            number = number.saturating_mul(10).saturating_add(digit.into());
            digits += 1;
            if digits > MAX_DIGITS {
                let error = Error::malformed("the number has over 1000 digits");
                return Err(error.at(self.cursor.location));
            }
            self.pass(next);
        }
        self.end_token(digits, name, "a digit or a blank").map(|()| number)
    }

    /// Checks that a `token` of this `length` was there, and that a blank or the end follows.
    fn end_token(&mut self, length: usize, token: &str, continuation: &str) -> Result<(), Error> {
        let error = match self.peek()? {
            None if length == 0 => Error::malformed(format_args!("the input ends before {token}")),
            Some(next) if length == 0 => Error::found(next, token),
            Some(next) if !is_padding(next) => Error::found(next, continuation),
            _ => return Ok(()),
        };
        Err(error.at(self.cursor.location))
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
