//! Loading and saving tables.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use super::Table;
use crate::store::file::{self, FileError};
use crate::store::layout::Layout;
use crate::store::records::{Encoding, Records, move_bytes};
use crate::{Rules, output_file};

impl Table {
    /// Reads a table file from memory.
    ///
    /// The checksum catches accidents. For a file from a stranger, also call
    /// [`verify`](Table::verify).
    ///
    /// # Errors
    ///
    /// Says whether the file is of another kind, newer, cut short, too long or altered.
    pub fn from_bytes(bytes: &[u8]) -> Result<Table, FileError> {
        file::read(bytes).map(|records| Table { records: Some(records) })
    }

    /// Reads a table file from disk.
    ///
    /// # Errors
    ///
    /// As for [`from_bytes`](Table::from_bytes), or the file cannot be read.
    pub fn load(path: impl AsRef<Path>) -> Result<Table, FileError> {
        let source = File::open(path).map_err(FileError::Io)?;
        file::read(source).map(|records| Table { records: Some(records) })
    }

    /// Writes the table file.
    ///
    /// # Errors
    ///
    /// Those of `out`.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        match &self.records {
            Some(records) => file::write(records, out),
            None => file::write(&self.embedded_records(), out),
        }
    }

    /// Writes the table file to disk, whole or not at all: a failure keeps the old file.
    ///
    /// # Errors
    ///
    /// Those of the file system.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        output_file::write(path.as_ref(), |out| self.write(out))
    }

    /// Finds out, before a long solve, whether [`save`](Table::save) could create this file.
    /// It changes nothing on disk.
    #[doc(hidden)] // For the binaries, and no part of the stable API.
    pub fn check_destination(path: impl AsRef<Path>) -> io::Result<()> {
        output_file::check(path.as_ref())
    }

    fn embedded_records(&self) -> Records {
        let layout = Layout::new(Rules::CLASSIC);
        let bytes = self.distinct_boards().map(|board| self.entry(board)).flat_map(|entry| {
            let [ell, neutral] = move_bytes(&layout, entry.best_move());
            [entry.plies().map_or(0, |plies| plies as u8 + 1), ell, neutral]
        });
        Records { bytes: bytes.collect(), layout, encoding: Encoding::WithMoves }
    }
}
