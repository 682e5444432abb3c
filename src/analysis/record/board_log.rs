//! Reads a game that a program logged as its boards, one a line.
//!
//! In such a log each player keeps one symbol all game, and `#` moves first.

use super::error::{Cause, RecordError};
use super::{Step, read_board};
use crate::analysis::Game;
use crate::analysis::game::{as_seen, player_after};
use crate::analysis::typed::has_ells;
use crate::notation::characters::meaning;
use crate::notation::{ErrorKind, Notation, Symbols};
use crate::{Board, Move, Rules};

/// Whether a line is meant as a board, even a mistyped one, and not as a move.
pub(super) fn is_board(step: &Step, symbols: &Symbols, rules: Rules) -> bool {
    if Move::parse(&step.unnumbered, rules).is_ok() {
        return false;
    }
    let Err(error) = read(step, symbols, rules) else { return true };
    let needs_an_option = error.parse_error().is_some_and(|error| {
        matches!(error.kind(), ErrorKind::NeedsMover | ErrorKind::NeedsNeutral | ErrorKind::Symbols)
            || error.fitting_rules().is_some()
    });
    needs_an_option || has_ells(&step.text)
}

/// Reads a line's board. Digits at its start can be squares, or the line's number.
pub(super) fn read(step: &Step, symbols: &Symbols, rules: Rules) -> Result<Board, RecordError> {
    let reading = |text| read_board(step.line, text, symbols, rules);
    let unnumbered = without_number(&step.text);
    reading(&step.text).or_else(|error| match reading(&unnumbered) {
        Err(_) if step.unnumbered == step.text || unnumbered.trim().is_empty() => Err(error),
        unnumbered => unnumbered,
    })
}

/// A line with blanks in place of its first digits and the mark after them. Unlike a move's
/// number, it takes one mark at most, since a second `.` is a free square.
fn without_number(text: &str) -> String {
    let rest = text.trim_start().trim_start_matches(|c| meaning(c).is_ascii_digit());
    let has_number = rest.len() < text.trim_start().len();
    let unmarked = rest.strip_prefix(|c| has_number && ".):,".contains(meaning(c)));
    format!("{:>1$}", unmarked.unwrap_or(rest), text.chars().count())
}

/// Plays the move that leaves a line's board.
pub(super) fn play(game: &mut Game<'_>, step: &Step, symbols: &Symbols) -> Result<(), RecordError> {
    let (plies, before) = (game.moves().len(), game.board());
    let after = as_seen(plies, read(step, symbols, before.rules())?);
    let mv = match (after.mover != before.mover, after.other != before.other) {
        _ if after.mover == before.other => {
            Err("the players' symbols have changed places; each must keep its own".to_owned())
        }
        (false, true) if plies == 0 => {
            Err("the other L has moved; name the one that moves first with --mover".to_owned())
        }
        (false, true) => Err("the other L has moved again".to_owned()),
        (true, true) => Err("both Ls have moved; each line is the board after one ply".to_owned()),
        _ => before.move_to(after, Notation::Squares),
    };
    let mv = mv.map_err(|why| Cause::Unreachable(player_after(plies), why).on(step.line))?;
    game.play(mv).expect("move_to gives a legal move");
    Ok(())
}
