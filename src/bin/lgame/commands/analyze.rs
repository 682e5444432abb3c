//! `lgame analyze`

mod report;

use std::ffi::OsString;
use std::io::{self, Write};

use lgame::analysis::{Analysis, RatedMove};
use lgame::internal::Svg;
use lgame::{Board, Entry, Outcome, Table};

pub use self::report::Report;
use crate::failure::Failure;
use crate::output::Output;
use crate::picture::{BOLD, NotationOption, Printer, counted, paint, paint_outcome};
use crate::progress;
use crate::source::SymbolOptions;

/// Explain one board: the verdict, the best move, the main line and all moves ranked
///
/// Moves are rated for the player who makes them, and plies count that move.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame analyze '.***/#*.x/###./x...'
  lgame analyze --json --notation course board.txt
  lgame analyze --svg board.txt > board.svg")]
pub struct Analyze {
    /// A file, - for standard input (the default), or a board on one line
    input: Option<OsString>,
    /// List every move, not a summary
    #[arg(long)]
    all: bool,
    /// Print {board, outcome, plies, moves: [{move, after, next, outcome, plies}], line}
    #[arg(long)]
    json: bool,
    /// Print an SVG picture of the board, with the best move on it
    #[arg(long, conflicts_with_all = ["all", "json"])]
    svg: bool,
    #[command(flatten)]
    symbols: SymbolOptions,
    #[command(flatten)]
    notation: NotationOption,
}

impl Analyze {
    pub fn run(self, table: &Table) -> Result<(), Failure> {
        let printer = self.notation.printer(table.rules())?;
        let board = self.symbols.board(self.input.as_deref(), table.rules())?;
        if self.svg {
            let svg = Svg { board, entry: Some(table.probe(board)?), notation: printer.notation };
            return Output::plain(|mut out| Ok(write!(out, "{svg}")?));
        }
        let analysis = progress::show("Rating the moves", |_| table.analyze(board))?;
        if self.json {
            return Output::json(&Report::new(board, &analysis, printer.notation));
        }
        Output::styled(|out| Ok(self.explain(out, printer, board, &analysis)?))
    }

    fn explain(
        &self,
        mut out: &Output,
        printer: Printer,
        board: Board,
        analysis: &Analysis,
    ) -> io::Result<()> {
        let Analysis { entry, moves, line, .. } = analysis;
        printer.draw(out, &[board])?;
        writeln!(out, "\n{}", paint_outcome(entry.outcome(), verdict(*entry)))?;
        let Some(best) = moves.first() else { return Ok(()) };

        let heading = match entry.outcome() {
            Outcome::Win => "Best move, the fastest win:",
            Outcome::Draw => "Best move, holding the draw:",
            Outcome::Loss => "Best move, the longest resistance:",
        };
        writeln!(out, "\n{} {}\n", paint(BOLD, heading), printer.mv(best.mv()))?;
        printer.draw(out, &[board, best.next().swapped()])?;
        if !line.is_empty() {
            writeln!(out, "\n{}", paint(BOLD, "Main line:"))?;
            write_line(out, printer, line)?;
        }

        let heading = counted(moves.len(), "move, rated for #:", "moves, rated for #:");
        writeln!(out, "\n{}", paint(BOLD, heading))?;
        if self.all {
            moves.iter().try_for_each(|&rated| writeln!(out, "  {}", printer.rated(rated)))
        } else {
            printer.summarize(out, moves)?;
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
fn write_line(mut out: &Output, printer: Printer, line: &[RatedMove]) -> io::Result<()> {
    let player = |ply: usize| ['#', '*'][ply % 2];
    for (ply, rated) in line.iter().enumerate() {
        let after = if ply % 2 == 0 { rated.next().swapped() } else { rated.next() };
        writeln!(out, "  {:>2}. {} {}  {after}", ply + 1, player(ply), printer.column(rated.mv()))?;
    }
    writeln!(out, "      {} cannot move.", player(line.len()))
}
