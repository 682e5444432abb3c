//! Boards as one text, as `batch` finds them, in any symbols, and as a contestant's output.
#![no_main]

#[path = "../../src/bin/lgame/commands/batch"]
mod batch {
    pub mod input;
    pub mod job;
    mod json;
    mod table;
}
#[path = "../../src/bin/lgame/line_reader.rs"]
mod line_reader;

/// The reader of `batch` asks the program which options may help. Here there are none.
mod board_argument {
    pub fn advice(_: &lgame::ParseError) -> String {
        String::new()
    }
}

use std::cell::RefCell;
use std::io::{self, Read};

use lgame::notation::{BoardReader, Symbols};
use lgame::{Board, Position, Table};

use self::batch::job::{Found, Job, bad_board};

/// What is found, as text. Each board must print as itself, and each error fit one line.
fn described(found: Found) -> String {
    let text = match found {
        Ok(board) => {
            assert_eq!(Board::parse(&format!("{board:#}"), board.rules()), Ok(board));
            board.to_string()
        }
        Err((_, message)) => message,
    };
    assert!(!text.contains(char::is_control));
    text
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, text @ ..] = data else { return };
    let wide = Board::parse("#xx.x/###../***../x.*..", "5x4n4".parse().unwrap()).unwrap();
    let opening = if choice % 4 == 0 { wide } else { Position::OPENING.into() };
    for mover in [None, Some("1".to_owned())] {
        let mut reader = BoardReader { symbols: Symbols::default(), opening };
        reader.symbols.mover = mover;
        described(reader.parse(&String::from_utf8_lossy(text)).or_else(|it| bad_board(it, "")));
        let [whole, in_pieces] = [0, text.len() * usize::from(*choice) / 256].map(|cut| {
            let all = RefCell::new(Vec::new());
            let take = &mut |found| {
                all.borrow_mut().push(described(found));
                io::Result::Ok(())
            };
            let (is_file, note) = (choice % 3 == 0, &|text| all.borrow_mut().push(text));
            let job = &mut Job { reader: &reader, column: None, is_file, take, note };
            let bytes = text[..cut].chain(&text[cut..]);
            let result = batch::input::read(line_reader::decode(bytes), job);
            (all.take(), result.is_ok())
        });
        assert_eq!(whole, in_pieces);
    }
    let board = ".***/#*.x/###./x...".parse::<Position>().unwrap().into();
    Table::classic().judge(board, text, Default::default()).unwrap();
});
