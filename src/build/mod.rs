//! What `build.rs` does: solve rule sets, and write them where the library can include them.
//! Only `build.rs` compiles this.

#[cfg(feature = "cli")]
mod built_in;
#[cfg(feature = "export")]
mod bundle;
pub(crate) mod checked;
#[cfg(feature = "export")]
mod checkout;
pub(crate) mod classic;
#[cfg(feature = "export")]
pub(crate) mod exports;

use crate::game::rules::Rules;
use crate::solver::{self, error::SolveError};
use crate::store::packed::PackedTable;
use crate::workers::OneThread;

/// The bytes that a build may take to solve one rule set. It is the same on every machine, so that
/// a build which works on one works on all.
const MEMORY_LIMIT: u64 = 4 << 30;

/// A file's name and its bytes.
#[cfg(feature = "export")]
type File = (String, Vec<u8>);

fn solve(rules: Rules) -> Result<PackedTable<Vec<u8>>, SolveError> {
    solver::solve_values(rules, MEMORY_LIMIT, &OneThread, &mut |_, _| {})
}
