//! Reads Code Jam's input format, and answers its cases one at a time.

use std::io::BufRead;

use super::answer::Answer;
use super::error::Error;
use super::scanner::Scanner;
use crate::notation::characters::{Location, meaning};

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
        let scanner = Scanner::new(source);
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
            let location = self.scanner.location();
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
        let location = self.scanner.location();
        match self.scanner.read_number("the number K")? {
            0 => Err(Error::malformed("K is 0, but a flip turns at least 1 pancake").at(location)),
            k => Ok(Some(k.try_into().unwrap_or(usize::MAX))),
        }
    }
}
