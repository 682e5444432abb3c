//! `lgame analyze`

use std::ffi::OsString;
use std::io::{self, Write};

use lgame::analysis::{Analysis, RatedMove};
use lgame::{Board, Entry, Move, Outcome, Table};
use serde::Serialize;

use crate::failure::Failure;
use crate::output::Output;
use crate::picture::{self, BOLD, counted, paint, paint_outcome};
use crate::source;

/// Explain one board: the verdict, the best move, the main line and all moves ranked
///
/// Moves are rated for the player who makes them, and plies count that move.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame analyze '.***/#*.x/###./x...'
  lgame analyze --json board.txt")]
pub struct Analyze {
    /// A file, - for standard input (the default), or a board on one line
    input: Option<OsString>,
    /// List every move, not a summary
    #[arg(long)]
    all: bool,
    /// Print {board, outcome, plies, moves: [{move, after, next, outcome, plies}], line}
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    board: Board,
    outcome: Outcome,
    plies: Option<u16>,
    moves: Vec<ReportedMove>,
    line: Vec<Move>,
}

#[derive(Serialize)]
struct ReportedMove {
    r#move: Move,
    after: Board,
    next: Board,
    outcome: Outcome,
    plies: Option<u16>,
}

impl Analyze {
    pub fn run(self, table: &Table) -> Result<(), Failure> {
        let board = source::board(self.input.as_deref(), table.rules())?;
        let analysis = table.analyze(board)?;
        if self.json {
            return Output::json(&report(board, &analysis));
        }
        Output::styled(|out| Ok(self.explain(out, board, &analysis)?))
    }

    fn explain(&self, mut out: &Output, board: Board, analysis: &Analysis) -> io::Result<()> {
        let Analysis { entry, moves, line, .. } = analysis;
        picture::draw(out, &[board])?;
        writeln!(out, "\n{}", paint_outcome(entry.outcome(), verdict(*entry)))?;
        let Some(best) = moves.first() else { return Ok(()) };

        let heading = match entry.outcome() {
            Outcome::Win => "Best move, the fastest win:",
            Outcome::Draw => "Best move, holding the draw:",
            Outcome::Loss => "Best move, the longest resistance:",
        };
        writeln!(out, "\n{} {}\n", paint(BOLD, heading), best.mv())?;
        picture::draw(out, &[board, best.next().swapped()])?;
        if !line.is_empty() {
            writeln!(out, "\n{}", paint(BOLD, "Main line:"))?;
            write_line(out, line)?;
        }

        let heading = counted(moves.len(), "move, rated for #:", "moves, rated for #:");
        writeln!(out, "\n{}", paint(BOLD, heading))?;
        if self.all {
            moves.iter().try_for_each(|&rated| writeln!(out, "  {}", picture::rated(rated)))
        } else {
            picture::summarize(out, moves)?;
            writeln!(out, "  (--all lists every move)")
        }
    }
}

fn verdict(entry: Entry) -> String {
    let plies = |plies: u16| counted(plies, "ply", "plies");
    match (entry.outcome(), entry.plies()) {
        (Outcome::Win, Some(0)) => "# cannot move, and so has won.".to_owned(),
        (Outcome::Win, Some(count)) => format!("# to move wins in {}.", plies(count)),
        (_, Some(0)) => "# cannot move, and so has lost.".to_owned(),
        (_, Some(count)) => format!("# to move loses in {} against best play.", plies(count)),
        (_, None) => "# to move: a draw. Neither player can force a win.".to_owned(),
    }
}

/// Each player keeps one symbol all through the line.
fn write_line(mut out: &Output, line: &[RatedMove]) -> io::Result<()> {
    let player = |ply: usize| ['#', '*'][ply % 2];
    for (ply, rated) in line.iter().enumerate() {
        let after = if ply % 2 == 0 { rated.next().swapped() } else { rated.next() };
        writeln!(out, "  {:>2}. {} {:<14}  {after}", ply + 1, player(ply), rated.mv())?;
    }
    writeln!(out, "      {} cannot move.", player(line.len()))
}

fn report(board: Board, analysis: &Analysis) -> Report {
    let moves = analysis.moves.iter().map(|rated| ReportedMove {
        r#move: rated.mv(),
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
        line: analysis.line.iter().map(|rated| rated.mv()).collect(),
    }
}
