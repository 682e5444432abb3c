//! `lgame solve`: answers one board in the contest's format.

use std::ffi::OsString;
use std::io::{self, Write};

use lgame::Table;

use crate::board_argument::SymbolOptions;
use crate::failure::Failure;

/// Answer one board in the contest format of BalticOI 2002
///
/// If the player to move can force a win, this prints the board after a winning move. In that
/// board, # still marks the player who made the move. Otherwise it prints "No winning move", and
/// "Draw" or "Losing" on a second line.
#[derive(clap::Args, Default)]
#[command(after_help = "Examples:
  lgame solve \".***/#*.x/###./x...\"
  lgame solve board.txt
  lgame solve --mover 1 \"[[4,0,0,0],[1,2,2,2],[1,1,1,2],[0,0,0,4]]\"")]
pub struct Solve {
    /// A board on one line, the word opening, a file, or - for standard input (the default)
    input: Option<OsString>,
    #[command(flatten)]
    symbols: SymbolOptions,
}

impl Solve {
    pub fn run(self, table: &Table) -> Result<(), Failure> {
        let board = self.symbols.board(self.input.as_deref(), table)?;
        // Standard output sends whole lines at once, so this needs no flush.
        Ok(io::stdout().write_all(table.contest_answer(board)?.as_bytes())?)
    }
}
