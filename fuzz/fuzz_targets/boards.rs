//! Boards as a file, as lines, on the fast path of `batch`, and as a contestant's output.
#![no_main]

#[path = "../../src/bin/lgame/clean_lines.rs"]
mod clean_lines;

use std::io::BufReader;

use lgame::input::{Lines, read_board};
use lgame::{Board, Rules, Table};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, text @ ..] = data else { return };
    let (width, height, neutrals) =
        [(4, 4, 2), (4, 4, 0), (2, 5, 1), (8, 8, 8)][usize::from(choice % 4)];
    let rules = Rules::new(width, height, neutrals).unwrap();
    let in_pieces = || BufReader::with_capacity(usize::from(choice / 4) + 1, text);
    let check = |result: Result<Board, String>| match result {
        Ok(board) => assert_eq!(Board::parse(&format!("{board:#}"), rules), Ok(board)),
        Err(message) => assert!(!message.contains(['\n', '\r', '\t'])),
    };

    let whole = read_board(text, rules).map_err(|error| error.to_string());
    assert_eq!(whole, read_board(in_pieces(), rules).map_err(|error| error.to_string()));
    check(whole);
    let (mut lines, mut pieced) = (Lines::new(text), Lines::new(in_pieces()));
    while let Some(line) = lines.next_line().unwrap() {
        let other = pieced.next_line().unwrap().unwrap();
        assert_eq!((line.number(), line.board(rules)), (other.number(), other.board(rules)));
        check(line.board(rules).map_err(|error| error.to_string()));
    }

    let table = Table::classic();
    let mut fast = clean_lines::CleanLines::new(&table);
    fast.answer(text);
    for answer in str::from_utf8(fast.output()).unwrap().lines() {
        let fields: Vec<&str> = answer.split('\t').collect();
        assert_eq!(lgame::probe(fields[0].parse().unwrap()).outcome().to_string(), fields[1]);
    }
    table.judge(Board::parse(".***/#*.x/###./x...", Rules::CLASSIC).unwrap(), text).unwrap();
});
