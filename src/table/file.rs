//! Loading and saving tables.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use super::Table;
use super::owned::Storage;
use crate::format::stream::{self, Contents};
use crate::format::v1::{self, Encoding};
use crate::format::{FileError, v2};
use crate::output_file;
use crate::pack::convert;
use crate::store::enumerate;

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
        Ok(match stream::read(source)? {
            Contents::Records(records) => Table(Storage::Records(records)),
            Contents::Packed(packed) => Table::of_packed(packed.held_as()),
        })
    }

    /// Writes the table file in format version 1, or in version 2 if its rules need that.
    /// [`write_lgt`](Table::write_lgt) gives far smaller files.
    ///
    /// # Errors
    ///
    /// Those of `out`.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        match &self.0 {
            _ if !enumerate::fits_version_1(self.rules()) => self.write_lgt(out),
            Storage::Records(records) => v1::write(&self.0, records.encoding, out),
            other => v1::write(other, Encoding::of(other), out),
        }
    }

    /// Writes the table file in format version 2, `.lgt`, which `TableRef` can borrow.
    ///
    /// # Errors
    ///
    /// Those of `out`, or the table is from a version 1 file whose entries were tampered with.
    pub fn write_lgt(&self, out: impl Write) -> io::Result<()> {
        match &self.0 {
            Storage::Packed(packed) => v2::write(packed, out),
            other => v2::write(&convert::to_packed(other)?, out),
        }
    }

    /// [`write`](Table::write)s to disk, whole or not at all: a failure keeps the old file.
    ///
    /// # Errors
    ///
    /// Those of the file system.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        output_file::write(path.as_ref(), |out| self.write(out))
    }

    /// The same for [`write_lgt`](Table::write_lgt).
    ///
    /// # Errors
    ///
    /// Those of `write_lgt`, and of the file system.
    pub fn save_lgt(&self, path: impl AsRef<Path>) -> io::Result<()> {
        output_file::write(path.as_ref(), |out| self.write_lgt(out))
    }
}
