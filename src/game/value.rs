//! The value of a position: who wins with perfect play, and in how many plies.

use core::cmp::{Ordering, Reverse};
use core::fmt;
use core::ops::Neg;

use super::rules::Rules;

/// How the game ends for one player when both play perfectly.
///
/// Better outcomes compare greater, and `-outcome` is the opponent's.
///
/// ```
/// use lgame::Outcome;
///
/// assert!(Outcome::Win > Outcome::Draw);
/// assert_eq!(-Outcome::Win, Outcome::Loss);
/// assert_eq!(Outcome::Draw.to_string(), "draw");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// The opponent can force a win.
    Loss,
    /// Neither player can force a win, so play goes on for ever.
    Draw,
    /// The player can force a win.
    Win,
}

impl Neg for Outcome {
    type Output = Outcome;

    fn neg(self) -> Outcome {
        match self {
            Outcome::Loss => Outcome::Win,
            Outcome::Draw => Outcome::Draw,
            Outcome::Win => Outcome::Loss,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Outcome::Loss => "loss",
            Outcome::Draw => "draw",
            Outcome::Win => "win",
        })
    }
}

/// An outcome with its distance in plies. A faster win is greater, and so is a slower loss.
///
/// `-value` is the same position's worth to the opponent.
///
/// ```
/// use lgame::Value;
///
/// assert!(Value::Win(1) > Value::Win(3) && Value::Loss(4) > Value::Loss(2));
/// assert_eq!(-Value::Win(3), Value::Loss(3));
/// assert_eq!(Value::Loss(4).for_previous_mover().to_string(), "win in 5 plies");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(all(in_library, feature = "serde"), derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(all(in_library, feature = "serde"), serde(rename_all = "lowercase"))]
pub enum Value {
    /// The opponent can force a win in this many plies.
    Loss(u16),
    /// Neither player can force a win.
    Draw,
    /// The player can force a win in this many plies.
    Win(u16),
}

impl Value {
    /// The value of a game that ends after `plies`: whose turn it then is decides who wins.
    #[inline]
    pub(crate) const fn ending_in(plies: u16, misere: bool) -> Value {
        if plies.is_multiple_of(2) == misere { Value::Win(plies) } else { Value::Loss(plies) }
    }

    /// The number that tables hold: 0 for a draw, or else the plies plus 1.
    #[inline]
    pub(crate) fn code(self) -> u16 {
        self.plies().map_or(0, |plies| plies + 1)
    }

    #[inline]
    pub(crate) fn from_code(code: u16, rules: Rules) -> Value {
        code.checked_sub(1).map_or(Value::Draw, |plies| Value::ending_in(plies, rules.is_misere()))
    }

    /// The value of the move that leaves the opponent with `self`: negated, and a ply longer.
    #[must_use]
    #[inline]
    pub fn for_previous_mover(self) -> Value {
        match self {
            Value::Loss(plies) => Value::Win(plies.saturating_add(1)),
            Value::Draw => Value::Draw,
            Value::Win(plies) => Value::Loss(plies.saturating_add(1)),
        }
    }

    /// Win, draw or loss.
    #[inline]
    pub fn outcome(self) -> Outcome {
        match self {
            Value::Loss(_) => Outcome::Loss,
            Value::Draw => Outcome::Draw,
            Value::Win(_) => Outcome::Win,
        }
    }

    /// The turns of both players until the end, or `None` in a draw.
    #[inline]
    pub fn plies(self) -> Option<u16> {
        match self {
            Value::Loss(plies) | Value::Win(plies) => Some(plies),
            Value::Draw => None,
        }
    }
}

impl Neg for Value {
    type Output = Value;

    #[inline]
    fn neg(self) -> Value {
        match self {
            Value::Loss(plies) => Value::Win(plies),
            Value::Draw => Value::Draw,
            Value::Win(plies) => Value::Loss(plies),
        }
    }
}

impl Ord for Value {
    #[inline]
    fn cmp(&self, other: &Value) -> Ordering {
        match (self, other) {
            (Value::Win(a), Value::Win(b)) => Reverse(a).cmp(&Reverse(b)),
            (Value::Loss(a), Value::Loss(b)) => a.cmp(b),
            _ => self.outcome().cmp(&other.outcome()),
        }
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Value) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.plies() {
            None => write!(f, "{}", self.outcome()),
            Some(1) => write!(f, "{} in 1 ply", self.outcome()),
            Some(plies) => write!(f, "{} in {plies} plies", self.outcome()),
        }
    }
}

/// Ranks drawing moves by the share of the opponent's replies that lose.
///
/// The scale keeps any two fractions apart whose denominators are below 1,024.
pub(crate) fn trap_share(losing_replies: u32, replies: u32) -> u32 {
    (losing_replies << 20).checked_div(replies).unwrap_or(0)
}
