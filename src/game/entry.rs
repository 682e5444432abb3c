//! What a table says about one position: its value and its best move.

use core::fmt;

use super::ell::Ell;
use super::moves::Move;
use super::square::Square;
use super::value::{Outcome, Value};

/// What a table says about one position, for the player to move.
///
/// It prints as a verdict: `win in 5 plies`, `draw`.
// The fields below are unpacked only when asked for. A classic entry fits the low 32 bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Entry(pub(crate) u64);

// Where each field starts, after the L's code.
const FIRST_NEUTRAL: u32 = Ell::BITS;
const HAS_MOVE: u32 = FIRST_NEUTRAL + 12;
const OUTCOME: u32 = HAS_MOVE + 1;
const PLIES: u32 = OUTCOME + 2;
const SECOND_NEUTRAL: u32 = PLIES + 16;

impl Entry {
    /// Whether the player to move wins, draws or loses.
    #[inline]
    pub fn outcome(self) -> Outcome {
        match self.0 >> OUTCOME & 3 {
            0 => Outcome::Loss,
            1 => Outcome::Draw,
            _ => Outcome::Win,
        }
    }

    /// How many turns, of both players together, the game lasts under perfect play.
    ///
    /// It is 0 when the player cannot move, and `None` in a draw.
    #[inline]
    pub fn plies(self) -> Option<u16> {
        (self.outcome() != Outcome::Draw).then_some((self.0 >> PLIES) as u16)
    }

    /// The fastest win, the longest resistance, or a move that holds the draw.
    ///
    /// In the classic game, a drawing move leaves the opponent the largest share of losing
    /// replies. It is `None` when the player cannot move.
    #[inline]
    pub fn best_move(self) -> Option<Move> {
        let add_neutral = |mv: Move, start: u32| {
            let [from, to] = [start, start + 6].map(|at| Square::from_bit((self.0 >> at) as u32));
            if from == to { mv } else { mv.and(from, to) }
        };
        let still = Move::of_ell(Ell::from_code(self.0 as u32));
        let has_move = self.0 >> HAS_MOVE & 1 == 1;
        has_move.then(|| add_neutral(add_neutral(still, FIRST_NEUTRAL), SECOND_NEUTRAL))
    }

    pub(crate) fn new(value: Value, best: Option<Move>) -> Entry {
        let mut bits = (value.outcome() as u64) << OUTCOME;
        bits |= u64::from(value.plies().unwrap_or(0)) << PLIES;
        if let Some(mv) = best {
            bits |= u64::from(mv.ell.code()) | 1 << HAS_MOVE;
            for ((from, to), start) in mv.neutrals().zip([FIRST_NEUTRAL, SECOND_NEUTRAL]) {
                bits |= u64::from(from.bit() | to.bit() << 6) << start;
            }
        }
        Entry(bits)
    }

    /// The outcome and the plies, as one value that can be compared.
    #[inline]
    pub fn value(self) -> Value {
        match (self.outcome(), self.plies()) {
            (Outcome::Win, Some(plies)) => Value::Win(plies),
            (Outcome::Loss, Some(plies)) => Value::Loss(plies),
            _ => Value::Draw,
        }
    }

    #[inline]
    pub(crate) const fn from_bits(bits: u32) -> Entry {
        Entry(bits as u64)
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entry")
            .field("outcome", &self.outcome())
            .field("plies", &self.plies())
            .field("best_move", &self.best_move())
            .finish()
    }
}
