//! The steps of `build.rs` beyond the core's table. Only `build.rs` compiles this.

#[cfg(feature = "built-in")]
mod built_in;
#[cfg(feature = "export")]
mod bundle;
#[cfg(feature = "export")]
mod checkout;
#[cfg(feature = "export")]
pub(crate) mod exports;

use crate::game::rules::Rules;
use crate::solver::{self, error::SolveError};
use crate::store::rows::Rows;
use crate::workers::OneThread;

/// A file's name and its bytes.
#[cfg(feature = "export")]
type File = (String, Vec<u8>);

pub(crate) fn solve(rules: Rules) -> Result<Rows<Vec<u8>>, SolveError> {
    solver::solve(rules, &OneThread, &mut |_, _| {})
}
