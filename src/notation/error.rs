//! The error for a text that is not a board or a move.

use core::fmt::{self, Display, Write};

use super::Notation;
use super::characters::{Character, Location, Named};
use super::expected::Expected;
use crate::game::board::PositionError;
use crate::game::moves::{IllegalMove, Move};
use crate::game::rules::Rules;

/// Why a text is not a board or a move.
///
/// It prints on one line: where the text goes wrong, why, and what was expected.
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
    kind: ErrorKind,
    location: Option<Location>,
    /// What is wrong, in words. A `{}` in it stands for `detail`.
    message: &'static str,
    /// In an error about a move, this is the example.
    detail: ShortText,
    expected: Expected,
    rules: Rules,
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
    /// The pieces do not make a position.
    Pieces(PositionError),
    /// The move would be illegal on any board.
    Move(IllegalMove),
    /// The text is in course notation, and the board is not 4×4.
    CourseNeeds4x4,
    /// The board is written in other symbols, and the mover's symbol must be given.
    NeedsMover,
    /// Neutral pieces and free squares are equally many, so the neutral symbol must be given.
    NeedsNeutral,
    /// The board is written in other symbols, and they make no position, or more than one.
    Symbols,
}

impl ParseError {
    /// What is wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The line where the text goes wrong, from 1. Some errors are about the text as a whole.
    pub fn line(&self) -> Option<u64> {
        self.location.map(|location| location.line)
    }

    /// The column in that line, in characters from 1.
    pub fn column(&self) -> Option<u64> {
        self.location.map(|location| location.column)
    }

    /// Other rules under which the text is a board. `Symbols` looks for them, and
    /// [`Board::parse`](crate::Board::parse) does not.
    pub fn fitting_rules(&self) -> Option<Rules> {
        self.fitting_rules
    }

    /// Makes an error about a move show this one as its example, in the notation that was typed.
    #[must_use]
    pub fn with_example(self, example: Move) -> ParseError {
        let Some(notation) = self.expected.move_notation(self.rules) else { return self };
        ParseError { detail: ShortText::EMPTY, ..self }.naming(notation.mv(example))
    }

    /// Whether the text is a board, once the user has named one of its symbols.
    pub fn needs_symbol(&self) -> bool {
        matches!(self.kind, ErrorKind::NeedsMover | ErrorKind::NeedsNeutral)
    }

    /// Locates the error in a file, where the text that was read starts at this line and column.
    #[must_use]
    pub fn starting_at(self, line: u64, column: u64) -> ParseError {
        self.at(match self.location {
            None => Location { line, column },
            Some(own) if own.line == 1 => Location { line, column: column + own.column - 1 },
            Some(own) => Location { line: line + own.line - 1, ..own },
        })
    }
}

/// How the readers build an error. The one that finds it gives the message and the location, and
/// the public function that was called adds what it was [`expecting`](ParseError::expecting).
impl ParseError {
    pub(super) fn new(kind: ErrorKind, message: &'static str) -> ParseError {
        ParseError {
            kind,
            location: None,
            message,
            detail: ShortText::EMPTY,
            expected: Expected::Board,
            rules: Rules::CLASSIC,
            fitting_rules: None,
        }
    }

    /// Fills in the `{}` of the message.
    pub(super) fn naming(mut self, detail: impl Display) -> ParseError {
        // This fails only when the text is full, and it then ends in an ellipsis.
        let _ = write!(self.detail, "{detail}");
        self
    }

    pub(super) fn at(self, location: impl Into<Option<Location>>) -> ParseError {
        ParseError { location: location.into(), ..self }
    }

    pub(super) fn expecting(self, expected: Expected, rules: Rules) -> ParseError {
        ParseError { expected, rules, ..self }
    }

    pub(super) fn empty() -> ParseError {
        ParseError::new(ErrorKind::Empty, "the input is empty")
    }

