//! The JSON object of `analyze --json` and `batch --all`.

use lgame::analysis::Analysis;
use lgame::notation::{Notation, Written};
use lgame::{Board, Outcome};
use serde::{Serialize, Serializer};

use crate::turns::ReportedTurn;

#[derive(Serialize)]
pub struct Report<'a> {
    board: Board,
    outcome: Outcome,
    plies: Option<u16>,
    moves: Moves<'a>,
    line: Vec<Written>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    played: Vec<ReportedTurn>,
}

/// Writes the moves one at a time, since there can be too many to hold.
struct Moves<'a>(&'a Analysis<'a>, Notation);

#[derive(Serialize)]
struct ReportedMove {
    r#move: Written,
    after: Board,
    next: Board,
    outcome: Outcome,
    plies: Option<u16>,
}

impl<'a> Report<'a> {
    pub fn new(
        analysis: &'a Analysis<'a>,
        played: Vec<ReportedTurn>,
        notation: Notation,
    ) -> Report<'a> {
        Report {
            board: analysis.board,
            outcome: analysis.entry.outcome(),
            plies: analysis.entry.plies(),
            moves: Moves(analysis, notation),
            line: analysis.main_line().iter().map(|rated| notation.mv(rated.mv())).collect(),
            played,
        }
    }
}

impl Serialize for Moves<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Moves(analysis, notation) = self;
        serializer.collect_seq(analysis.moves().map(|rated| ReportedMove {
            r#move: notation.mv(rated.mv()),
            after: rated.next().swapped(),
            next: rated.next(),
            outcome: rated.outcome(),
            plies: rated.plies(),
        }))
    }
}
