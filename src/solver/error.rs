//! Why a rule set goes unsolved.

use std::collections::TryReserveError;
use std::fmt;

use super::Stop;
use crate::store::layout::MAX_POSITIONS;

/// Why a rule set cannot be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// It has more than two billion positions.
    TooLarge {
        /// How many it has.
        positions: u64,
        /// The bytes that solving would take, at most.
        memory: u64,
    },
    /// The system did not give the solver enough memory.
    OutOfMemory {
        /// How many positions the rule set has.
        positions: u64,
        /// The bytes that solving takes, at most.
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
                "these rules have {positions} positions and would need {} GiB of memory; \
                 the limit is {MAX_POSITIONS} positions",
                memory.div_ceil(1 << 30)
            ),
            Self::OutOfMemory { positions, memory } => write!(
                f,
                "out of memory: these rules have {positions} positions and need up to {} MiB",
                memory.div_ceil(1 << 20)
            ),
            Self::TooDeep => {
                f.write_str("a game lasts longer than the 65534 plies a table can hold")
            }
        }
    }
}

impl std::error::Error for SolveError {}

impl From<TryReserveError> for Stop {
    fn from(_: TryReserveError) -> Stop {
        Stop::OutOfMemory
    }
}

/// Collects `count` items, with an error where `collect` would abort for lack of memory.
pub(super) fn try_collect<T>(count: usize, items: impl Iterator<Item = T>) -> Result<Vec<T>, Stop> {
    let mut collected = Vec::new();
    collected.try_reserve_exact(count)?;
    collected.extend(items);
    Ok(collected)
}
