//! Prints a board's value and its best move, from the table that `build.rs` solved.

use std::error::Error;

use lgame::{Board, TableRef, Tablebase};

static TABLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/table.lgt"));

fn main() -> Result<(), Box<dyn Error>> {
    let table = TableRef::from_bytes(TABLE)?;
    let board = match std::env::args().nth(1) {
        Some(text) => Board::parse(&text, table.rules()).map_err(|error| error.to_string())?,
        None => table.start(),
    };
    let entry = table.probe(board)?;
    println!("{board}: {entry}");
    if let Some(best) = entry.best_move() {
        println!("best move: {best}");
    }
    Ok(())
}
