//! Why pancake input gets no answer.

use std::{fmt, io};

use super::MAX_ROW;
use crate::notation::symbols::{Named, Place};

/// Why pancake input gets no answer.
///
/// It prints on one line: the place, the cause, and what was expected.
#[derive(Debug)]
pub struct Error {
    pub(super) place: Option<Place>,
    pub(super) cause: Cause,
}

#[derive(Debug)]
pub(super) enum Cause {
    Io(io::Error),
    Empty,
    /// This character stands where something else belongs.
    Found(char, &'static str),
    /// The input ends where this belongs.
    Missing(&'static str),
    ZeroK,
    LongNumber,
    LongRow,
    OutOfMemory,
    Count {
        declared: u64,
        found: u64,
    },
}

impl Error {
    /// The source's own error, if the input could not be read. Otherwise the input is at fault.
    pub fn io_error(&self) -> Option<&io::Error> {
        if let Cause::Io(error) = &self.cause { Some(error) } else { None }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Error {
        Error { place: None, cause }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place {
            write!(f, "{place}: ")?;
        }
        match self.cause {
            Cause::Io(ref error) => return error.fmt(f),
            Cause::OutOfMemory => return f.write_str("out of memory: a row takes a bit a pancake"),
            Cause::LongRow => return write!(f, "the row is past the limit of {MAX_ROW} pancakes"),
            Cause::Count { declared, found } => {
                let cases = if found == 1 { "case" } else { "cases" };
                let at_least = if declared == u64::MAX { "at least " } else { "" };
                return write!(f, "T is {at_least}{declared}, but the input has {found} {cases}");
            }
            Cause::Found(dash @ ('–' | '—' | '―'), _) => write!(
                f,
                "found the long dash {}, which is ambiguous: it may stand for two or three '-'",
                Named(dash)
            ),
            Cause::Found(found, wanted) => write!(f, "found {} in place of {wanted}", Named(found)),
            Cause::Missing(wanted) => write!(f, "the input ends before {wanted}"),
            Cause::Empty => f.write_str("the input is empty"),
            Cause::ZeroK => f.write_str("K is 0, but a flip turns at least 1 pancake"),
            Cause::LongNumber => f.write_str("the number has over 1000 digits"),
        }?;
        f.write_str(
            "; expected a count T, then T cases of a row and a number K, such as ---+-++- 3",
        )
    }
}

impl std::error::Error for Error {}
