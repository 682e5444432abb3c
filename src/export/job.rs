//! Carries out one export: checks that the format can hold the table, and calls its writer.

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::slice;

use super::sources::{self, Language};
use super::{Format, listing, page};
use crate::notation::Notation;
use crate::store::enumerate;
use crate::{Table, output_file};

/// An export, with the choices that only the command line offers.
pub struct ExportJob<'a> {
    /// At least one table. A page holds them all, and any other format holds the first.
    pub tables: &'a [Table],
    /// The kind of file to write.
    pub format: Format,
    /// How moves are written in CSV and JSON.
    pub notation: Notation,
    /// Is told how many positions have been written, and how many there are.
    pub progress: &'a dyn Fn(u64, u64),
}

impl<'a> ExportJob<'a> {
    pub(crate) fn new(table: &'a Table, format: Format) -> ExportJob<'a> {
        let tables = slice::from_ref(table);
        ExportJob { tables, format, notation: Notation::default(), progress: &|_, _| {} }
    }

    /// Writes the export to a stream.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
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

    /// Writes the export to a file. A failure keeps the old file.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        output_file::write(path, |out| self.write(out))
    }

    pub(super) fn table(&self) -> &'a Table {
        &self.tables[0]
    }

    fn write_source(&self, language: Language, out: &mut dyn Write) -> io::Result<()> {
        let mut lgt = Vec::new();
        self.table()
            .write_lgt(&mut lgt)
            .map_err(|why| io::Error::new(ErrorKind::Unsupported, why))?;
        sources::write(language, &lgt, out)
    }

    fn write_version_1(&self, out: &mut dyn Write) -> io::Result<()> {
        let rules = self.table().rules();
        if enumerate::fits_version_1(rules) {
            return self.table().write(out);
        }
        let message = format!(
            "--format bin cannot hold {}; use --format lgt. The format bin is for rule sets without \
             sudden death that have at most 8 neutral pieces and two billion positions",
            rules.name()
        );
        Err(io::Error::new(ErrorKind::Unsupported, message))
    }
}
