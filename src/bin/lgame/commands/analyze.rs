//! `lgame analyze`: explains one board to a person, as text, JSON or a picture.

mod report;
mod svg;

use std::ffi::OsString;
use std::io::{self, Write};

use lgame::analysis::{Analysis, MoveGroup, RatedMove, as_seen, player_after};
use lgame::{Entry, Outcome, Table};

pub use self::report::Report;
use self::svg::Svg;
use crate::failure::Failure;
use crate::output::{Output, progress_unless_printing};
use crate::picture::{BOLD, NotationOption, Printer, counted, paint, paint_outcome};
use crate::progress;
use crate::source::SymbolOptions;

/// Explain a board: who wins, the best move, and what every move is worth
///
/// The player whose L is drawn with # is to move. A ply is one player's turn. Each move is rated
/// for the player who makes it, and its plies include that move.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame analyze \".***/#*.x/###./x...\"
  lgame analyze opening --rules sudden
  lgame analyze --json --notation course board.txt
  lgame analyze --svg board.txt > answer.svg
  lgame analyze --svg --board-only board.txt > puzzle.svg")]
pub struct Analyze {
    /// A board on one line, the word opening, a file, or - for standard input (the default)
    pub input: Option<OsString>,
    /// List every move, not a summary
    #[arg(long)]
    all: bool,
    /// Print {board, outcome, plies, moves: [{move, after, next, outcome, plies}], line}
    #[arg(long)]
    json: bool,
    /// Print an SVG picture of the board, with the best move on it
    #[arg(long, conflicts_with_all = ["all", "json"])]
    svg: bool,
    /// With --svg: leave out the best move and the verdict, to set a puzzle
    #[arg(long, requires = "svg")]
    board_only: bool,
    #[command(flatten)]
    symbols: SymbolOptions,
    #[command(flatten)]
    notation: NotationOption,
}

impl Analyze {
    pub fn run(self, table: &Table) -> Result<(), Failure> {
        let printer = self.notation.printer(table.rules())?;
        let board = self.symbols.board(self.input.as_deref(), table)?;
        if self.svg {
            let entry = (!self.board_only).then(|| table.probe(board)).transpose()?;
            let svg = Svg { board, entry, notation: printer.notation };
            return Output::plain(|mut out| Ok(write!(out, "{svg}")?));
        }
        let analysis = progress::show("Rating the moves", |_| table.analyze(board))?;
        let print = || {
            if self.json {
                Output::json(&Report::new(&analysis, printer.notation))
            } else {
                Output::styled(|out| Ok(self.explain(out, printer, &analysis)?))
            }
        };
        // A short list gets no progress, which would draw over a pager that holds it up.
        if board.move_count() > MoveGroup::MAX_KEPT {
            progress_unless_printing("Listing the moves", |_| print())
        } else {
            print()
        }
    }

    fn explain(&self, mut out: &Output, printer: Printer, analysis: &Analysis) -> io::Result<()> {
        let (board, entry, line) = (analysis.board, analysis.entry, analysis.main_line());
        printer.draw(out, &[board])?;
        writeln!(out, "\n{}", paint_outcome(entry.outcome(), verdict(entry)))?;
        let Some(best) = analysis.moves().next() else { return Ok(()) };

        let heading = match entry.outcome() {
            Outcome::Win => "Best move, the fastest win:",
            Outcome::Draw => "Best move, holding the draw:",
            Outcome::Loss => "Best move, the longest resistance:",
        };
        writeln!(out, "\n{} {}\n", paint(BOLD, heading), printer.mv(best.mv()))?;
        printer.draw(out, &[board, best.next().swapped()])?;
        if !line.is_empty() {
            writeln!(out, "\n{}", paint(BOLD, "Main line:"))?;
            write_line(out, printer, &line)?;
        }

        let heading = counted(board.move_count(), "move, rated for #:", "moves, rated for #:");
        writeln!(out, "\n{}", paint(BOLD, heading))?;
        if self.all {
            analysis.moves().try_for_each(|rated| writeln!(out, "  {}", printer.rated(rated)))
        } else {
            printer.summarize(out, &analysis.groups)?;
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

/// Each player keeps one symbol all through the line, so each board says whose turn it is.
fn write_line(mut out: &Output, printer: Printer, line: &[RatedMove]) -> io::Result<()> {
    for (ply, rated) in (1..).zip(line) {
        let (player, next) = (player_after(ply - 1), player_after(ply));
        let (mv, board) = (printer.column(rated.mv()), as_seen(ply, rated.next()));
        let turn = if ply == line.len() { "cannot move" } else { "to move" };
        writeln!(out, "  {ply:>2}. {player} {mv}  {board}  {next} {turn}")?;
    }
    writeln!(out, "  (to analyze a board with * to move, add --mover \"*\")")
}
