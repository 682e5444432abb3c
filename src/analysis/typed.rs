//! Moves that a person or a program wrote for a known board.

use std::fmt;

use super::{Game, RatedMove};
use crate::notation::Notation;
use crate::{Board, IllegalMove, Move, ParseError};

/// Why a text is no move of a game. It speaks the notation that was typed.
#[doc(hidden)] // For the binaries, and no part of the stable API.
#[derive(Clone, Copy, Debug)]
pub enum BadMove {
    Unreadable(ParseError),
    Illegal(IllegalMove, Notation),
}

impl fmt::Display for BadMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            BadMove::Unreadable(error) => error.fmt(f),
            BadMove::Illegal(error, notation) => notation.illegal(error).fmt(f),
        }
    }
}

impl Board {
    /// A legal move that shows the form: it moves a neutral piece if one can move.
    #[doc(hidden)] // For the binaries, and no part of the stable API.
    pub fn example_move(self) -> Option<Move> {
        self.moves().take(2).last()
    }

    /// Reads a move. The example in an error is legal on this board.
    pub(super) fn parse_move(self, text: &str) -> Result<Move, ParseError> {
        Move::parse(text, self.rules())
            .map_err(|error| self.example_move().map_or(error, |mv| error.with_example(mv)))
    }
}

impl Game<'_> {
    /// Reads a move in either notation, and plays it.
    #[doc(hidden)] // For the binaries, and no part of the stable API.
    pub fn play_typed(&mut self, text: &str) -> Result<RatedMove, BadMove> {
        let mv = self.board().parse_move(text).map_err(BadMove::Unreadable)?;
        self.play(mv).map_err(|error| BadMove::Illegal(error, Notation::of(text)))
    }
}
