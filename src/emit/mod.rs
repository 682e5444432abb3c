//! Tables as files for other languages and tools.

mod listing;
mod page;
mod sources;

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::slice;

use self::sources::Language;
use crate::notation::Notation;
use crate::{Table, output_file};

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
    /// A header, then `index,board,outcome,plies,move,after` for each of up to two billion positions.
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
    /// Those of `out`, or [`ErrorKind::Unsupported`] if the format cannot hold this table.
    pub fn export(&self, format: Format, out: impl Write) -> io::Result<()> {
        Job::new(self, format).write(out)
    }

    /// Exports to disk, whole or not at all: a failure keeps the old file.
    ///
    /// # Errors
    ///
    /// As for [`export`](Table::export).
    pub fn export_to_file(&self, format: Format, path: impl AsRef<Path>) -> io::Result<()> {
        Job::new(self, format).save(path.as_ref())
    }
}

/// An export, with the choices that only the command line has.
#[doc(hidden)] // For the binaries, and no part of the stable API.
pub struct Job<'a> {
    /// At least one. A page holds them all, and any other format the first.
    pub tables: &'a [Table],
    pub format: Format,
    /// Of the moves in CSV and JSON.
    pub notation: Notation,
    /// Is told how many rows are written, and of how many.
    pub progress: &'a dyn Fn(u64, u64),
}

impl<'a> Job<'a> {
    fn new(table: &'a Table, format: Format) -> Job<'a> {
        let tables = slice::from_ref(table);
        Job { tables, format, notation: Notation::default(), progress: &|_, _| {} }
    }

    pub fn write(&self, out: impl Write) -> io::Result<()> {
        match self.format {
            Format::C => self.write_source(Language::C, out),
            Format::Python => self.write_source(Language::Python, out),
            Format::JavaScript => self.write_source(Language::JavaScript, out),
            Format::Html => page::write(self.tables, out),
            Format::Binary => self.write_version_1(out),
            Format::Csv => listing::write_csv(self, out),
            Format::Json => listing::write_json(self, out),
            Format::Lgt => self.table().write_lgt(out),
        }
    }

    pub fn save(&self, path: &Path) -> io::Result<()> {
        output_file::write(path, |out| self.write(out))
    }

    fn table(&self) -> &'a Table {
        &self.tables[0]
    }

    fn write_source(&self, language: Language, out: impl Write) -> io::Result<()> {
        let mut lgt = Vec::new();
        self.table()
            .write_lgt(&mut lgt)
            .map_err(|why| io::Error::new(ErrorKind::Unsupported, why))?;
        sources::write(language, &lgt, out)
    }

    fn write_version_1(&self, out: impl Write) -> io::Result<()> {
        let rules = self.table().rules();
        if Table::fits_version_1(rules) {
            return self.table().write(out);
        }
        let message = format!(
            "format version 1 cannot hold {}: it has no sudden death, and takes at most 8 neutral \
             pieces and two billion positions; export it with --format lgt",
            rules.name()
        );
        Err(io::Error::new(ErrorKind::Unsupported, message))
    }
}
