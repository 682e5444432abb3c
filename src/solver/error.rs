//! Why a rule set goes unsolved.

use std::collections::TryReserveError;
use std::{fmt, hint};

use crate::store::rows::MAX_ROWS;

/// Why a rule set cannot be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// It has more than a billion rows, and someone can be stuck.
    TooLarge {
        /// How many positions it has.
        positions: u64,
        /// The bytes that solving would take if every row were decided.
        memory: u64,
    },
    /// The system did not give the solver enough memory.
    OutOfMemory {
        /// How many positions the rule set has.
        positions: u64,
        /// The bytes that solving takes if every row is decided.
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
                "these rules have {positions} positions and could need {} GiB of memory; \
                 the limit is {MAX_ROWS} rows (one L and the neutral pieces, less symmetry), \
                 unless nobody can be stuck",
                memory.div_ceil(1 << 30)
            ),
            Self::OutOfMemory { positions, memory } => write!(
                f,
                "out of memory: these rules have {positions} positions and could need {} MiB",
                memory.div_ceil(1 << 20)
            ),
            Self::TooDeep => {
                f.write_str("a game lasts longer than the 65534 plies a table can hold")
            }
        }
    }
}

impl std::error::Error for SolveError {}

/// Why the solver gave up.
pub(super) enum Stop {
    TooLarge,
    OutOfMemory,
    TooDeep,
}

impl Stop {
    pub(super) fn explained(self, positions: u64, memory: u64) -> SolveError {
        match self {
            Stop::TooLarge => SolveError::TooLarge { positions, memory },
            Stop::OutOfMemory => SolveError::OutOfMemory { positions, memory },
            Stop::TooDeep => SolveError::TooDeep,
        }
    }
}

impl From<TryReserveError> for Stop {
    fn from(_: TryReserveError) -> Stop {
        Stop::OutOfMemory
    }
}

/// Follows each step that may take much memory. Large allocations report their failure, but small
/// ones abort, so there must be room left for those.
pub(super) fn leave_room<T>(step: Result<T, Stop>) -> Result<T, Stop> {
    let mut room = Vec::<u8>::new();
    room.try_reserve_exact(4 << 20)?;
    hint::black_box(room);
    step
}
