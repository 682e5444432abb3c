//! The error of reading a game record.

use std::fmt::{self, Display};

use crate::ParseError;

/// Why a [`Record`](super::Record) cannot be read or replayed. It prints on one line.
#[derive(Debug)]
pub struct RecordError {
    message: String,
    parse_error: Option<Box<ParseError>>,
}

impl RecordError {
    /// Why a board or a move cannot be read, if that is the fault.
    pub fn parse_error(&self) -> Option<&ParseError> {
        self.parse_error.as_deref()
    }

    pub(super) fn new(why: impl Display) -> RecordError {
        RecordError { message: why.to_string(), parse_error: None }
    }

    pub(super) fn on(line: u64, why: impl Display) -> RecordError {
        RecordError::new(format_args!("line {line}: {why}"))
    }

    /// For a board or a move that starts on this line.
    pub(super) fn unreadable(line: u64, error: ParseError) -> RecordError {
        let error = error.starting_at(line, 1);
        RecordError { message: error.to_string(), parse_error: Some(error.into()) }
    }
}

impl Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for RecordError {}
