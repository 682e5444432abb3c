//! `lgame solve`

use std::ffi::OsString;
use std::io::{self, Write};

use lgame::Table;

use crate::failure::Failure;
use crate::source;

/// Answer one board in the contest's format
///
/// Prints the board after a winning move, with # still the player who made it, or else
/// "No winning move" and then "Draw" or "Losing".
#[derive(clap::Args, Default)]
#[command(after_help = "Examples:
  lgame solve '.***/#*.x/###./x...'
  lgame solve board.txt")]
pub struct Solve {
    /// A file, - for standard input (the default), or a board on one line
    pub input: Option<OsString>,
}

impl Solve {
    pub fn run(self, table: &Table) -> Result<(), Failure> {
        let board = source::board(self.input.as_deref(), table.rules())?;
        // Standard output sends whole lines at once, so this needs no flush.
        Ok(io::stdout().write_all(table.contest_answer(board)?.as_bytes())?)
    }
}
