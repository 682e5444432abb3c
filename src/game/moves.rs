//! Moves, and what makes one illegal.

use core::fmt;

use super::ell::Ell;
use super::square::{Square, squares};

/// One turn: where the L goes, and which neutral piece moves, if any.
///
/// It prints as the L's four squares, then `from-to`. It parses from that, in any order and
/// letter case, or from course notation.
///
/// ```
/// let mv: lgame::Move = "C3 c2 b2 a2 a1-a3".parse()?;
/// assert_eq!(mv.to_string(), "a2b2c2c3 a1-a3");
/// assert_eq!(mv, "3 3 N 1 4 1 2".parse()?);
/// # Ok::<(), lgame::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) ell: Ell,
    pub(crate) neutral: Option<(Square, Square)>,
}

impl Move {
    /// The move that puts the L on `ell`, then takes a neutral piece from one square to another.
    ///
    /// # Errors
    ///
    /// The squares must form an L, and a neutral piece that moves must change its square.
    pub fn new(ell: [Square; 4], neutral: Option<(Square, Square)>) -> Result<Move, IllegalMove> {
        let mask = ell.iter().fold(0, |mask, square| mask | square.mask());
        let ell = Ell::from_mask(mask).ok_or(IllegalMove::NotAnL)?;
        match neutral {
            Some((from, to)) if from == to => Err(IllegalMove::NeutralStays(from)),
            _ => Ok(Move { ell, neutral }),
        }
    }

    /// The squares of the L after the move, sorted by name.
    pub fn ell(self) -> [Square; 4] {
        let mut ell = [Square::at(0, 0); 4];
        for (slot, square) in ell.iter_mut().zip(squares(self.ell.mask())) {
            *slot = square;
        }
        ell.sort_unstable_by_key(|square| (square.file(), square.rank()));
        ell
    }

    /// Where a neutral piece moves from and to, if one does.
    pub fn neutral(self) -> Option<(Square, Square)> {
        self.neutral
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = *b"........ ..-..";
        text[..8].copy_from_slice(self.ell().map(Square::name).as_flattened());
        if let Some((from, to)) = self.neutral {
            text[9..11].copy_from_slice(&from.name());
            text[12..].copy_from_slice(&to.name());
        }
        let text = if self.neutral.is_some() { &text[..] } else { &text[..8] };
        f.pad(str::from_utf8(text).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move({self})")
    }
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The four squares form no L.
    NotAnL,
    /// The move names this square, which the board does not have.
    OffBoard(Square),
    /// The L is put back where it was.
    SamePlace,
    /// The L would cover the piece on this square.
    Blocked(Square),
    /// There is no neutral piece on this square.
    NoNeutral(Square),
    /// The neutral piece would land on this taken square.
    NeutralBlocked(Square),
    /// The neutral piece goes from this square to the same one.
    NeutralStays(Square),
    /// The rules demand that a neutral piece moves, and none does.
    NeutralMustMove,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAnL => {
                f.write_str("the squares form no L (three in a line, one beside an end)")
            }
            Self::OffBoard(square) => write!(f, "{square} is not on the board"),
            Self::SamePlace => f.write_str("the L must cover at least one new square"),
            Self::Blocked(square) => write!(f, "the L cannot cover {square}, which is taken"),
            Self::NoNeutral(square) => write!(f, "there is no neutral piece on {square}"),
            Self::NeutralBlocked(square) => {
                write!(f, "the neutral piece cannot go to {square}, which is taken")
            }
            Self::NeutralStays(square) => {
                write!(f, "the neutral piece must leave {square}, or be left out of the move")
            }
            Self::NeutralMustMove => f.write_str("under these rules a neutral piece must move too"),
        }
    }
}

impl core::error::Error for IllegalMove {}
