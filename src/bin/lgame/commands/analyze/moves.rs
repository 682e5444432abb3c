//! Plays the moves that follow a board on the command line. Each is one argument or several.

use lgame::analysis::Game;
use lgame::notation::Notation;
use lgame::{ErrorKind, Move, Rules};

use crate::failure::Failure;
use crate::sides::{as_seen, player_after};

/// An L and two neutral pieces, in course notation.
const MAX_WORDS: usize = 11;

pub fn play(game: &mut Game<'_>, mut words: &[String]) -> Result<(), Failure> {
    let rules = game.board().rules();
    while !words.is_empty() {
        // A move ends where the next one starts.
        let is_end = |&at: &usize| is_move(&words[..at], rules) && starts_move(&words[at..], rules);
        let is_whole = |&at: &usize| is_move(&words[at..=at], rules);
        let mut ends = 1..words.len();
        let end = ends.clone().take(MAX_WORDS).find(is_end).or_else(|| ends.find(is_whole));
        let (text, rest) = words.split_at(end.unwrap_or(words.len()));
        let (text, plies, board) = (text.join(" "), game.moves().len(), game.board());
        let name = format!("move {} ({text})", plies + 1);
        let mv = Move::parse(&text, rules).map_err(|error| {
            Failure::within(
                &name,
                game.best_move().map_or(error, |best| error.with_example(best.mv())),
            )
        })?;
        game.play(mv).map_err(|error| {
            let why = match board.move_count() {
                0 => "the game is over".to_owned(),
                _ => Notation::of(&text).illegal(error).to_string(),
            };
            let (player, board) = (player_after(plies), as_seen(plies, board));
            Failure::new(format_args!("{name} is illegal: {why}; {player} is to move on {board}"))
        })?;
        words = rest;
    }
    Ok(())
}

fn is_move(words: &[String], rules: Rules) -> bool {
    Move::parse(&words.join(" "), rules).is_ok()
}

/// Four squares in one word start a move even if they form no L.
fn starts_move(words: &[String], rules: Rules) -> bool {
    Move::parse(&words[0], rules).is_err_and(|error| matches!(error.kind(), ErrorKind::Move(_)))
        || (1..=words.len().min(MAX_WORDS)).any(|count| is_move(&words[..count], rules))
}
