//! A move and what it is worth.

use core::fmt;

use crate::game::legal_moves::LegalMoves;
use crate::{Board, Move, Outcome, Tablebase, Value};

/// A legal move and what it is worth to the player who makes it.
///
/// It prints as `a2b2c2c3 a1-a3 (win in 5 plies)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedMove {
    mv: Move,
    next: Board,
    value: Value,
}

impl RatedMove {
    #[inline]
    pub(crate) fn new(table: &(impl Tablebase + ?Sized), board: Board, legal: Move) -> RatedMove {
        let next = board.play_legal(legal);
        let left = table.probe_value(next).expect("the caller has checked the rules");
        RatedMove { mv: legal, next, value: left.for_previous_mover() }
    }

    /// The move itself.
    pub fn mv(self) -> Move {
        self.mv
    }

    /// The board after the move, with the opponent as its mover.
    pub fn next(self) -> Board {
        self.next
    }

    /// What the move is worth to the player who makes it.
    pub fn value(self) -> Value {
        self.value
    }

    /// The outcome for the player who makes the move.
    pub fn outcome(self) -> Outcome {
        self.value.outcome()
    }

    /// The plies to the end, this move included, or `None` in a draw.
    pub fn plies(self) -> Option<u16> {
        self.value.plies()
    }
}

impl fmt::Display for RatedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.mv, self.value)
    }
}

/// The iterator of [`Tablebase::rate_moves`].
#[derive(Clone)]
pub struct RatedMoves<'a> {
    table: &'a dyn Tablebase,
    moves: LegalMoves,
}

impl RatedMoves<'_> {
    #[inline]
    pub(super) fn new(table: &dyn Tablebase, board: Board) -> RatedMoves<'_> {
        RatedMoves { table, moves: LegalMoves::new(board, board.placements()) }
    }
}

impl Iterator for RatedMoves<'_> {
    type Item = RatedMove;

    #[inline(always)]
    fn next(&mut self) -> Option<RatedMove> {
        Some(RatedMove::new(self.table, self.moves.board, self.moves.next()?))
    }
}
