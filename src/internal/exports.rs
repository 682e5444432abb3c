//! What `lgame export` needs beyond the public `Table::export`.

#[cfg(feature = "export")]
pub use crate::export::job::ExportJob;
