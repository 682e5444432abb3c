//! The object of `analyze --json` and `batch --all`.

use lgame::analysis::Analysis;
use lgame::notation::{Notation, Written};
use lgame::{Board, Outcome};
use serde::Serialize;

#[derive(Serialize)]
pub struct Report {
    board: Board,
    outcome: Outcome,
    plies: Option<u16>,
    moves: Vec<ReportedMove>,
    line: Vec<Written>,
}

#[derive(Serialize)]
struct ReportedMove {
    r#move: Written,
    after: Board,
    next: Board,
    outcome: Outcome,
    plies: Option<u16>,
}

impl Report {
    pub fn new(board: Board, analysis: &Analysis, notation: Notation) -> Report {
        let moves = analysis.moves.iter().map(|rated| ReportedMove {
            r#move: notation.mv(rated.mv()),
            after: rated.next().swapped(),
            next: rated.next(),
            outcome: rated.outcome(),
            plies: rated.plies(),
        });
        Report {
            board,
            outcome: analysis.entry.outcome(),
            plies: analysis.entry.plies(),
            moves: moves.collect(),
            line: analysis.line.iter().map(|rated| notation.mv(rated.mv())).collect(),
        }
    }
}
