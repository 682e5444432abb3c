//! A move, which is one whole turn, and the reasons why one can be illegal.

use core::fmt;

use super::ell::Ell;
use super::square::{Mask, Square, squares};

/// One turn: where the L goes, and which neutral pieces move, if any.
///
/// It prints as the L's four squares, then `from-to` for each neutral piece. It parses from that,
/// in any order and letter case, or from course notation.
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
    /// The squares that neutral pieces leave, and those that they reach. Each has at most two.
    pub(crate) from: Mask,
    pub(crate) to: Mask,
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
        let still = Move::of_ell(ell);
        neutral.map_or(Ok(still), |(from, to)| still.with_neutral(from, to))
    }

    /// This move, with one more neutral piece moved. Sudden death allows two.
    ///
    /// Which of two pieces goes where does not count:
    ///
    /// ```
    /// use lgame::{Move, Square};
    ///
    /// let [d3, a3] = [3, 0].map(|file| Square::new(file, 2).unwrap());
    /// let mv = "a2b2c2c3 a1-d1".parse::<Move>()?.with_neutral(d3, a3)?;
    /// assert_eq!(mv.to_string(), "a2b2c2c3 a1-a3 d3-d1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At most two pieces move, and their squares must all differ.
    pub fn with_neutral(self, from: Square, to: Square) -> Result<Move, IllegalMove> {
        let is_named = |square: &Square| square.mask() & (self.from | self.to) != 0;
        match [from, to].into_iter().find(is_named) {
            _ if from == to => Err(IllegalMove::NeutralStays(from)),
            _ if self.shifts_two() => Err(IllegalMove::TooManyNeutrals),
            Some(square) => Err(IllegalMove::SharedSquare(square)),
            None => Ok(self.and(from, to)),
        }
    }

    /// The squares of the L after the move, sorted by name.
    #[inline]
    pub fn ell(self) -> [Square; 4] {
        self.ell.squares()
    }

    /// Where a neutral piece moves from and to, if one does. Of two, it is the first.
    pub fn neutral(self) -> Option<(Square, Square)> {
        self.neutrals().next()
    }

    /// Where each neutral piece that moves goes from and to, sorted by name.
    #[inline]
    pub fn neutrals(self) -> impl Iterator<Item = (Square, Square)> {
        let by_name = |mask: Mask| {
            let mut squares = squares(mask);
            match [squares.next(), squares.next()] {
                [Some(a), Some(b)] if b.name() < a.name() => [Some(b), Some(a)],
                squares => squares,
            }
        };
        let (from, to) = (by_name(self.from), by_name(self.to));
        (0..2).map_while(move |piece| from[piece].zip(to[piece]))
    }

    /// The move that leaves the neutral pieces alone.
    #[inline]
    pub(crate) const fn of_ell(ell: Ell) -> Move {
        Move { ell, from: 0, to: 0 }
    }

    /// [`with_neutral`](Move::with_neutral), for squares that are known to be valid.
    #[inline]
    pub(crate) fn and(self, from: Square, to: Square) -> Move {
        Move { from: self.from | from.mask(), to: self.to | to.mask(), ..self }
    }

    /// The move that takes the neutral pieces from `before` to `after`, if at most two of them move.
    pub(crate) fn between(ell: Ell, before: Mask, after: Mask) -> Option<Move> {
        let (from, to) = (before & !after, after & !before);
        (from.count_ones() <= 2).then_some(Move { ell, from, to })
    }

    #[inline]
    pub(crate) fn shifts_two(self) -> bool {
        self.from & self.from.wrapping_sub(1) != 0
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut text, mut length) = (*b"........ ..-.. ..-..", 8);
        text[..8].copy_from_slice(self.ell().map(Square::name).as_flattened());
        for (from, to) in self.neutrals() {
            text[length + 1..length + 3].copy_from_slice(&from.name());
            text[length + 4..length + 6].copy_from_slice(&to.name());
            length += 6;
        }
        f.pad(str::from_utf8(&text[..length]).map_err(|_| fmt::Error)?)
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
    /// More neutral pieces move than the rules allow.
    TooManyNeutrals,
    /// The moves of two neutral pieces both name this square.
    SharedSquare(Square),
}

impl IllegalMove {
    /// Says why, with the squares named as a notation has them.
    pub(crate) fn describe<S: fmt::Display>(
        self,
        f: &mut fmt::Formatter<'_>,
        name: impl Fn(Square) -> S,
    ) -> fmt::Result {
        match self {
            Self::NotAnL => {
                f.write_str("the squares form no L (three in a line, one beside an end)")
            }
            Self::OffBoard(square) => write!(f, "{} is not on the board", name(square)),
            Self::SamePlace => f.write_str("the L must cover at least one new square"),
            Self::Blocked(square) => {
                write!(f, "the L cannot cover {}, which is taken", name(square))
            }
            Self::NoNeutral(square) => write!(f, "there is no neutral piece on {}", name(square)),
            Self::NeutralBlocked(square) => {
                write!(f, "the neutral piece cannot go to {}, which is taken", name(square))
            }
            Self::NeutralStays(square) => {
                write!(
                    f,
                    "the neutral piece must leave {}, or be left out of the move",
                    name(square)
                )
            }
            Self::NeutralMustMove => f.write_str("under these rules a neutral piece must move too"),
            Self::SharedSquare(square) => write!(
                f,
                "both neutral moves name {}; two pieces go to two squares that were free once the L was down",
                name(square)
            ),
            Self::TooManyNeutrals => {
                f.write_str("a turn moves at most one neutral piece, or two under sudden death")
            }
        }
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.describe(f, |square| square)
    }
}

impl core::error::Error for IllegalMove {}
