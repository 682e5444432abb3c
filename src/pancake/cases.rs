//! Reads Code Jam's input format, and answers its cases one at a time.

use std::io::BufRead;

use super::answer::Answer;
use super::error::Error;
use super::scanner::Scanner;
use crate::notation::characters::{Location, meaning};

/// Answers Code Jam input case by case: a count T, which may be left out, then rows with their K.
///
/// ```
/// let mut cases = lgame::pancake::Cases::new(&b"2\n---+-++- 3\n-+-+- 4\n"[..]);
/// assert_eq!(cases.next_answer()?.unwrap().to_string(), "3");
/// assert_eq!(cases.next_answer()?.unwrap().to_string(), "IMPOSSIBLE");
/// assert!(cases.next_answer()?.is_none());
/// # Ok::<(), lgame::pancake::Error>(())
/// ```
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
        let Some(k) = self.read_case().inspect_err(|_| self.has_failed = true)? else {
            return Ok(None);
        };
        self.answer.solve(k);
        self.answered += 1;
        Ok(Some(&self.answer))
    }

    /// Whether the input gave a count T, and that many cases have been answered.
    pub fn is_complete(&self) -> bool {
        self.declared.is_some_and(|(declared, _)| declared == self.answered)
    }

    /// Reads the next row into `self.answer`, and returns its K.
    fn read_case(&mut self) -> Result<Option<usize>, Error> {
        let mut next = self.scanner.skip_blanks()?;
        let is_start = self.answered == 0 && self.declared.is_none();
        if is_start
            && meaning(next.ok_or_else(|| Error::malformed("the input is empty"))?).is_ascii_digit()
        {
            let location = self.scanner.location();
            self.declared = Some((self.scanner.read_number("the count T")?, location));
            next = self.scanner.skip_blanks()?;
        }
        if next.is_none() {
            return match self.declared {
                Some((declared, location)) if declared != self.answered => {
                    let found = self.answered;
                    let cases = if found == 1 { "case" } else { "cases" };
                    let at_least = if declared == u64::MAX { "at least " } else { "" };
                    let message =
                        format!("T is {at_least}{declared}, but the input has {found} {cases}");
                    Err(Error::new(message).at(location))
                }
                _ => Ok(None),
            };
        }
        self.scanner.read_row(&mut self.answer.row)?;
        self.scanner.skip_blanks()?;
        let location = self.scanner.location();
        match self.scanner.read_number("the number K")? {
            0 => Err(Error::zero_k().at(location)),
            k => Ok(Some(k.try_into().unwrap_or(usize::MAX))),
        }
    }
}
