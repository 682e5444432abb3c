//! What a table says about one position: its value and its best move.

use core::fmt;

use super::moves::Move;
use super::value::{Outcome, Value};

/// What a table says about one position, for the player to move.
///
/// It prints as a verdict: `win in 5 plies`, `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(all(in_library, feature = "serde"), derive(serde::Serialize, serde::Deserialize))]
pub struct Entry {
    value: Value,
    best_move: Option<Move>,
}

impl Entry {
    pub(crate) const fn new(value: Value, best_move: Option<Move>) -> Entry {
        Entry { value, best_move }
    }

    /// The outcome and the plies, as one value that can be compared.
    pub fn value(self) -> Value {
        self.value
    }

    /// Whether the player to move wins, draws or loses.
    #[inline]
    pub fn outcome(self) -> Outcome {
        self.value.outcome()
    }

    /// How many turns, of both players together, the game lasts under perfect play.
    ///
    /// It is 0 when the player cannot move, and `None` in a draw.
    #[inline]
    pub fn plies(self) -> Option<u16> {
        self.value.plies()
    }

    /// The fastest win, the longest resistance, or a move that holds the draw.
    ///
    /// In the classic game, a drawing move leaves the opponent the largest share of losing
    /// replies. It is `None` when the player cannot move.
    pub fn best_move(self) -> Option<Move> {
        self.best_move
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}
