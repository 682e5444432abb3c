//! The Code Jam input format.

use std::fmt;
use std::io::BufRead;

use super::answer::Answer;
use super::error::{Cause, Error};
use super::scanner::Scanner;
use crate::notation::symbols::{Place, meaning};

/// Answers Code Jam input case by case: a count T, which may be left out, then rows with their K.
///
/// ```
/// let mut cases = lgame::pancake::Cases::new(&b"2\n---+-++- 3\n-+-+- 4\n"[..]);
/// assert_eq!(cases.next_answer()?.unwrap().to_string(), "3");
/// assert_eq!(cases.next_answer()?.unwrap().to_string(), "IMPOSSIBLE");
/// assert!(cases.next_answer()?.is_none());
/// # Ok::<(), lgame::pancake::Error>(())
/// ```
pub struct Cases<R> {
    scanner: Scanner<R>,
    answer: Answer,
    /// T, and where it stands.
    declared: Option<(u64, Place)>,
    answered: u64,
    has_failed: bool,
}

impl<R: BufRead> Cases<R> {
    /// Starts reading.
    pub fn new(source: R) -> Cases<R> {
        let scanner = Scanner::new(source);
        Cases { scanner, answer: Answer::new(), declared: None, answered: 0, has_failed: false }
    }

    /// Whether T was given and that many cases have been answered.
    #[doc(hidden)] // For the binaries, and no part of the stable API.
    pub fn is_complete(&self) -> bool {
        self.declared.is_some_and(|(declared, _)| declared == self.answered)
    }

    /// The answer to the next case, or `None` at the end and after an error.
    ///
    /// # Errors
    ///
    /// The input cannot be read or is malformed. If T is wrong, that error follows the last case.
    pub fn next_answer(&mut self) -> Result<Option<&Answer>, Error> {
        let has_case =
            !self.has_failed && self.solve_case().inspect_err(|_| self.has_failed = true)?;
        Ok(has_case.then_some(&self.answer))
    }

    #[inline]
    fn solve_case(&mut self) -> Result<bool, Error> {
        let clean = self.scanner.read_clean_case(&mut self.answer.row)?;
        let Some(k) = (if clean.is_some() { clean } else { self.read_case()? }) else {
            return Ok(false);
        };
        self.answer.solve(k);
        self.answered += 1;
        Ok(true)
    }

    /// Reads a row in any form, and gives its K.
    fn read_case(&mut self) -> Result<Option<usize>, Error> {
        let mut next = self.scanner.skip_blanks()?;
        let is_start = self.answered == 0 && self.declared.is_none();
        if is_start && meaning(next.ok_or(Cause::Empty)?).is_ascii_digit() {
            let place = self.scanner.place();
            self.declared = Some((self.scanner.read_number("the count T")?, place));
            next = self.scanner.skip_blanks()?;
        }
        if next.is_none() {
            return match self.declared {
                Some((declared, place)) if declared != self.answered => {
                    let cause = Cause::Count { declared, found: self.answered };
                    Err(Error { place: Some(place), cause })
                }
                _ => Ok(None),
            };
        }
        self.scanner.read_row(&mut self.answer.row)?;
        self.scanner.skip_blanks()?;
        let place = Some(self.scanner.place());
        match self.scanner.read_number("the number K")? {
            0 => Err(Error { place, cause: Cause::ZeroK }),
            k => Ok(Some(k.try_into().unwrap_or(usize::MAX))),
        }
    }
}

impl<R> fmt::Debug for Cases<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cases").field("answered", &self.answered).finish_non_exhaustive()
    }
}
