//! `lgame review`: rates every move of a recorded game.

use std::ffi::OsString;
use std::io::{self, Write};

use lgame::analysis::{Game, Turn, as_seen, player_after};
use lgame::notation::{Escaped, Written};
use lgame::{Board, Outcome};
use serde::Serialize;

use crate::failure::Failure;
use crate::output::Output;
use crate::picture::{BOLD, NotationOption, Printer, counted, paint};
use crate::progress;
use crate::saved_game::SavedGame;
use crate::source::SymbolOptions;
use crate::table_choice::TableChoice;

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
        let (game, comments) = saved.replay(&self.symbols)?;
        let printer = self.notation.printer(game.board().rules())?;
        let turns: Vec<Turn> = progress::show("Reviewing", |_| game.review().collect());
        if !self.json {
            return Output::styled(|out| {
                list_turns(out, printer, &game, &turns)?;
                Ok(sum_up(out, &game, &turns, comments.result(turns.len()))?)
            });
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

fn list_turns(
    mut out: &Output,
    printer: Printer,
    game: &Game<'_>,
    turns: &[Turn],
) -> io::Result<()> {
    writeln!(out, "{}\n", paint(BOLD, game.board().rules()))?;
    printer.draw(out, &[game.start()])?;
    writeln!(out, "\n# moves first. Each move is rated for the player who made it.\n")?;
    for turn in turns {
        let player = player_after(turn.ply - 1);
        write!(out, "{:>4}. {player} {}", turn.ply, printer.rated(turn.played))?;
        if turn.is_mistake() {
            let mark = format!("?? gave up a {}", turn.best.outcome());
            writeln!(out, "  {}", paint(BOLD, mark))?;
            writeln!(out, "Better: {}\n", printer.rated(turn.best))?;
            let before = as_seen(turn.ply - 1, turn.board);
            printer.draw(out, &[before, as_seen(turn.ply, turn.best.next())])?;
        } else if is_slow_win(turn) {
            let best = turn.best;
            write!(out, "  ?! no nearer the end; {} is a {}", printer.mv(best.mv()), best.value())?;
        }
        writeln!(out)?;
    }

    if turns.last().is_some_and(|turn| !turn.is_mistake()) {
        writeln!(out)?;
    }
    Ok(())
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

/// Whether a move keeps a win, but lets the opponent hold out at least as long as before it.
fn is_slow_win(turn: &Turn) -> bool {
    turn.played.outcome() == Outcome::Win && turn.played.value() < turn.best.value()
}
