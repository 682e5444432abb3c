//! Boards as a file, as lines, as `batch` reads them, in any symbols, and as a contestant's output.
#![no_main]

#[path = "../../src/bin/lgame/commands/batch"]
mod batch {
    mod csv;
    pub mod finder;
    mod json;
    pub mod reader;
}

use std::io::BufReader;

use lgame::input::{Lines, read_board};
use lgame::internal::line_text;
use lgame::notation::Symbols;
use lgame::{Board, Rules, Table};

use self::batch::finder::BadLine;
use self::batch::reader::{Item, Reader};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, text @ ..] = data else { return };
    let (width, height, neutrals) =
        [(4, 4, 2), (4, 4, 0), (2, 5, 1), (8, 8, 8)][usize::from(choice % 4)];
    let rules = Rules::new(width, height, neutrals).unwrap();
    let in_pieces = || BufReader::with_capacity(usize::from(choice / 4) + 1, text);
    let check = |result: Result<Board, String>| match result {
        Ok(board) => assert_eq!(Board::parse(&format!("{board:#}"), rules), Ok(board)),
        Err(message) => assert!(!message.contains(char::is_control)),
    };

    let whole = read_board(text, rules).map_err(|error| error.to_string());
    assert_eq!(whole, read_board(in_pieces(), rules).map_err(|error| error.to_string()));
    check(whole);
    let mut symbols = Symbols::default();
    symbols.mover = Some("1".to_owned());
    check(symbols.read(text, rules).map_err(|error| error.to_string()));
    let (mut lines, mut pieced) = (Lines::new(text), Lines::new(in_pieces()));
    while let Some(line) = lines.next_line().unwrap() {
        let other = pieced.next_line().unwrap().unwrap();
        assert_eq!((line.number(), line.board(rules)), (other.number(), other.board(rules)));
        check(line.board(rules).map_err(|error| error.to_string()));
        // A blank in front keeps a text from the fast reader.
        let [fast, general] = ["", " "].map(|blank| format!("{blank}{}", line_text(line)));
        assert_eq!(Board::parse(&fast, rules).ok(), Board::parse(&general, rules).ok());
    }
    for symbols in [Symbols::default(), symbols] {
        let mut reader = Reader::new(text, symbols, rules);
        assert!(!reader.take_clean_lines(|_| (0, 0)).unwrap());
        while let Some(item) = reader.next_item().unwrap() {
            match item {
                Item::Board(board) => check(Ok(board)),
                Item::Bad(_, BadLine::Board(error) | BadLine::MaybeTitle(error)) => {
                    check(Err(error.to_string()))
                }
                Item::Bad(line, BadLine::Structure(cause)) => {
                    check(Err(format!("{line}: {cause}")))
                }
                Item::Header | Item::Filler => {}
            }
        }
    }

    let table = Table::classic();
    table.judge(Board::parse(".***/#*.x/###./x...", Rules::CLASSIC).unwrap(), text, Default::default()).unwrap();
});
