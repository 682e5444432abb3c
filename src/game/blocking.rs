//! Finds a move that leaves the opponent stuck, without trying every move.
//!
//! Once the mover's L is down, the opponent has some placements left. The neutral pieces that move
//! must land on all of them, so one piece needs a square that they all share.

use super::board::Board;
use super::ell::{Ell, Ells};
use super::moves::Move;
use super::square::{Mask, Square, pairs, squares};

/// The first of [`Board::moves_with`] this placement after which the opponent cannot move.
pub(crate) fn first_move(board: Board, placement: Ell) -> Option<Move> {
    let rules = board.rules;
    let room = rules.squares() & !(placement.mask() | board.neutrals);
    let opponent = Opponent { ell: board.other, free: room & !board.other.mask() };
    let still = Move::of_ell(placement);
    if !rules.is_neutral_forced() && opponent.placements(room).next().is_none() {
        return Some(still);
    }
    // Lifting a piece only gives the opponent more room. So most placements are dismissed here,
    // by asking whether an extra piece or two would be enough.
    if opponent.blocking_squares(room) != 0 {
        for from in squares(board.neutrals) {
            if let Some(to) = squares(opponent.blocking_squares(room | from.mask())).next() {
                return Some(still.and(from, to));
            }
        }
    }
    if !rules.is_sudden_death() || !opponent.is_blocked_by_two(room) {
        return None;
    }
    pairs(board.neutrals).find_map(|(a, b)| {
        let (c, d) = opponent.first_blocking_pair(room | a.mask() | b.mask())?;
        Some(still.and(a, c).and(b, d))
    })
}

/// The L to be blocked. In its methods, `room` is the squares that it may cover.
struct Opponent {
    ell: Ell,
    /// Where a neutral piece may land.
    free: Mask,
}

impl Opponent {
    fn placements(&self, room: Mask) -> impl Iterator<Item = Ell> {
        Ells::except(Some(self.ell), room)
    }

    /// The free squares on which one more piece blocks every placement.
    fn blocking_squares(&self, room: Mask) -> Mask {
        let mut shared = self.free & room;
        for placement in self.placements(room) {
            shared &= placement.mask();
            if shared == 0 {
                break;
            }
        }
        shared
    }

    /// Whether two more pieces could be enough. One of them has to land on the first placement.
    fn is_blocked_by_two(&self, room: Mask) -> bool {
        self.placements(room).next().is_none_or(|first| {
            squares(first.mask() & self.free)
                .any(|square| self.blocking_squares(room & !square.mask()) != 0)
        })
    }

    /// The first two free squares, in reading order, that together block every placement.
    fn first_blocking_pair(&self, room: Mask) -> Option<(Square, Square)> {
        if !self.is_blocked_by_two(room) {
            return None;
        }
        squares(self.free).find_map(|first| {
            Some((first, squares(self.blocking_squares(room & !first.mask())).next()?))
        })
    }
}
