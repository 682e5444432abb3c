//! The moves of a game with their ratings, as text and as JSON.

use std::io::{self, Write};

use lgame::analysis::{Game, Turn};
use lgame::notation::Written;
use lgame::{Board, Outcome};
use serde::Serialize;

use crate::output::Output;
use crate::picture::{BOLD, Printer, paint};
use crate::sides::{as_seen, player_after};

#[derive(Serialize)]
pub struct ReportedTurn {
    r#move: Written,
    next: Board,
    outcome: Outcome,
    plies: Option<u16>,
    best: Written,
    mistake: bool,
}

pub fn reported(turns: &[Turn], printer: Printer) -> Vec<ReportedTurn> {
    let reported = |turn: &Turn| ReportedTurn {
        r#move: printer.mv(turn.played.mv()),
        next: turn.played.next(),
        outcome: turn.played.outcome(),
        plies: turn.played.plies(),
        best: printer.mv(turn.best.mv()),
        mistake: turn.is_mistake(),
    };
    turns.iter().map(reported).collect()
}

pub fn list(mut out: &Output, printer: Printer, game: &Game<'_>, turns: &[Turn]) -> io::Result<()> {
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

/// Whether a move keeps a win, but lets the opponent hold out at least as long as before it.
pub fn is_slow_win(turn: &Turn) -> bool {
    turn.played.outcome() == Outcome::Win && turn.played.value() < turn.best.value()
}
