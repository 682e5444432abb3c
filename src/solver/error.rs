//! Why a rule set could not be solved.

use std::fmt;

/// Why a rule set cannot be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// Solving needs more memory than its limit.
    TooLarge {
        /// How many positions the rule set has.
        positions: u64,
        /// The limit, in bytes.
        memory: u64,
    },
    /// The system refused memory before the limit was reached.
    OutOfMemory {
        /// How many positions the rule set has.
        positions: u64,
        /// The limit, in bytes.
        memory: u64,
    },
    /// A game lasts longer than the 65,534 plies that a table can hold.
    TooDeep,
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooLarge { positions, memory } => write!(
                f,
                "solving these {positions} positions needs more than the memory limit of {}",
                Bytes(memory)
            ),
            Self::OutOfMemory { positions, memory } => write!(
                f,
                "out of memory while solving {positions} positions: \
                 the system gave less than the limit of {} MiB",
                memory >> 20
            ),
            Self::TooDeep => {
                f.write_str("a game lasts longer than the 65534 plies a table can hold")
            }
        }
    }
}

impl std::error::Error for SolveError {}

/// Prints a size as `500 MiB` or `1.5 GiB`.
struct Bytes(u64);

impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (shift, unit) = match self.0 {
            0x4000_0000.. => (30, "GiB"),
            0x10_0000.. => (20, "MiB"),
            _ => (10, "KiB"),
        };
        let tenths = (10 * u128::from(self.0) + (1 << (shift - 1))) >> shift;
        match tenths % 10 {
            0 => write!(f, "{} {unit}", tenths / 10),
            tenth => write!(f, "{}.{tenth} {unit}", tenths / 10),
        }
    }
}
