//! Why a text is no board or move.

use core::fmt;

use super::Notation;
#[cfg(feature = "std")]
use super::drawing::problem::{Names, Problem};
use super::expectation::Expectation;
use super::symbols::{Named, Place, Symbol};
use crate::game::board::PositionError;
use crate::game::moves::{IllegalMove, Move};
use crate::game::rules::Rules;

/// Why a text is no board or move.
///
/// It prints on one line: the place, the cause, and what was expected.
///
/// ```
/// use lgame::{Position, notation::ErrorKind};
///
/// let error = ".***\n#*o.\n###.\nx...".parse::<Position>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(2), Some(3)));
/// assert_eq!(error.kind(), ErrorKind::Character('o'));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseError {
    fault: Fault,
    expected: Expectation,
    pub(super) fitting_rules: Option<Rules>,
}

/// The kind of a [`ParseError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is blank.
    Empty,
    /// This character does not belong where it stands.
    Character(char),
    /// The text ends too early.
    Unfinished,
    /// The rows do not have the board's size, or the foot of an L points off the board.
    Size,
    /// A second board follows the first.
    SecondBoard,
    /// The pieces are no position.
    Pieces(PositionError),
    /// The move is legal on no board.
    Move(IllegalMove),
    /// The text is in course notation, and the board is not 4×4.
    CourseNeeds4x4,
    /// The text is past the limit on its length.
    TooLong,
    /// The board has symbols of its own, and that of the mover must be given.
    NeedsMover,
    /// The numbers tie, and the symbol of a neutral piece must be given.
    NeedsNeutral,
    /// The board has symbols of its own, and they make no position, or several.
    Symbols,
}

/// What the text was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Grid,
    /// A grid that must be on one line.
    #[cfg_attr(not(feature = "std"), allow(dead_code, reason = "only streams have lines"))]
    Line,
    /// A grid in symbols of its own.
    #[cfg_attr(not(feature = "std"), allow(dead_code, reason = "reading one allocates"))]
    Drawing,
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
    #[cfg(feature = "std")]
    EmptyField,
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
    #[cfg(feature = "std")]
    Symbols(Problem, Names),
}

impl Cause {
    pub(crate) fn at(self, place: Place) -> Fault {
        Fault { place: Some(place), cause: self }
    }

    fn kind(self) -> ErrorKind {
        match self {
            Self::Empty => ErrorKind::Empty,
            #[cfg(feature = "std")]
            Self::EmptyField => ErrorKind::Empty,
            Self::Stray(written) | Self::Misplaced(written, _) => ErrorKind::Character(written),
            Self::Missing(_) | Self::TooFewRows(_) => ErrorKind::Unfinished,
            Self::RowLength { .. } | Self::SquareCount(_) | Self::ExtraRow | Self::FootOffBoard => {
                ErrorKind::Size
            }
            Self::SecondBoard => ErrorKind::SecondBoard,
            Self::Pieces(error) => ErrorKind::Pieces(error),
            Self::Move(error) => ErrorKind::Move(error),
            Self::CourseNeeds4x4 => ErrorKind::CourseNeeds4x4,
            #[cfg(feature = "std")]
            Self::TooLong { .. } => ErrorKind::TooLong,
            #[cfg(feature = "std")]
            Self::Symbols(problem, _) => problem.kind(),
        }
    }
}

#[cfg(feature = "std")]
impl Fault {
    pub(super) fn is_unfinished(self) -> bool {
        self.cause.kind() == ErrorKind::Unfinished
    }

    /// Whether the text is a board, once its writer names a symbol.
    pub(super) fn is_question(self) -> bool {
        matches!(self.cause.kind(), ErrorKind::NeedsMover | ErrorKind::NeedsNeutral)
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
        ParseError {
            fault,
            expected: Expectation { subject, rules, example: None },
            fitting_rules: None,
        }
    }

    /// Whether the text holds more than one board.
    pub fn is_second_board(&self) -> bool {
        self.fault.cause == Cause::SecondBoard
    }

    /// What is wrong.
    pub fn kind(&self) -> ErrorKind {
        self.fault.cause.kind()
    }

    /// The line of the fault, from 1, unless it lies in no one place.
    pub fn line(&self) -> Option<u64> {
        self.fault.place.map(|place| place.line)
    }

    /// Its column, in characters from 1.
    pub fn column(&self) -> Option<u64> {
        self.fault.place.map(|place| place.column)
    }

    /// Other rules under which the text is a board. `Symbols` and the `input` module look for
    /// them, and [`Board::parse`](crate::Board::parse) does not.
    pub fn fitting_rules(&self) -> Option<Rules> {
        self.fitting_rules
    }

    /// Makes an error about a move show this one as its example, in the notation that was typed.
    #[must_use]
    pub fn with_example(mut self, example: Move) -> ParseError {
        self.expected.example = Some(example);
        self
    }

    /// Places the error in a line that has this text before the part that was read.
    #[cfg(feature = "std")]
    pub(crate) fn after(mut self, before: &str) -> ParseError {
        let column = before.chars().count() as u64 + self.column().unwrap_or(1);
        self.fault.place = Some(Place { line: 1, column });
        self
    }

    /// Places the error in a text that is this one line of a file.
    #[cfg(feature = "std")]
    pub(crate) fn on_line(mut self, line: u64) -> ParseError {
        let column = self.column().unwrap_or(1);
        self.fault.place = Some(Place { line, column });
        if self.expected.subject == Subject::Grid {
            self.expected.subject = Subject::Line;
        }
        self
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.fault.place {
            write!(f, "{place}: ")?;
        }
        match (self.fault.cause, self.expected.subject) {
            (Cause::Move(error), Subject::CourseMove) => Notation::Course.illegal(error).fmt(f),
            (cause, _) => cause.fmt(f),
        }?;
        match self.kind() {
            ErrorKind::NeedsMover | ErrorKind::NeedsNeutral => Ok(()),
            _ => write!(f, "; expected {}", self.expected),
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count: u32| if count == 1 { "" } else { "s" };
        match *self {
            Self::Empty => f.write_str("the input is empty"),
            #[cfg(feature = "std")]
            Self::EmptyField => f.write_str("the board's field is empty"),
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
            #[cfg(feature = "std")]
            Self::Symbols(problem, ref names) => problem.describe(f, names),
        }
    }
}

impl core::error::Error for ParseError {}
