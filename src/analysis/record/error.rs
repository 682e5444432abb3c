//! The errors of reading a game record, and their messages.

use std::{fmt, io};

use super::MAX_BYTES;
use crate::notation::Notation;
use crate::{Board, IllegalMove, ParseError, Rules, RulesError};

/// Why a [`Record`](super::Record) cannot be read or replayed. It prints on one line.
#[derive(Debug)]
pub struct RecordError {
    line: Option<u64>,
    cause: Box<Cause>,
}

#[derive(Debug)]
pub(super) enum Cause {
    Io(io::Error),
    Empty,
    TooLong,
    LongLine,
    Twice(&'static str),
    /// A header follows the move on this line.
    AfterMove(u64),
    Rules(RulesError),
    OtherRules {
        named: Rules,
        table: Rules,
    },
    /// A board or a move. It knows its own line.
    Text(ParseError),
    /// A line that is not even a mistyped move, such as a title.
    Words(ParseError),
    /// This player cannot make the move on this board.
    Illegal(IllegalMove, Notation, char, Board),
    /// In a game logged as boards, no move of this player leads to this line's board, and why.
    Unreachable(char, String),
    /// This player has no move.
    GameOver(char),
}

impl RecordError {
    /// The line at fault, from 1, if one is.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// Why a board or a move cannot be read, if that is the fault.
    pub fn parse_error(&self) -> Option<&ParseError> {
        if let Cause::Text(error) | Cause::Words(error) = &*self.cause { Some(error) } else { None }
    }
}

impl Cause {
    pub(super) fn on(self, line: u64) -> RecordError {
        RecordError { line: Some(line), cause: Box::new(self) }
    }
}

impl From<Cause> for RecordError {
    fn from(cause: Cause) -> RecordError {
        RecordError { line: None, cause: Box::new(cause) }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line.filter(|_| !matches!(*self.cause, Cause::Text(_))) {
            write!(f, "line {line}: ")?;
        }
        match &*self.cause {
            Cause::Io(error) => error.fmt(f),
            Cause::Text(error) => error.fmt(f),
            Cause::Words(_) => {
                f.write_str("this is no move and no board; if it is a comment, put ; before it")
            }
            Cause::Rules(error) => error.fmt(f),
            Cause::Empty => {
                f.write_str("the record is empty; expected one move a line, or one board a line")
            }
            Cause::TooLong => write!(f, "the record is longer than {} MiB", MAX_BYTES >> 20),
            Cause::LongLine => f.write_str("the line is longer than 4 KiB"),
            Cause::Twice(word) => write!(f, "a second `{word}:` line; a record holds one game"),
            Cause::AfterMove(line) => write!(
                f,
                "`rules:` and `board:` must come before the moves, but line {line} is taken for \
                 a move; a comment starts with ;"
            ),
            Cause::OtherRules { named, table } => {
                write!(
                    f,
                    "the game has the rules {}, but the table has {}",
                    named.name(),
                    table.name()
                )
            }
            Cause::Illegal(error, notation, player, board) => {
                let why = notation.illegal(*error);
                write!(f, "illegal move: {why}; {player} is to move on {board}")
            }
            Cause::Unreachable(player, why) => {
                let player = if *player == '#' { "first" } else { "second" };
                write!(f, "no legal move of the {player} player reaches this board: {why}")
            }
            Cause::GameOver(player) => {
                write!(f, "illegal move: the game is over, since {player} cannot move")
            }
        }
    }
}

impl std::error::Error for RecordError {}
