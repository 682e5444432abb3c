//! Chooses the boards that the games of `lgame match` start from.

use std::collections::TryReserveError;

use lgame::analysis::Filter;
use lgame::{Board, Outcome, Table, Tablebase};

/// At most `count` different boards: the table's start, and then draws at random. Rules that have
/// no draws get any unfinished position, which is fair since the players swap sides.
pub fn match_starts(table: &Table, count: usize, seed: u64) -> Result<Vec<Board>, TryReserveError> {
    let (mut draws, mut unfinished) = (Filter::default(), Filter::default());
    (draws.outcome, unfinished.min_plies) = (Some(Outcome::Draw), Some(1));
    let mut boards = table.sample(draws, count, seed)?;
    if boards.is_empty() {
        boards = table.sample(unfinished, count, seed)?;
    }
    boards.retain(|&board| board != table.start());
    boards.insert(0, table.start());
    boards.truncate(count);
    Ok(boards)
}
