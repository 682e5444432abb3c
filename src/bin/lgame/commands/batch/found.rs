//! What `batch` finds in its input.

use std::io;

use lgame::{Board, ParseError};

use crate::line_reader::MAX_LINE;

/// All but a note give one line of output. A `ParseError` has its place in the input.
pub enum Found {
    Board(Board),
    BadBoard(ParseError),
    /// A line above the one that shows what the input is.
    Stray(ParseError),
    /// What stands around the board is wrong, on this line.
    BadRecord(u64, String),
    Note(String),
}

/// Takes what is found, in the order of the input.
pub type Receiver<'a> = dyn FnMut(Found) -> io::Result<()> + 'a;

impl Found {
    /// What was read from a text that starts at this line and column. Only an error asks for those.
    #[inline]
    pub fn at(read: Result<Board, ParseError>, start: impl FnOnce() -> (u64, u64)) -> Found {
        read.map_or_else(
            |error| {
                let (line, column) = start();
                Found::BadBoard(error.starting_at(line, column))
            },
            Found::Board,
        )
    }

    pub fn too_long(line: u64) -> Found {
        Found::BadRecord(line, format!("this is longer than {} KiB", MAX_LINE >> 10))
    }
}

/// The line and column that follow a text which starts at `start`.
pub fn place_after(text: &str, start: (u64, u64)) -> (u64, u64) {
    let pass = |(line, column), c| if c == '\n' { (line + 1, 1) } else { (line, column + 1) };
    text.chars().fold(start, pass)
}