    pub(super) fn found(character: Character, in_place_of: &'static str) -> ParseError {
        ParseError::new(ErrorKind::Character(character.written), in_place_of).at(character.location)
    }

    pub(super) fn ends_before(wanted: &'static str) -> ParseError {
        ParseError::new(ErrorKind::Unfinished, wanted)
    }

    pub(super) fn row_length(row: u32, squares: u32) -> ParseError {
        let detail = format_args!("{row} has {squares} square{}", plural(squares));
        ParseError::new(ErrorKind::Size, "row {}").naming(detail)
    }

    pub(super) fn square_count(squares: u32) -> ParseError {
        ParseError::new(ErrorKind::Size, "the board has {} squares").naming(squares)
    }

    pub(super) fn too_few_rows(rows: u32) -> ParseError {
        let detail = format_args!("{rows} row{}", plural(rows));
        ParseError::new(ErrorKind::Unfinished, "the board ends after {}").naming(detail)
    }

    pub(super) fn extra_row() -> ParseError {
        ParseError::new(ErrorKind::Size, "the input goes on after the board's last row")
    }

    pub(super) fn second_board() -> ParseError {
        ParseError::new(ErrorKind::SecondBoard, "a second board follows the first")
    }

    pub(super) fn pieces(error: PositionError) -> ParseError {
        ParseError::new(ErrorKind::Pieces(error), "")
    }
}

/// Reads the next character with `read`, or reports that `wanted` is not there.
pub(super) fn expect<T>(
    next: Option<Character>,
    wanted: &'static str,
    read: impl FnOnce(char) -> Option<T>,
) -> Result<T, ParseError> {
    let character = next.ok_or_else(|| ParseError::ends_before(wanted))?;
    read(character.meaning).ok_or_else(|| ParseError::found(character, wanted))
}

fn plural(count: u32) -> &'static str {
    if count == 1 { "" } else { "s" }
}

impl Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(location) = self.location {
            write!(f, "{location}: ")?;
        }
        match self.kind {
            ErrorKind::Character(found) => {
                write!(f, "found {} in place of {}", Named(found), self.message)
            }
            ErrorKind::Pieces(error) => error.fmt(f),
            ErrorKind::Move(error) if self.expected == Expected::CourseMove => {
                Notation::Course.illegal(error).fmt(f)
            }
            ErrorKind::Move(error) => error.fmt(f),
            _ => match self.message.split_once("{}") {
                Some((start, end)) => write!(f, "{start}{}{end}", self.detail.as_str()),
                None if self.kind == ErrorKind::Unfinished => {
                    write!(f, "the input ends before {}", self.message)
                }
                None => f.write_str(self.message),
            },
        }?;
        if self.needs_symbol() {
            return Ok(());
        }
        f.write_str("; expected ")?;
        self.expected.describe(f, self.rules, self.detail.as_str())
    }
}

impl core::error::Error for ParseError {
    fn source(&self) -> Option<&(dyn core::error::Error + 'static)> {
        match &self.kind {
            ErrorKind::Pieces(error) => Some(error),
            ErrorKind::Move(error) => Some(error),
            _ => None,
        }
    }
}

/// A few words, stored in place: a [`ParseError`] is `Copy`, and works without an allocator.
/// The error must stay under 128 bytes, or clippy warns in every program that returns it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ShortText {
    bytes: [u8; 39],
    length: u8,
}

impl ShortText {
    const EMPTY: ShortText = ShortText { bytes: [0; 39], length: 0 };

    fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }
}

impl Write for ShortText {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|next| {
            let room = &mut self.bytes[self.length.into()..];
            let fits = next.len_utf8() + '…'.len_utf8() <= room.len();
            self.length += if fits { next } else { '…' }.encode_utf8(room).len() as u8;
            if fits { Ok(()) } else { Err(fmt::Error) }
        })
    }
}

impl fmt::Debug for ShortText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.as_str())
    }
}
