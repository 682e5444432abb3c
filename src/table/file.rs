//! Loading and saving tables.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use super::Table;
use crate::output_file;
use crate::store::file::{self, FileError, v2};

impl Table {
    /// Reads a table file of any version from memory.
    ///
    /// The checksum catches accidents. For a file from a stranger, also call
    /// [`verify`](Table::verify).
    ///
    /// # Errors
    ///
    /// Says whether the file is of another kind, newer, cut short, too long or altered.
    pub fn from_bytes(bytes: &[u8]) -> Result<Table, FileError> {
        Table::read(bytes)
    }

    /// Reads a table file from disk.
    ///
    /// # Errors
    ///
    /// As for [`from_bytes`](Table::from_bytes), or the file cannot be read.
    pub fn load(path: impl AsRef<Path>) -> Result<Table, FileError> {
        Table::read(File::open(path).map_err(FileError::Io)?)
    }

    /// Reads a table file from a stream, to its end.
    ///
    /// # Errors
    ///
    /// As for [`load`](Table::load).
    pub fn read(source: impl Read) -> Result<Table, FileError> {
        file::read(source).map(Table::new)
    }

    /// Writes the table as an `.lgt` file, which `TableRef` can borrow.
    ///
    /// # Errors
    ///
    /// Those of `out`.
    pub fn write_lgt(&self, out: impl Write) -> io::Result<()> {
        v2::write(self.packed(), out)
    }

    /// Writes that file to disk, whole or not at all: a failure keeps the old file.
    ///
    /// # Errors
    ///
    /// Those of the file system.
    pub fn save_lgt(&self, path: impl AsRef<Path>) -> io::Result<()> {
        output_file::write(path.as_ref(), |out| self.write_lgt(out))
    }
}
