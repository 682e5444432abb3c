//! What every reader of `batch` works with: the options, and where to send what it finds.

use std::io;

use lgame::notation::BoardReader;
use lgame::{Board, ParseError};

use crate::board_argument::advice;

/// A record's board, or else the number of a line and the message about it.
pub type Found = Result<Board, (u64, String)>;

pub struct Job<'a> {
    pub reader: &'a BoardReader,
    /// The name that `--column` gives.
    pub column: Option<&'a str>,
    /// Whether no sender can be waiting for a reply.
    pub is_file: bool,
    /// Takes what is found, in the order of the input.
    pub take: &'a mut dyn FnMut(Found) -> io::Result<()>,
    /// Tells of lines that are skipped.
    pub note: &'a dyn Fn(String),
}

pub fn bad_record(line: u64, why: &str) -> Found {
    Err((line, format!("line {line}: {why}")))
}

/// For an error that has its place in the input.
pub fn bad_board(error: ParseError, more_advice: &str) -> Found {
    Err((error.line().unwrap_or(1), format!("{error}{}{more_advice}", advice(&error))))
}

/// For a cell or a JSON value. Quotes and escapes shift its columns, so the message shows its text.
pub fn bad_cell(line: u64, text: &str, error: ParseError) -> Found {
    let (shown, why) = (format!("{text:.80}"), format!("{error}{}", advice(&error)));
    bad_record(line, &format!("in {shown:?}, {}", why.trim_start_matches("line 1, ")))
}
