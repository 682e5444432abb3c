//! Writes a table as a file for another language or tool: source code, a web page, CSV or JSON.
//!
//! ```
//! use lgame::{Table, export::Format};
//!
//! let mut csv = Vec::new();
//! Table::classic().export(Format::Csv, &mut csv)?;
//! assert!(csv.starts_with(b"index,board,outcome,plies,move,after\n"));
//! # Ok::<(), std::io::Error>(())
//! ```

// A new format needs a variant of `Format`, a writer that `ExportJob::write` calls, and a name in
// src/bin/lgame/commands/export.rs.
pub(crate) mod job;
mod listing;
mod page;
mod puzzles;
mod sources;

/// A kind of file to export.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A header for C99 and C++.
    C,
    /// A Python module.
    Python,
    /// A JavaScript module, for Node and browsers.
    JavaScript,
    /// A web page to play and study on.
    Html,
    /// The table file in format version 1.
    Binary,
    /// The header `index,board,outcome,plies,move,after`, then a line for each position. The table
    /// may have up to two billion.
    Csv,
    /// An array of objects with the keys of [`Csv`](Format::Csv).
    Json,
    /// The table file in format version 2, `.lgt`.
    Lgt,
}
