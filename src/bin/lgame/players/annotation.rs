//! Writes a game between two players as a record, with comments on how it was decided.

use lgame::analysis::{Comments, Game, Turn};
use lgame::notation::{Notation, Written};
use lgame::{Board, Outcome};
use serde::Serialize;

use crate::escaped::Escaped;
use crate::sides::player_after;

/// Keeps a comment well within the 4 KiB of a record's line.
const MAX_COMMENT_CHARS: usize = 900;

/// The move that turned a draw or a win into the loss.
#[derive(Serialize)]
pub struct LosingMove {
    pub ply: usize,
    pub board: Board,
    pub played: Written,
    pub effect: String,
    pub better: Written,
    #[serde(skip)]
    pub turn: Turn,
}

impl LosingMove {
    /// Finds it in a game that was played to its end.
    pub fn of(game: &Game<'_>, notation: Notation) -> Option<LosingMove> {
        if game.board().move_count() > 0 {
            return None;
        }
        let turn = game.last_mistake().filter(|turn| turn.played.outcome() == Outcome::Loss)?;
        Some(LosingMove {
            ply: turn.ply,
            board: turn.board,
            played: notation.mv(turn.played.mv()),
            effect: format!("turns a {} into a {}", turn.best.outcome(), turn.played.value()),
            better: notation.mv(turn.best.mv()),
            turn,
        })
    }
}

/// A game's record, with comments that name the players, the losing move and the result.
/// The `notes` are further lines of comment at its end.
pub fn annotated_record(
    game: &Game<'_>,
    notation: Notation,
    names: [&str; 2],
    result: &str,
    notes: &[String],
) -> String {
    let line = |text: &str| -> String {
        Escaped(text).to_string().chars().take(MAX_COMMENT_CHARS).collect()
    };
    let (mut comments, plies) = (Comments::default(), game.moves().len());
    for (side, name) in names.into_iter().enumerate() {
        comments.below(0, &line(&format!("{} is {name}", player_after(side))));
    }
    if let Some(LosingMove { ply, effect, better, turn, .. }) = LosingMove::of(game, notation) {
        comments.beside(ply, &format!("the losing move: it {effect}"));
        comments.below(ply, &format!("better: {better} ({})", turn.best.value()));
    }
    comments.add_result(plies, &line(result));
    notes.iter().for_each(|note| comments.below(plies, &line(note)));
    comments.record(game, notation)
}
