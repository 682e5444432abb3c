//! `lgame analyze`: explains one board to a person, as text, JSON or a picture.

mod moves;
mod report;
mod svg;

use std::ffi::OsString;
use std::io::{self, Write};

use lgame::analysis::{Analysis, Game, MoveGroup, RatedMove, Turn};
use lgame::{Entry, Outcome, Table, Tablebase};

pub use self::report::Report;
use self::svg::Svg;
use crate::board_argument::SymbolOptions;
use crate::failure::Failure;
use crate::output::{Output, progress_unless_printing};
use crate::picture::{BOLD, NotationOption, Printer, counted, paint, paint_outcome};
use crate::progress;
use crate::sides::{as_seen, player_after};
use crate::turns;

/// Explain a board: who wins, the best move, and what every move is worth
///
/// The player whose L is drawn with # is to move. A ply is one player's turn. Each move is rated
/// for the player who makes it, and its plies include that move.
///
/// Moves that follow the board are played and rated first. Each player keeps one symbol.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame analyze \".***/#*.x/###./x...\"
  lgame analyze opening c2c3c4d4 a4-a1
  lgame analyze opening --rules sudden
  lgame analyze --json --notation course board.txt
  lgame analyze --svg board.txt > answer.svg
  lgame analyze --svg --board-only board.txt > puzzle.svg")]
pub struct Analyze {
    /// A board on one line, the word opening, a file, or - for standard input (the default)
    input: Option<OsString>,
    /// Moves to play from that board, such as c2c3c4d4 a4-a1
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// List every move, not a summary
    #[arg(long)]
    all: bool,
    /// Print {board, outcome, plies, moves: [{move, after, next, outcome, plies}], line}, and
    /// after moves also played: [{move, next, outcome, plies, best, mistake}]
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
        let mut game = Game::from_board(table, self.symbols.board(self.input.as_deref(), table)?)?;
        moves::play(&mut game, &self.moves)?;
        let (board, played) = (game.board(), game.moves().len());
        if self.svg {
            let entry = (!self.board_only).then(|| table.probe(board)).transpose()?;
            let svg = Svg { board, played, entry, notation: printer.notation };
            return Output::plain(|mut out| Ok(write!(out, "{svg}")?));
        }
        let (turns, analysis): (Vec<Turn>, _) =
            progress::show("Rating the moves", |_| (game.review().collect(), game.analysis()));
        let print = || {
            if self.json {
                let played = turns::reported(&turns, printer);
                return Output::json(&Report::new(&analysis, played, printer.notation));
            }
            Output::styled(|out| {
                if played > 0 {
                    turns::list(out, printer, &game, &turns)?;
                }
                Ok(self.explain(out, printer, &analysis, played)?)
            })
        };
        // A short list gets no progress, which would draw over a pager that holds it up.
        if board.move_count() > MoveGroup::MAX_KEPT {
            progress_unless_printing("Listing the moves", |_| print())
        } else {
            print()
        }
    }

    /// `played` is the number of plies that have led to the board.
    fn explain(
        &self,
        mut out: &Output,
        printer: Printer,
        analysis: &Analysis,
        played: usize,
    ) -> io::Result<()> {
        let (board, entry, line) = (analysis.board, analysis.entry, analysis.main_line());
        let (seen, player) = (as_seen(played, board), player_after(played));
        printer.draw(out, &[seen])?;
        writeln!(out, "\n{}", paint_outcome(entry.outcome(), verdict(player, entry)))?;
        let Some(best) = analysis.moves().next() else { return Ok(()) };

        let heading = match entry.outcome() {
            Outcome::Win => "Best move, the fastest win:",
            Outcome::Draw => "Best move, holding the draw:",
            Outcome::Loss => "Best move, the longest resistance:",
        };
        writeln!(out, "\n{} {}\n", paint(BOLD, heading), printer.mv(best.mv()))?;
        printer.draw(out, &[seen, as_seen(played + 1, best.next())])?;
        if !line.is_empty() {
            writeln!(out, "\n{}", paint(BOLD, "Main line:"))?;
            write_line(out, printer, &line, played)?;
        }

        let heading =
            format!("{}, rated for {player}:", counted(board.move_count(), "move", "moves"));
        writeln!(out, "\n{}", paint(BOLD, heading))?;
        if self.all {
            analysis.moves().try_for_each(|rated| writeln!(out, "  {}", printer.rated(rated)))
        } else {
            printer.summarize(out, &analysis.groups)?;
            writeln!(out, "  (--all lists every move)")
        }
    }
}

fn verdict(player: char, entry: Entry) -> String {
    let plies = |plies: u16| counted(plies, "ply", "plies");
    match (entry.outcome(), entry.plies()) {
        (Outcome::Win, Some(0)) => format!("{player} cannot move, and so has won."),
        (Outcome::Win, Some(count)) => format!("{player} to move wins in {}.", plies(count)),
        (_, Some(0)) => format!("{player} cannot move, and so has lost."),
        (_, Some(count)) => {
            format!("{player} to move loses in {} against best play.", plies(count))
        }
        (_, None) => format!("{player} to move: a draw. Neither player can force a win."),
    }
}

/// Each player keeps one symbol all through the line, so each board says whose turn it is.
fn write_line(
    mut out: &Output,
    printer: Printer,
    line: &[RatedMove],
    played: usize,
) -> io::Result<()> {
    for (ply, rated) in (played + 1..).zip(line) {
        let (player, next) = (player_after(ply - 1), player_after(ply));
        let (mv, board) = (printer.column(rated.mv()), as_seen(ply, rated.next()));
        let turn = if ply == played + line.len() { "cannot move" } else { "to move" };
        writeln!(out, "  {ply:>2}. {player} {mv}  {board}  {next} {turn}")?;
    }
    writeln!(out, "  (to analyze a board with * to move, add --mover \"*\")")
}
