//! Exporting a table for another language or tool.

use std::io::{self, Write};
use std::path::Path;

use super::Table;
use crate::export::Format;
use crate::export::job::ExportJob;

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
