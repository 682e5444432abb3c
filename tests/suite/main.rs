//! All integration tests, as one program so that they link once.

mod analysis;
mod batch_input;
mod classic;
mod cli;
mod exports;
mod large_boards;
mod lgt_file;
#[path = "../../src/bin/lgame/line_reader.rs"]
mod line_reader;
mod naive;
mod never_lose;
mod notation;
mod pancake;
mod rule_sets;
mod selection;
mod support;
mod table_file;

/// The reader of `batch` asks the program which options may help. Here there are none.
mod board_argument {
    pub fn advice(_: &lgame::ParseError) -> String {
        String::new()
    }
}
