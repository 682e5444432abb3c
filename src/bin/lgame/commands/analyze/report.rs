//! The JSON object of `analyze --json` and `batch --all`.

use lgame::internal::Ranking;
use lgame::notation::{Notation, Written};
use lgame::{Board, Outcome};
use serde::{Serialize, Serializer};

#[derive(Serialize)]
pub struct Report<'a> {
    board: Board,
    outcome: Outcome,
    plies: Option<u16>,
    moves: Moves<'a>,
    line: Vec<Written>,
}

/// Writes the moves one at a time, since there can be too many to hold.
struct Moves<'a>(&'a Ranking<'a>, Notation);

#[derive(Serialize)]
struct ReportedMove {
    r#move: Written,
    after: Board,
    next: Board,
    outcome: Outcome,
    plies: Option<u16>,
}

impl<'a> Report<'a> {
    pub fn new(ranking: &'a Ranking<'a>, notation: Notation) -> Report<'a> {
        Report {
            board: ranking.board,
            outcome: ranking.entry.outcome(),
            plies: ranking.entry.plies(),
            moves: Moves(ranking, notation),
            line: ranking.main_line().iter().map(|rated| notation.mv(rated.mv())).collect(),
        }
    }
}

impl Serialize for Moves<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Moves(ranking, notation) = self;
        serializer.collect_seq(ranking.moves().map(|rated| ReportedMove {
            r#move: notation.mv(rated.mv()),
            after: rated.next().swapped(),
            next: rated.next(),
            outcome: rated.outcome(),
            plies: rated.plies(),
        }))
    }
}
