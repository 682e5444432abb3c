//! How solved positions are kept, in memory and in a file. `build.rs` compiles this too.

pub(crate) mod enumerate;
#[cfg(feature = "file")]
pub(crate) mod file;
pub(crate) mod layout;
pub(crate) mod records;
pub(crate) mod symmetry;
