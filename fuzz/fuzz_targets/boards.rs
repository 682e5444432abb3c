//! Boards as one text, as `batch` finds them, in any symbols, and as a contestant's output.
#![no_main]

#[path = "../../src/bin/lgame/commands/batch"]
mod batch {
    pub mod input;
    mod json;
    mod kind;
    mod table;
}
#[path = "../../src/bin/lgame/board_reader.rs"]
mod board_reader;
#[path = "../../src/bin/lgame/line_reader.rs"]
mod line_reader;

use std::io::{self, BufReader};

use lgame::notation::Symbols;
use lgame::{Board, Position, Table};

use self::batch::input::{self, Found, Problem, Receiver};
use self::board_reader::BoardReader;

/// Checks that each board prints as itself, and that each message fits one line.
struct Check;

impl Receiver for Check {
    fn take(&mut self, found: Found) -> io::Result<()> {
        match found {
            Ok(board) => assert_eq!(Board::parse(&format!("{board:#}"), board.rules()), Ok(board)),
            Err(Problem::Board(error)) => assert!(!error.to_string().contains(char::is_control)),
            Err(Problem::Layout(line, why)) => assert!(line > 0 && !why.contains(char::is_control)),
        }
        Ok(())
    }

    fn take_line(&mut self, _: &str, board: Board) -> io::Result<()> {
        self.take(Ok(board))
    }

    fn repeat(&mut self, _: &[u8]) -> io::Result<bool> {
        Ok(false)
    }

    fn skip_title(&mut self, _: u64, _: &str) {}
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, text @ ..] = data else { return };
    let wide = Board::parse("#xx.x/###../***../x.*..", "5x4n4".parse().unwrap()).unwrap();
    let opening = if choice % 4 == 0 { wide } else { Position::OPENING.into() };
    for mover in [None, Some("1".to_owned())] {
        let mut reader = BoardReader { symbols: Symbols::default(), opening };
        reader.symbols.mover = mover;
        Check.take(reader.parse(&String::from_utf8_lossy(text)).map_err(Problem::Board)).unwrap();
        let in_pieces = BufReader::with_capacity(4 * usize::from(*choice) + 1, text);
        input::read(in_pieces, &reader, &mut Check).unwrap();
    }
    let board = ".***/#*.x/###./x...".parse::<Position>().unwrap().into();
    Table::classic().judge(board, text, Default::default()).unwrap();
});
