//! What `build.rs` does: solve rule sets, and write them where the library can include them.
//! Only `build.rs` compiles this.

#[cfg(feature = "cli")]
mod built_in;
#[cfg(feature = "export")]
mod bundle;
pub(crate) mod classic;
#[cfg(feature = "export")]
pub(crate) mod exports;

/// The bytes that a build may take to solve one rule set. It is the same on every machine, so that
/// a build which works on one works on all.
const MEMORY_LIMIT: u64 = 4 << 30;
