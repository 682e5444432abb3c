//! What the two binaries need from the library beyond its public API.
//!
//! Nothing here is promised to other programs: any release may change it.

mod exports;
mod games;
#[cfg(any(feature = "cli", feature = "gen"))]
pub mod progress;
mod tables;
mod text;

#[allow(unused_imports)]
pub use self::{exports::*, games::*, tables::*, text::*};
