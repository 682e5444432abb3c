//! Why a text is no board or move.

use core::fmt;

use super::symbols::{Named, Place, Symbol};
use crate::game::board::{Board, PositionError};
use crate::game::moves::IllegalMove;
use crate::game::position::Position;
use crate::game::rules::Rules;
use crate::game::subsets;

/// Why a text is no board or move.
///
/// It prints on one line: the place, the cause, and what was expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseError {
    fault: Fault,
    subject: Subject,
    rules: Rules,
}

/// What the text was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Grid,
    /// A grid that must be on one line.
    #[cfg_attr(not(feature = "std"), allow(dead_code, reason = "only streams have lines"))]
    Line,
    CourseBoard,
    Move,
    CourseMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    place: Option<Place>,
    cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Empty,
    Stray(char),
    /// This character stands where something else belongs.
    Misplaced(char, &'static str),
    /// The text ends where this belongs.
    Missing(&'static str),
    RowLength {
        row: u32,
        squares: u32,
    },
    SquareCount(u32),
    TooFewRows(u32),
    ExtraRow,
    SecondBoard,
    Pieces(PositionError),
    Move(IllegalMove),
    FootOffBoard,
    CourseNeeds4x4,
    #[cfg(feature = "std")]
    TooLong {
        subject: &'static str,
        kib: usize,
    },
}

impl Cause {
    pub(crate) fn at(self, place: Place) -> Fault {
        Fault { place: Some(place), cause: self }
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Fault {
        Fault { place: None, cause }
    }
}

/// Reads the next symbol with `read`, or reports that `wanted` is not there.
pub(crate) fn expect<T>(
    next: Option<Symbol>,
    wanted: &'static str,
    read: impl FnOnce(char) -> Option<T>,
) -> Result<T, Fault> {
    let symbol = next.ok_or(Cause::Missing(wanted))?;
    read(symbol.meaning).ok_or(Cause::Misplaced(symbol.written, wanted).at(symbol.place))
}

impl ParseError {
    pub(crate) fn new(fault: Fault, subject: Subject, rules: Rules) -> ParseError {
        ParseError { fault, subject, rules }
    }

    /// Whether the text holds more than one board.
    pub fn is_second_board(&self) -> bool {
        self.fault.cause == Cause::SecondBoard
    }

    /// Whether more lines could complete the board.
    #[cfg(feature = "std")]
    pub(crate) fn is_unfinished(&self) -> bool {
        matches!(self.fault.cause, Cause::Empty | Cause::TooFewRows(_) | Cause::Missing(_))
    }

    /// Places the error in a text that is this one line of a file.
    #[cfg(feature = "std")]
    pub(crate) fn on_line(mut self, line: u64) -> ParseError {
        let column = self.fault.place.map_or(1, |place| place.column);
        self.fault.place = Some(Place { line, column });
        if self.subject == Subject::Grid {
            self.subject = Subject::Line;
        }
        self
    }

    fn write_expectation(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.rules;
        match self.subject {
            Subject::CourseBoard if rules.is_4x4() => {
                f.write_str(
                    "course notation: the mover's L as x y D, each neutral piece as x y, ",
                )?;
                f.write_str("then the other L, such as 3 1 W")?;
                // The squares that the opening's Ls leave free.
                let free = [" 1 1", " 4 4", " 4 1", " 1 2", " 4 2", " 1 3", " 4 3", " 1 4"];
                free.iter()
                    .take(rules.neutrals().into())
                    .try_for_each(|square| f.write_str(square))?;
                f.write_str(" 2 4 E")
            }
            Subject::CourseMove if rules.is_4x4() => f.write_str(
                "course notation: the L as x y D, then x y x y if a neutral piece moves, \
                 such as 3 3 N 1 4 1 2",
            ),
            Subject::Grid | Subject::Line | Subject::CourseBoard => write!(
                f,
                "a {width}×{height} board, {height} rows of {width} squares{}, such as {} \
                 (# the L to move, * the other L, x a neutral piece, . a free square)",
                if self.subject == Subject::Line { " on one line" } else { "" },
                example(rules),
                width = rules.width(),
                height = rules.height(),
            ),
            Subject::Move | Subject::CourseMove => f.write_str(
                "the four squares of the L, then from-to if a neutral piece moves, \
                 such as a2b2c2c3 a1-a3",
            ),
        }
    }
}

fn example(rules: Rules) -> Board {
    let opening = Board::from(Position::OPENING);
    match rules.ell_pairs().next() {
        Some((mover, other)) if !rules.has_opening() => {
            let free = rules.squares() & !(mover.mask() | other.mask());
            Board {
                rules,
                mover,
                other,
                neutrals: subsets::unrank(0, rules.neutrals().into(), free),
            }
        }
        _ => opening,
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.fault.place {
            write!(f, "{place}: ")?;
        }
        write!(f, "{}; expected ", self.fault.cause)?;
        self.write_expectation(f)
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count: u32| if count == 1 { "" } else { "s" };
        match *self {
            Self::Empty => f.write_str("the input is empty"),
            Self::Stray(written) => write!(f, "found {}, which is no square", Named(written)),
            Self::Misplaced(written, wanted) => {
                write!(f, "found {} in place of {wanted}", Named(written))
            }
            Self::Missing(wanted) => write!(f, "the input ends before {wanted}"),
            Self::RowLength { row, squares } => {
                write!(f, "row {row} has {squares} square{}", plural(squares))
            }
            Self::SquareCount(squares) => write!(f, "the board has {squares} squares"),
            Self::TooFewRows(rows) => write!(f, "the board ends after {rows} row{}", plural(rows)),
            Self::SecondBoard => f.write_str("a second board follows the first"),
            Self::ExtraRow => f.write_str("the input goes on after the board's last row"),
            Self::Pieces(error) => error.fmt(f),
            Self::Move(error) => error.fmt(f),
            Self::FootOffBoard => f.write_str("the foot of this L points off the board"),
            Self::CourseNeeds4x4 => f.write_str("course notation is for the 4×4 board only"),
            #[cfg(feature = "std")]
            Self::TooLong { subject, kib } => write!(f, "the {subject} is longer than {kib} KiB"),
        }
    }
}

impl core::error::Error for ParseError {}
