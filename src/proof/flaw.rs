//! What `verify` reports about a table that is wrong.

use std::fmt;

use crate::{Board, Move, Value};

/// An entry that does not follow from the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub(super) board: Board,
    pub(super) stored: Value,
    pub(super) kind: FlawKind,
}

/// What is wrong with an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FlawKind {
    /// The rules and the position's successors give this value instead.
    Value(Value),
    /// This best move, or its absence, does not achieve the value.
    BestMove(Option<Move>),
    /// The embedded table's entry by index, or its value alone, differs.
    ByIndex,
    /// The table starts its games from this position, but they should start from the one given.
    Start(Board),
}

impl Flaw {
    /// The position whose entry it is.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The value that the table gives it.
    pub fn stored(&self) -> Value {
        self.stored
    }

    /// What is wrong with it.
    pub fn kind(&self) -> FlawKind {
        self.kind
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Flaw { board, stored, kind } = *self;
        match kind {
            FlawKind::Start(_) => write!(f, "wrong start: the table says {board}, but ")?,
            _ => write!(f, "wrong entry at {board}: the table says {stored}, but ")?,
        }
        match kind {
            FlawKind::Start(start) => write!(f, "games under these rules start from {start}"),
            FlawKind::Value(value) => write!(f, "the rules and its successors give {value}"),
            FlawKind::BestMove(Some(mv)) => write!(f, "its best move {mv} does not achieve that"),
            FlawKind::BestMove(None) => f.write_str("it has no best move"),
            FlawKind::ByIndex => f.write_str("its entry by index differs"),
        }
    }
}

impl std::error::Error for Flaw {}
