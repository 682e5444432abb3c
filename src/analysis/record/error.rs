//! The error of reading a game record.

use std::error::Error;
use std::fmt::{self, Display};
use std::io;

use crate::ParseError;

/// Why a [`Record`](super::Record) cannot be read or replayed. It prints on one line.
#[derive(Debug)]
#[non_exhaustive]
pub enum RecordError {
    /// The stream cannot be read.
    Io(io::Error),
    /// A board or a move cannot be read. The error has its line in the record.
    Parse(ParseError),
    /// The first move of a log of boards, on this line, is not the mover's.
    OtherMovesFirst(u64),
    /// The record is no game, for this reason.
    Invalid(String),
}

impl RecordError {
    pub(super) fn new(why: impl Display) -> RecordError {
        RecordError::Invalid(why.to_string())
    }

    pub(super) fn on(line: u64, why: impl Display) -> RecordError {
        RecordError::new(format_args!("line {line}: {why}"))
    }
}

impl From<ParseError> for RecordError {
    fn from(error: ParseError) -> RecordError {
        RecordError::Parse(error)
    }
}

impl Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            RecordError::Io(error) => error.fmt(f),
            RecordError::Parse(error) => error.fmt(f),
            RecordError::OtherMovesFirst(line) => {
                write!(f, "line {line}: the other L has moved, and not that of the first player")
            }
            RecordError::Invalid(why) => f.write_str(why),
        }
    }
}

impl Error for RecordError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match self {
            RecordError::Io(error) => Some(error),
            RecordError::Parse(error) => Some(error),
            _ => None,
        }
    }
}
