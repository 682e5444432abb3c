//! Reads boards from files and streams, in bounded memory.
//!
//! Text may be UTF-8, or UTF-16 with its byte-order mark, with any kind of line end.

pub(crate) mod line;
pub(crate) mod lines;
pub(crate) mod one_board;
pub(crate) mod utf8;

use std::fmt;
use std::io::{self, BufRead};

pub use self::line::Line;
pub use self::lines::Lines;
use self::one_board::read_typed_in;
use crate::notation::Symbols;
use crate::{Board, ParseError, Rules};

/// Reads a stream that holds one board and nothing else, as the default [`Symbols`] do.
///
/// # Errors
///
/// The stream cannot be read, is not a board, or is longer than 64 KiB.
pub fn read_board(source: impl BufRead, rules: Rules) -> Result<Board, Error> {
    Symbols::default().read(source, rules)
}

/// Reads a board as a person types it at a terminal: it returns after the last row, or after the
/// first wrong one, without waiting for the end of the input.
///
/// # Errors
///
/// As for [`read_board`].
pub fn read_typed_board(source: impl BufRead, rules: Rules) -> Result<Board, Error> {
    read_typed_in(&Symbols::default(), source, rules)
}

/// Why a stream gives no board.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// It cannot be read.
    Io(io::Error),
    /// Its text is not a board.
    Parse(ParseError),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Io(error) => error.fmt(f),
            Error::Parse(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {}
