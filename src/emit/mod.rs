//! Tables as files for other languages and tools.

mod page;
mod sources;

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use crate::{Rules, Table, output_file};

/// A kind of file to export. The first four hold the classic game only.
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
    /// The table file.
    Binary,
    /// A header, then `index,board,outcome,plies,move,after` for each position.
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
        match format {
            Format::Binary => self.write(out),
            Format::Lgt => self.write_lgt(out),
            Format::Csv => self.write_csv(out),
            Format::Json => self.write_json(out),
            Format::C => self.check_is_classic().and_then(|()| sources::c(self.store(), out)),
            Format::Python => {
                self.check_is_classic().and_then(|()| sources::python(self.store(), out))
            }
            Format::JavaScript => {
                self.check_is_classic().and_then(|()| sources::javascript(self.store(), out))
            }
            Format::Html => self.check_is_classic().and_then(|()| page::write(self, out)),
        }
    }

    /// Exports to disk, whole or not at all: a failure keeps the old file.
    ///
    /// # Errors
    ///
    /// As for [`export`](Table::export).
    pub fn export_to_file(&self, format: Format, path: impl AsRef<Path>) -> io::Result<()> {
        output_file::write(path.as_ref(), |out| self.export(format, out))
    }

    fn check_is_classic(&self) -> io::Result<()> {
        let rules = self.rules();
        let agrees = |board| self.entry(board) == Table::classic().entry(board);
        let difference = if rules != Rules::CLASSIC {
            format!("is for {rules}")
        } else if self.is_embedded() || self.distinct_boards().all(agrees) {
            return Ok(());
        } else {
            "has other entries".to_owned()
        };
        let message = format!(
            "this format holds the classic table only, and this table {difference}; \
             export it as csv, json or bin"
        );
        Err(io::Error::new(ErrorKind::Unsupported, message))
    }

    /// For each position: its board, outcome, plies, move and board after it.
    /// None of them has a character that CSV or JSON must escape.
    fn rows(&self) -> impl Iterator<Item = [Option<String>; 5]> {
        self.boards().map(|board| {
            let entry = self.entry(board);
            [
                Some(board.to_string()),
                Some(entry.outcome().to_string()),
                entry.plies().map(|plies| plies.to_string()),
                entry.best_move().map(|mv| mv.to_string()),
                entry.best_move().map(|mv| board.play_legal(mv).swapped().to_string()),
            ]
        })
    }

    fn write_csv(&self, mut out: impl Write) -> io::Result<()> {
        writeln!(out, "index,board,outcome,plies,move,after")?;
        self.rows().enumerate().try_for_each(|(index, row)| {
            writeln!(out, "{index},{}", row.map(Option::unwrap_or_default).join(","))
        })
    }

    fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        for (index, row) in self.rows().enumerate() {
            write!(out, "{}\n{{\"index\":{index}", if index == 0 { '[' } else { ',' })?;
            for (key, field) in ["board", "outcome", "plies", "move", "after"].into_iter().zip(row)
            {
                match field {
                    None => write!(out, ",\"{key}\":null"),
                    Some(number) if key == "plies" => write!(out, ",\"{key}\":{number}"),
                    Some(text) => write!(out, ",\"{key}\":\"{text}\""),
                }?;
            }
            write!(out, "}}")?;
        }
        writeln!(out, "\n]")
    }
}
