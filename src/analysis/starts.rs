//! Chooses the boards that the games of `lgame match` start from.

use std::collections::TryReserveError;

use super::Filter;
use super::random::Random;
use crate::game::ell::Ell;
use crate::game::subsets;
use crate::hash::Map;
use crate::store::enumerate;
use crate::{Board, Outcome, Table, Tablebase, Value};

/// How many random boards may be tried for each draw that is wanted.
const TRIES_PER_DRAW: usize = 50;

/// At most `count` different boards: the table's start, and then draws at random. Rules that have
/// no draws get any unfinished position, which is fair since the players swap sides.
pub fn match_starts(table: &Table, count: usize, seed: u64) -> Result<Vec<Board>, TryReserveError> {
    let guessed = guess_draws(table, count, seed);
    if guessed.len() == count {
        return Ok(guessed);
    }
    let draws = Filter { outcome: Some(Outcome::Draw), ..Filter::default() };
    let mut boards = table.sample(draws, count, seed)?;
    if boards.is_empty() {
        boards = table.sample(Filter { min_plies: Some(1), ..Filter::default() }, count, seed)?;
    }
    boards.retain(|&board| board != table.start());
    boards.insert(0, table.start());
    boards.truncate(count);
    Ok(boards)
}

/// The start, and draws found by trying random boards. That is instant on a large table, where
/// nearly all positions are draws and [`Table::sample`] would first count the others.
fn guess_draws(table: &Table, count: usize, seed: u64) -> Vec<Board> {
    let (rules, mut random) = (table.rules(), Random(seed));
    let placements: Vec<Ell> = Ell::all_within(rules.squares()).collect();
    let (mut boards, mut seen) = (vec![table.start()], Map::default());
    seen.insert(table.start(), ());
    for _ in 0..count * TRIES_PER_DRAW {
        if boards.len() == count {
            break;
        }
        let pair @ [mover, other] =
            [(); 2].map(|()| placements[random.below(placements.len() as u64) as usize]);
        if mover.mask() & other.mask() != 0 {
            continue;
        }
        let rank = random.below(rules.positions_per_pair());
        let free = enumerate::free_squares(rules, pair);
        let neutrals = subsets::unrank(rank, rules.neutrals().into(), free);
        let board = Board { rules, mover, other, neutrals };
        if table.value(board) == Value::Draw && seen.insert(board, ()).is_none() {
            boards.push(board);
        }
    }
    boards
}
