//! Counts a table's positions.

use std::collections::BTreeMap;

use crate::game::value::Value;
use crate::store::symmetry::Symmetry;
use crate::{Board, Outcome, Table};

/// A table in numbers. Outcomes are for the player to move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// All positions.
    pub positions: u64,
    /// The positions that differ under the board's symmetries.
    pub distinct: u64,
    /// The won positions.
    pub wins: u64,
    /// The lost positions.
    pub losses: u64,
    /// The drawn positions.
    pub draws: u64,
    /// The won and lost positions by their distance, shortest first.
    pub distances: Vec<Distance>,
    /// The legal moves of all positions together.
    pub moves: u64,
    /// The most legal moves in one position.
    pub most_moves: u64,
    /// The first of the positions that take longest to win, with its plies.
    pub longest_win: Option<(Board, u16)>,
}

/// The positions that end in one number of plies. They all have the same outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Distance {
    /// The plies to the end.
    pub plies: u16,
    /// Their outcome.
    pub outcome: Outcome,
    /// How many there are.
    pub positions: u64,
}

impl Table {
    /// Counts the positions by outcome and distance, and their moves.
    pub fn stats(&self) -> Stats {
        let images = Symmetry::all(self.rules()).len() as u64;
        let mut stats = Stats::default();
        let mut distances = BTreeMap::new();
        for board in self.distinct_boards() {
            let (value, moves) = (self.value(board), board.move_count());
            stats.distinct += 1;
            stats.positions += images;
            stats.moves += images * moves;
            stats.most_moves = stats.most_moves.max(moves);
            *match value.outcome() {
                Outcome::Win => &mut stats.wins,
                Outcome::Loss => &mut stats.losses,
                Outcome::Draw => &mut stats.draws,
            } += images;
            if let Some(plies) = value.plies() {
                let none_yet = Distance { plies, outcome: value.outcome(), positions: 0 };
                distances.entry(plies).or_insert(none_yet).positions += images;
            }
            if let Value::Win(plies) = value
                && stats.longest_win.is_none_or(|(_, longest)| plies > longest)
            {
                stats.longest_win = Some((board, plies));
            }
        }
        Stats { distances: distances.into_values().collect(), ..stats }
    }
}
