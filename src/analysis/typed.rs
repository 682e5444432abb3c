//! Reads the move that a person or a program wrote for a known board, and checks that it is legal.

use std::fmt;

use super::{Game, RatedMove};
use crate::notation::Notation;
use crate::notation::characters::meaning;
use crate::{Board, IllegalMove, Move, ParseError};

/// Why a text cannot be played.
#[derive(Clone, Copy, Debug)]
pub enum BadMove {
    /// It starts with a word that has no digit, as no move does.
    Words(ParseError),
    /// It looks like a move, but cannot be read.
    Unreadable(ParseError),
    /// It breaks a rule. The message names squares in the notation that was typed.
    Illegal(IllegalMove, Notation),
}

impl fmt::Display for BadMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            BadMove::Words(error) | BadMove::Unreadable(error) => error.fmt(f),
            BadMove::Illegal(error, notation) => notation.illegal(error).fmt(f),
        }
    }
}

/// A legal move to show as an example. It moves a neutral piece if one can move.
pub fn example_move(board: Board) -> Option<Move> {
    board.moves().take(2).last()
}

/// Reads a move in either notation, and plays it.
pub fn play_typed(game: &mut Game<'_>, text: &str) -> Result<RatedMove, BadMove> {
    let mv =
        game.board().parse_move(text).map_err(|error| match text.split_whitespace().next() {
            Some(word) if !word.contains(char::is_numeric) => BadMove::Words(error),
            _ => BadMove::Unreadable(error),
        })?;
    game.play(mv).map_err(|error| BadMove::Illegal(error, Notation::of(text)))
}

/// Whether a text has the symbol of an L, as a board does and a move does not.
pub(super) fn has_ells(text: &str) -> bool {
    text.chars().any(|written| matches!(meaning(written), '#' | '*'))
}

impl Board {
    /// The legal move that turns this board into `after`, where `#` still marks the player who has
    /// moved.
    ///
    /// # Errors
    ///
    /// Says why there is none, with squares named in this notation.
    pub fn move_to(self, after: Board, notation: Notation) -> Result<Move, String> {
        if after.mover == self.other {
            return Err("'#' must still mark the player who has just moved".to_owned());
        }
        if after.other != self.other {
            return Err("the opponent's L ('*') has moved".to_owned());
        }
        let most = self.rules().neutrals_per_turn();
        let mv = Move::between(after.mover, self.neutrals, after.neutrals);
        match mv.filter(|mv| mv.neutrals().count() <= most as usize) {
            Some(mv) => self.play(mv).map(|_| mv).map_err(|why| notation.illegal(why).to_string()),
            None if most == 1 => Err("more than one neutral piece has moved".to_owned()),
            None => Err("more than two neutral pieces have moved".to_owned()),
        }
    }

    /// Reads a move. The example in an error is legal on this board.
    pub(super) fn parse_move(self, text: &str) -> Result<Move, ParseError> {
        Move::parse(text, self.rules())
            .map_err(|error| example_move(self).map_or(error, |mv| error.with_example(mv)))
    }
}
