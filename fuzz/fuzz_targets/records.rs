//! Game records: one that replays is written, in either notation, as one that gives the same game.
#![no_main]

use lgame::Table;
use lgame::analysis::Record;
use lgame::notation::{Notation, Symbols};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let table = Table::classic();
    let replay = |bytes: &[u8]| Record::read(bytes)?.replay(&table, &Symbols::default());
    match replay(bytes) {
        Ok(game) => {
            for notation in [Notation::Squares, Notation::Course] {
                let again = replay(game.record(notation).as_bytes()).unwrap();
                assert_eq!((again.start(), again.moves()), (game.start(), game.moves()));
            }
        }
        Err(error) => assert!(!error.to_string().contains(['\n', '\x1b'])),
    }
});
