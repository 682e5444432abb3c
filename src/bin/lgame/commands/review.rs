//! `lgame review`

use std::ffi::OsString;
use std::io::{self, Write};

use lgame::analysis::{Game, Turn};
use lgame::notation::Written;
use lgame::{Board, Outcome};
use serde::Serialize;

use crate::failure::Failure;
use crate::output::Output;
use crate::picture::{BOLD, NotationOption, Printer, counted, paint};
use crate::progress;
use crate::saved_game::SavedGame;
use crate::source::SymbolOptions;
use crate::table_choice::TableChoice;

/// Rate every move of a game, and show where a win or a draw was given up
///
/// A game record has optional lines "rules: NAME" and "board: BOARD", then one move a line, in
/// either notation, numbered or not, with comments after ;. Without a board it starts from the
/// opening. `save` in `lgame play` writes one.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame review game.txt
  printf '1. c2c3c4d4\\n2. a1b1a2a3\\n' | lgame review --json")]
pub struct Review {
    /// A game record, or - for standard input (the default)
    file: Option<OsString>,
    /// Print {board, moves: [{move, next, outcome, plies, best, mistake}]}
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    notation: NotationOption,
    #[command(flatten)]
    symbols: SymbolOptions,
}

#[derive(Serialize)]
struct Report {
    board: Board,
    moves: Vec<ReportedMove>,
}

#[derive(Serialize)]
struct ReportedMove {
    r#move: Written,
    next: Board,
    outcome: Outcome,
    plies: Option<u16>,
    best: Written,
    mistake: bool,
}

impl Review {
    pub fn run(self, choice: &TableChoice) -> Result<(), Failure> {
        let saved = SavedGame::open(self.file.as_deref(), choice)?;
        let game = saved.replay(&self.symbols)?;
        let printer = self.notation.printer(game.board().rules())?;
        let turns: Vec<Turn> = progress::show("Reviewing", |_| game.review().collect());
        if !self.json {
            return Output::styled(|out| Ok(describe(out, printer, &game, &turns)?));
        }
        let moves = turns.iter().map(|turn| ReportedMove {
            r#move: printer.mv(turn.played.mv()),
            next: turn.played.next(),
            outcome: turn.played.outcome(),
            plies: turn.played.plies(),
            best: printer.mv(turn.best.mv()),
            mistake: turn.is_mistake(),
        });
        Output::json(&Report { board: game.start(), moves: moves.collect() })
    }
}

fn describe(mut out: &Output, printer: Printer, game: &Game<'_>, turns: &[Turn]) -> io::Result<()> {
    writeln!(out, "{}\n", paint(BOLD, game.board().rules()))?;
    printer.draw(out, &[game.start()])?;
    writeln!(out, "\n# moves first. Each move is rated for the player who made it.\n")?;
    for turn in turns {
        let player = Game::player(turn.ply - 1);
        write!(out, "{:>4}. {player} {}", turn.ply, printer.rated(turn.played))?;
        if turn.is_mistake() {
            writeln!(
                out,
                "  {}",
                paint(BOLD, format_args!("?? gave up a {}", turn.best.outcome()))
            )?;
            writeln!(out, "Better: {}\n", printer.rated(turn.best))?;
            let before = Game::as_seen(turn.ply - 1, turn.board);
            printer.draw(out, &[before, Game::as_seen(turn.ply, turn.best.next())])?;
        }
        writeln!(out)?;
    }

    if turns.last().is_some_and(|turn| !turn.is_mistake()) {
        writeln!(out)?;
    }
    let player = Game::player(turns.len());
    match game.best() {
        Some(best) => {
            writeln!(out, "The game is not over: {player} is to move, and has a {}.", best.value())
        }
        None if game.board().rules().is_misere() => {
            writeln!(out, "{player} cannot move, and so has won.")
        }
        None => writeln!(out, "{player} cannot move, and so has lost."),
    }?;
    for player in ['#', '*'] {
        let own = turns.iter().filter(|turn| Game::player(turn.ply - 1) == player);
        let mistakes =
            counted(own.clone().filter(|turn| turn.is_mistake()).count(), "mistake", "mistakes");
        writeln!(out, "{player} made {mistakes} in {}.", counted(own.count(), "move", "moves"))?;
    }
    Ok(())
}
