//! What `batch` finds in its input.

use std::io;

use lgame::{Board, ParseError};

pub enum Found {
    Board(Board),
    /// The error has its place in the input.
    BadBoard(ParseError),
    /// The same, for a line above the one that shows what the input is.
    Stray(ParseError),
    /// What stands around the board is wrong, on this line.
    BadRecord(u64, String),
    /// For standard error.
    Note(String),
}

/// Takes what is found, in the order of the input.
pub type Receiver<'a> = dyn FnMut(Found) -> io::Result<()> + 'a;

/// What was read from a text. Only an error asks for the line and column where that starts.
pub fn located(read: Result<Board, ParseError>, start: impl FnOnce() -> (u64, u64)) -> Found {
    read.map(Found::Board).unwrap_or_else(|error| {
        let (line, column) = start();
        Found::BadBoard(error.starting_at(line, column))
    })
}

/// The line and column that follow a text which starts at `start`.
pub fn place_after(text: &str, start: (u64, u64)) -> (u64, u64) {
    let pass = |(line, column), c| if c == '\n' { (line + 1, 1) } else { (line, column + 1) };
    text.chars().fold(start, pass)
}
