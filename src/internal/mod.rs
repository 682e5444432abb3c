//! What the two binaries need from the library beyond its public API.
//!
//! Nothing here is promised to other programs: any release may change it.

mod exports;
mod games;
#[cfg(any(feature = "cli", feature = "gen"))]
pub mod progress;
mod tables;
mod text;

#[allow(unused_imports, reason = "without its features, a module here is empty")]
pub use self::{exports::*, games::*, tables::*, text::*};
