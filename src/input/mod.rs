//! Reads boards from files and streams, in bounded memory.
//!
//! Text may be UTF-8, or UTF-16 with its byte-order mark, with any kind of line end.

mod fields;
mod line;
mod lines;
pub(crate) mod utf8;

use std::fmt;
use std::io::{self, BufRead};

pub use self::line::Line;
pub use self::lines::Lines;
use self::utf8::Utf8;
use crate::notation::Symbols;
use crate::notation::error::{Cause, Subject};
use crate::{Board, ParseError, Rules};

const MAX_BOARD_KIB: usize = 64;

/// Reads a stream that holds one board and nothing else, as the default [`Symbols`] do.
///
/// # Errors
///
/// The stream cannot be read, is no board, or is longer than 64 KiB.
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
    Symbols::default().read_typed(source, rules)
}

impl Symbols {
    /// [`read_board`], in these symbols.
    ///
    /// # Errors
    ///
    /// As for [`read_board`].
    pub fn read(&self, source: impl BufRead, rules: Rules) -> Result<Board, Error> {
        self.read_until(source, rules, |_| false)
    }

    /// [`read_typed_board`], in these symbols.
    #[doc(hidden)] // For the binaries, and no part of the stable API.
    pub fn read_typed(&self, source: impl BufRead, rules: Rules) -> Result<Board, Error> {
        self.read_until(source, rules, |text| {
            text.ends_with(b"\n") && !self.is_unfinished(&String::from_utf8_lossy(text), rules)
        })
    }

    fn read_until(
        &self,
        source: impl BufRead,
        rules: Rules,
        is_enough: impl Fn(&[u8]) -> bool,
    ) -> Result<Board, Error> {
        let (mut source, mut text) = (Utf8::new(source), Vec::new());
        while !is_enough(&text) {
            let chunk = source.fill().map_err(Error::Io)?;
            let length = chunk.len().min(MAX_BOARD_KIB * 1024);
            if length == 0 {
                break;
            }
            text.extend_from_slice(&chunk[..length]);
            source.consume(length);
            if text.len() > MAX_BOARD_KIB * 1024 {
                let cause = Cause::TooLong { subject: "input", kib: MAX_BOARD_KIB };
                return Err(Error::Parse(ParseError::new(cause.into(), Subject::Grid, rules)));
            }
        }
        self.parse(&String::from_utf8_lossy(&text), rules).map_err(Error::Parse)
    }
}

/// Why a stream gives no board.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// It cannot be read.
    Io(io::Error),
    /// Its text is no board.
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
