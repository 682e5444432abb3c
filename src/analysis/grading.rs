//! Chooses positions to try a program on, and sums up how it did.

mod positions;

use std::collections::BTreeMap;

use crate::{Board, Outcome, Table, Value};

/// A program's results so far. `F` is what is kept of a failure.
#[doc(hidden)] // For the binaries, and no part of the stable API.
#[derive(Debug)]
pub struct Grades<'a, F> {
    table: &'a Table,
    scores: BTreeMap<u32, Score>,
    simplest: Option<(Board, F)>,
}

/// The results on the positions of one value.
#[doc(hidden)] // For the binaries, and no part of the stable API.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Score {
    pub outcome: Outcome,
    pub plies: Option<u16>,
    pub positions: u64,
    pub passed: u64,
}

impl<'a, F> Grades<'a, F> {
    /// Starts with none of the table's `boards` passed.
    pub fn new(table: &'a Table, boards: &[Board]) -> Self {
        let mut scores = BTreeMap::new();
        for value in boards.iter().map(|&board| table.value(board)) {
            let (outcome, plies) = (value.outcome(), value.plies());
            let none_yet = Score { outcome, plies, positions: 0, passed: 0 };
            scores.entry(depth(value)).or_insert(none_yet).positions += 1;
        }
        Grades { table, scores, simplest: None }
    }

    /// Notes the result on one of the boards. The order of results makes no difference.
    pub fn note(&mut self, board: Board, result: Result<(), F>) {
        let depth_of = |board| depth(self.table.value(board));
        let difficulty = |board: Board| (depth_of(board), board.move_count(), board.masks());
        match (result, &self.simplest) {
            (Ok(()), _) => {
                _ = self.scores.entry(depth_of(board)).and_modify(|score| score.passed += 1)
            }
            (Err(_), Some((known, _))) if difficulty(*known) < difficulty(board) => {}
            (Err(failure), _) => self.simplest = Some((board, failure)),
        }
    }

    /// By distance, with the draws last.
    pub fn scores(&self) -> Vec<Score> {
        self.scores.values().copied().collect()
    }

    /// The failure nearest to the end of the game, and of those the one with the fewest moves.
    pub fn into_simplest_failure(self) -> Option<(Board, F)> {
        self.simplest
    }
}

/// How far a program must see to know a value.
fn depth(value: Value) -> u32 {
    value.plies().map_or(u32::MAX, u32::from)
}
