//! Reads a stream that holds a single board.

use std::io::BufRead;

use super::Error;
use super::utf8::Utf8;
use crate::notation::expected::Expected;
use crate::notation::{ErrorKind, Symbols};
use crate::{Board, ParseError, Rules};

const MAX_BOARD: usize = 64 * 1024;

/// [`read_typed_board`](super::read_typed_board), in these symbols.
pub fn read_typed_in(
    symbols: &Symbols,
    source: impl BufRead,
    rules: Rules,
) -> Result<Board, Error> {
    symbols.read_until(source, rules, |text| {
        text.ends_with(b"\n") && !symbols.is_unfinished(&String::from_utf8_lossy(text), rules)
    })
}

impl Symbols {
    /// [`read_board`](super::read_board), in these symbols.
    ///
    /// # Errors
    ///
    /// As for [`read_board`](super::read_board).
    pub fn read(&self, source: impl BufRead, rules: Rules) -> Result<Board, Error> {
        self.read_until(source, rules, |_| false)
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
            let length = chunk.len().min(MAX_BOARD);
            if length == 0 {
                break;
            }
            text.extend_from_slice(&chunk[..length]);
            source.consume(length);
            if text.len() > MAX_BOARD {
                let error = ParseError::new(ErrorKind::TooLong, "the input is longer than 64 KiB");
                return Err(Error::Parse(error.expecting(Expected::Board, rules)));
            }
        }
        self.parse(&String::from_utf8_lossy(&text), rules).map_err(Error::Parse)
    }
}
