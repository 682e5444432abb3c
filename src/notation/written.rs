//! Lets a caller choose between the two notations for moves, and writes moves in either.

use core::fmt;

use super::characters::{characters, is_gap};
use super::course;
use crate::game::moves::{IllegalMove, Move};

/// A way to write moves. Both are always read.
///
/// ```
/// use lgame::notation::Notation;
///
/// let mv = "b1c1d1d2 d3-b3".parse()?;
/// assert_eq!(Notation::Course.mv(mv).to_string(), "4 4 N 4 2 2 2");
/// # Ok::<(), lgame::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// The names of squares, as a [`Move`] prints: `a2b2c2c3 a1-a3`.
    #[default]
    Squares,
    /// Course notation, for the 4×4 board only: `3 3 N 1 4 1 2`.
    Course,
}

impl Notation {
    /// The notation that a move was typed in, even if it is mistyped.
    pub fn of(typed: &str) -> Notation {
        match characters(typed).map(|character| character.meaning).find(|&meaning| !is_gap(meaning))
        {
            Some('0'..='9') => Notation::Course,
            _ => Notation::Squares,
        }
    }

    /// A move in this notation. One that leaves the 4×4 board is always written with squares.
    pub fn mv(self, mv: Move) -> Written {
        Written { mv, notation: self }
    }

    /// Why a move is illegal, with its squares named in this notation.
    pub fn illegal(self, error: IllegalMove) -> impl fmt::Display {
        IllegalMoveText(error, self)
    }
}

/// A move that prints, and serializes, in a chosen [`Notation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub(super) mv: Move,
    pub(super) notation: Notation,
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.notation == Notation::Course
            && let Some((text, length)) = course::text(self.mv)
        {
            return f.pad(str::from_utf8(&text[..length]).map_err(|_| fmt::Error)?);
        }
        self.mv.fmt(f)
    }
}

struct IllegalMoveText(IllegalMove, Notation);

impl fmt::Display for IllegalMoveText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.1 {
            Notation::Squares => self.0.fmt(f),
            Notation::Course => self.0.describe(f, course::Coordinates),
        }
    }
}
