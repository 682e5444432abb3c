//! `lgame review`: rates every move of a recorded game.

use std::ffi::OsString;
use std::io::{self, Write};

use lgame::Board;
use lgame::analysis::{Game, Turn};
use serde::Serialize;

use crate::board_argument::SymbolOptions;
use crate::escaped::Escaped;
use crate::failure::Failure;
use crate::output::Output;
use crate::picture::{NotationOption, counted};
use crate::progress;
use crate::saved_game::SavedGame;
use crate::sides::player_after;
use crate::table_choice::TableChoice;
use crate::turns::{self, ReportedTurn, is_slow_win};

/// Rate every move of a game, and show the mistakes
///
/// The game is a text with one move on each line, as `save` in `lgame play` writes it. It starts
/// from the opening, unless a line "board: BOARD" comes first. A line "rules: NAME" names other
/// rules.
///
/// The game may also be a log of its boards, on one line or several each. Each player then keeps
/// one symbol all game, and # moves first; for other symbols, name the first player's with --mover.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame review game.txt
  lgame review --json --mover R log.txt")]
pub struct Review {
    /// A game record, or - for standard input (the default)
    file: Option<OsString>,
    /// Print JSON: {board, moves: [{move, next, outcome, plies, best, mistake}]}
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
    moves: Vec<ReportedTurn>,
}

impl Review {
    pub fn run(self, choice: &TableChoice) -> Result<(), Failure> {
        let saved = SavedGame::open(self.file.as_deref(), choice)?;
        let (game, comments) = saved.replay(&self.symbols)?;
        let printer = self.notation.printer(game.board().rules())?;
        let turns: Vec<Turn> = progress::show("Reviewing", |_| game.review().collect());
        if !self.json {
            return Output::styled(|out| {
                turns::list(out, printer, &game, &turns)?;
                Ok(sum_up(out, &game, &turns, comments.result(turns.len()))?)
            });
        }
        Output::json(&Report { board: game.start(), moves: turns::reported(&turns, printer) })
    }
}

/// Says how the game stands, and counts each player's mistakes. `result` is how the record's
/// comments say that the game ended.
fn sum_up(
    mut out: &Output,
    game: &Game<'_>,
    turns: &[Turn],
    result: Option<&str>,
) -> io::Result<()> {
    let player = player_after(turns.len());
    match (game.best_move().map(|best| best.value()), result) {
        (Some(value), Some(result)) => writeln!(
            out,
            "The game ended: {}.\n{player} was to move, and had a {value}.",
            Escaped(result)
        ),
        (Some(value), None) => {
            writeln!(out, "The game is not over: {player} is to move, and has a {value}.")
        }
        (None, _) if game.board().rules().is_misere() => {
            writeln!(out, "{player} cannot move, and so has won.")
        }
        (None, _) => writeln!(out, "{player} cannot move, and so has lost."),
    }?;
    for player in ['#', '*'] {
        let own = || turns.iter().filter(|turn| player_after(turn.ply - 1) == player);
        let mistakes =
            counted(own().filter(|turn| turn.is_mistake()).count(), "mistake", "mistakes");
        writeln!(out, "{player} made {mistakes} in {}.", counted(own().count(), "move", "moves"))?;
        let slow = own().filter(|turn| is_slow_win(turn)).count();
        if slow > 0 {
            let slow = counted(slow, "winning move", "winning moves");
            writeln!(
                out,
                "{player} played {slow} that brought the end no nearer, and so may never finish."
            )?;
        }
    }
    Ok(())
}
