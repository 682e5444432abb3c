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
mod sources;

use std::io::{self, Write};
use std::path::Path;

use self::job::ExportJob;
use crate::Table;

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

impl Table {
    /// Writes the table in a format. Give it a buffered writer.
    ///
    /// # Errors
    ///
    /// Those of `out`, or [`io::ErrorKind::Unsupported`] if the format cannot hold this table.
    pub fn export(&self, format: Format, mut out: impl Write) -> io::Result<()> {
        ExportJob::new(self, format).write(&mut out)
    }

    /// Exports to a file. If that fails, the old file is kept.
    ///
    /// # Errors
    ///
    /// As for [`export`](Table::export).
    pub fn export_to_file(&self, format: Format, path: impl AsRef<Path>) -> io::Result<()> {
        ExportJob::new(self, format).save(path.as_ref())
    }
}
