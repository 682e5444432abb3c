//! Finds the mistakes in a game, by comparing each move with the table's best one.

use super::{Game, RatedMove};
use crate::Board;

/// A move of a game, beside the best one in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Which move of the game it was, from 1.
    pub ply: usize,
    /// The board before it.
    pub board: Board,
    /// The move that was played.
    pub played: RatedMove,
    /// The table's best move. The one played may be as good.
    pub best: RatedMove,
}

impl Turn {
    /// Whether the move gave up a win or a draw. A slower win is no mistake.
    pub fn is_mistake(&self) -> bool {
        self.played.outcome() < self.best.outcome()
    }
}

/// A move that made its player's outcome worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// Which move of the game it was, from 1.
    pub ply: usize,
    /// The move that was played.
    pub played: RatedMove,
    /// The best move in its place.
    pub best: RatedMove,
}

impl Game<'_> {
    /// Every move so far, with the best one in its place.
    pub fn review(&self) -> impl DoubleEndedIterator<Item = Turn> {
        self.moves().iter().enumerate().map(|(before, &played)| {
            let board = self.board_after(before);
            Turn { ply: before + 1, board, played, best: self.table.best(board).unwrap_or(played) }
        })
    }

    /// The last move that changed the outcome: in a finished game, the one that threw it away.
    pub fn last_mistake(&self) -> Option<Mistake> {
        let Turn { ply, played, best, .. } = self.review().rfind(Turn::is_mistake)?;
        Some(Mistake { ply, played, best })
    }
}
