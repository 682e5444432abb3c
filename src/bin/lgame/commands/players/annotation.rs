//! Writes a game between two players as a record, with comments on how it was decided.

use lgame::Outcome;
use lgame::analysis::{Comments, player_after};
use lgame::analysis::{Game, Turn};
use lgame::notation::Escaped;
use lgame::notation::Notation;

/// Keeps a comment well within the 4 KiB of a record's line.
const MAX_COMMENT_CHARS: usize = 900;

/// The move that turned a draw or a win into the loss, in a game that was played to its end.
pub fn losing_move(game: &Game<'_>) -> Option<Turn> {
    let is_over = game.board().move_count() == 0;
    let mistake = is_over.then(|| game.review().rfind(Turn::is_mistake)).flatten();
    mistake.filter(|turn| turn.played.outcome() == Outcome::Loss)
}

/// A game's record, with comments that name the players, the losing move and the result.
/// The `notes` are further lines of comment at its end.
pub fn annotated_record(
    game: &Game<'_>,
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
    if let Some(Turn { ply, played, best, .. }) = losing_move(game) {
        let (had, left) = (best.outcome(), played.value());
        comments.beside(ply, &format!("the losing move: it turns a {had} into a {left}"));
        comments.below(ply, &format!("better: {best}"));
    }
    comments.add_result(plies, &line(result));
    notes.iter().for_each(|note| comments.below(plies, &line(note)));
    comments.record(game, Notation::Squares)
}
