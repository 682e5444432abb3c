//! Lists the legal moves of a board.
//!
//! A table's best move is the first that achieves its value, so the order never changes. For each
//! placement of the L come the move that leaves the neutral pieces alone, then those that shift one
//! piece, and under sudden death those that shift two. Squares are taken in reading order.

use super::board::Board;
use super::ell::Ells;
use super::moves::Move;
use super::square::{Mask, Pairs, pairs};

/// The state of nested loops, kept flat: nested iterators take several times as long.
#[derive(Clone)]
pub(crate) struct LegalMoves {
    pub(crate) board: Board,
    placements: Ells,
    /// The squares that are free once the L is down.
    free: Mask,
    /// The move so far, which lacks only the square that its last piece reaches.
    stem: Move,
    /// The squares that this piece has yet to go to.
    targets: Mask,
    /// The pieces that have yet to move alone.
    singles: Mask,
    /// Those that have yet to move together, and the squares that the first of two has yet to go to.
    doubles: Pairs,
    first_targets: Mask,
}

impl LegalMoves {
    #[inline]
    pub(crate) fn new(board: Board, placements: Ells) -> LegalMoves {
        let (stem, doubles) = (Move::of_ell(board.mover), pairs(0));
        let [free, targets, singles, first_targets] = [0; 4];
        LegalMoves { board, placements, free, stem, targets, singles, doubles, first_targets }
    }
}

impl Iterator for LegalMoves {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let Board { rules, neutrals, .. } = self.board;
        while self.targets == 0 {
            if self.singles != 0 {
                (self.stem.from, self.targets) = (take_first(&mut self.singles), self.free);
            } else if rules.is_sudden_death() && self.first_targets != 0 {
                self.stem.to = take_first(&mut self.first_targets);
                self.targets = self.first_targets;
            } else if rules.is_sudden_death()
                && let Some((a, b)) = self.doubles.next()
            {
                (self.stem.from, self.first_targets) = (a.mask() | b.mask(), self.free);
            } else {
                let ell = self.placements.next()?;
                (self.stem, self.free) = (Move::of_ell(ell), self.board.room() & !ell.mask());
                (self.singles, self.doubles) = (neutrals, pairs(neutrals));
                if !rules.is_neutral_forced() {
                    return Some(self.stem);
                }
            }
        }
        Some(Move { to: self.stem.to | take_first(&mut self.targets), ..self.stem })
    }
}

#[inline]
fn take_first(squares: &mut Mask) -> Mask {
    let all = *squares;
    *squares &= all.wrapping_sub(1);
    all ^ *squares
}
