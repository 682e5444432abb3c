//! One line of answers, as `batch` and the CSV and JSON exports print it.

use core::fmt;

use super::written::{Notation, Written};
use crate::game::board::Board;
use crate::game::entry::Entry;
use crate::game::value::Outcome;

/// A board with its answer. The fields are the columns, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct AnswerRow {
    /// The board that was asked about.
    pub board: Board,
    /// The outcome for the player to move.
    pub outcome: Outcome,
    /// The plies until the game ends. A draw has none.
    pub plies: Option<u16>,
    /// The best move, if there is a move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub mv: Option<Written>,
    /// The board after the move, with `#` still the player who made it.
    pub after: Option<Board>,
}

impl AnswerRow {
    /// The row for a board and its own entry.
    #[inline]
    pub fn new(board: Board, entry: Entry, notation: Notation) -> AnswerRow {
        let best = entry.best_move();
        AnswerRow {
            board,
            outcome: entry.outcome(),
            plies: entry.plies(),
            mv: best.map(|mv| notation.mv(mv)),
            after: best.map(|mv| board.play_legal(mv).swapped()),
        }
    }
}

/// The fields between tabs, with `-` for what is absent.
impl fmt::Display for AnswerRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn field(f: &mut fmt::Formatter<'_>, field: Option<impl fmt::Display>) -> fmt::Result {
            f.write_str("\t")?;
            match field {
                Some(field) => field.fmt(f),
                None => f.write_str("-"),
            }
        }
        self.board.fmt(f)?;
        field(f, Some(self.outcome))?;
        field(f, self.plies)?;
        field(f, self.mv)?;
        field(f, self.after)
    }
}
