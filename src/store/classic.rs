//! The keys and the answers of the classic game's perfect-hash map.
//!
//! A key numbers a position's obstacles: the other L and the neutral pieces. All positions with
//! those obstacles share [two answers](super::placement_values). The first is the usual one. The
//! second is for the mover whose L already lies where the usual move goes.
//!
//! ```text
//!   an answer   bits 15..12   11..6       5             4..0
//!               value code    placement   which piece   the square that it goes to
//! ```

#![cfg_attr(in_library, allow(dead_code, reason = "only the build encodes"))]

use crate::game::classic_ells::{self, NEUTRAL_PAIRS};
use crate::game::entry::Entry;
use crate::game::moves::Move;
use crate::game::position::Position;
use crate::game::square::Square;
use crate::game::value::Value;

/// Every key is below this.
pub(crate) const KEYS: usize = classic_ells::COUNT * NEUTRAL_PAIRS;

/// The placement of a mover who is stuck.
const NO_MOVE: u16 = 63;
/// The square of a neutral piece that does not move.
const STAYS: u16 = 16;

/// By their codes. The branches of `Value::from_code` would be mispredicted in a search.
static VALUES: [Value; 16] = {
    let (mut values, mut plies) = ([Value::Draw; 16], 0);
    while plies < 15 {
        values[plies as usize + 1] = Value::ending_in(plies, false);
        plies += 1;
    }
    values
};

#[inline]
pub(crate) fn key(position: Position) -> u16 {
    let Position { other, neutrals, .. } = position;
    (classic_ells::number(other) * NEUTRAL_PAIRS + classic_ells::neutral_pair(neutrals)) as u16
}

/// `position` may be any that has the entry's obstacles.
pub(crate) fn encode(position: Position, entry: Entry) -> u16 {
    let code = entry.value().code() << 12;
    let Some(mv) = entry.best_move() else { return code | NO_MOVE << 6 };
    let placement = classic_ells::number(mv.ell) as u16;
    let neutral = mv.neutral().map_or(STAYS, |(from, to)| {
        u16::from(from == neutral_squares(position)[1]) << 5 | u16::from(to.classic_bit())
    });
    code | placement << 6 | neutral
}

#[inline]
pub(crate) fn entry(position: Position, [usual, special]: [u16; 2]) -> Entry {
    let answer = if is_excepted(position, usual) { special } else { usual };
    let (which, to) = (usize::from(answer >> 5 & 1), answer & 31);
    let best = classic_ells::ALL.get(placement(answer)).map(|&ell| match to {
        STAYS => Move::of_ell(ell),
        _ => Move::of_ell(ell).and(neutral_squares(position)[which], Square::classic(to as u8)),
    });
    Entry::new(VALUES[usize::from(answer >> 12)], best)
}

/// Both answers in one word: the usual one, with the other's code in place of its neutral move.
pub(crate) fn without_moves([usual, special]: [u16; 2]) -> u16 {
    usual & !63 | special >> 12
}

#[inline]
pub(crate) fn value(position: Position, without_moves: u16) -> Value {
    let (usual, special) = (without_moves >> 12, without_moves & 15);
    VALUES[usize::from(if is_excepted(position, without_moves) { special } else { usual })]
}

#[inline]
fn is_excepted(position: Position, usual: u16) -> bool {
    placement(usual) == classic_ells::number(position.mover)
}

#[inline]
fn placement(answer: u16) -> usize {
    usize::from(answer >> 6 & 63)
}

/// In reading order.
#[inline]
fn neutral_squares(position: Position) -> [Square; 2] {
    let bits = [position.neutrals.trailing_zeros(), (position.neutrals | 1).ilog2()];
    bits.map(|bit| Square::from_bit(32 + bit))
}
