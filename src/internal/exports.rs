//! For writing exports.

#[cfg(feature = "export")]
pub use crate::export::job::ExportJob;
