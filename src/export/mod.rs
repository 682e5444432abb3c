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

mod listing;
mod page;
mod puzzles;
mod sources;

use std::io::{self, ErrorKind, Write};
use std::slice;

use self::sources::Language;
use crate::notation::Notation;
use crate::store::file::v1;
use crate::{Rules, Table, Tablebase};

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
    /// The table file in format version 1, for the classic game only.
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
    /// Writes the table in a format. Give it a buffered writer. [`Export`] has more choices.
    ///
    /// # Errors
    ///
    /// Those of `out`, or [`ErrorKind::Unsupported`] if the format cannot hold this table.
    pub fn export(&self, format: Format, mut out: impl Write) -> io::Result<()> {
        let tables = slice::from_ref(self);
        Export { tables, format, notation: Notation::default(), progress: &|_, _| {} }
            .write(&mut out)
    }
}

/// An export, with all its choices.
pub struct Export<'a> {
    /// A page holds them all, and any other format holds the first.
    pub tables: &'a [Table],
    /// The kind of file to write.
    pub format: Format,
    /// How moves are written in CSV and JSON.
    pub notation: Notation,
    /// Is told how many positions of CSV or JSON have been written, and how many there are.
    pub progress: &'a dyn Fn(u64, u64),
}

impl Export<'_> {
    /// Writes the export.
    ///
    /// # Errors
    ///
    /// As for [`Table::export`].
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let table = self.tables.first().ok_or_else(|| unsupported("there is no table"))?;
        match self.format {
            Format::C => sources::write(Language::C, table.packed(), out),
            Format::Python => sources::write(Language::Python, table.packed(), out),
            Format::JavaScript => sources::write(Language::JavaScript, table.packed(), out),
            Format::Html => page::write(self.tables, out),
            Format::Binary if table.rules() == Rules::CLASSIC => v1::write(table.packed(), out),
            Format::Binary => Err(unsupported(&format!(
                "the format bin holds the classic game only, not {}",
                table.rules().name()
            ))),
            Format::Csv => self.list(table, false, out),
            Format::Json => self.list(table, true, out),
            Format::Lgt => table.write_lgt(out),
        }
    }
}

fn unsupported(why: &str) -> io::Error {
    io::Error::new(ErrorKind::Unsupported, why)
}
