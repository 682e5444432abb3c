//! `lgame export`: writes the table as a file for another language or tool.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use lgame::Tablebase;
use lgame::export::{self, Format};
use lgame::notation::Notation;

use crate::failure::Failure;
use crate::interrupt;
use crate::output::{Output, progress_unless_printing};
use crate::picture::NotationOption;
use crate::progress::{self, ProgressBar};
use crate::table_choice::{self, TableChoice};

const ANY_TABLE: &str =
    "; --format lgt holds any table, and `lgame list | lgame batch` any part of one";

/// Each format with its name, further endings of its files, and its help.
const FORMATS: [(Format, &[&str], &str); 8] = [
    (Format::C, &["c", "h", "hpp"], "A header for C99 and C++"),
    (Format::Python, &["python", "py"], "A Python module"),
    (Format::JavaScript, &["js", "mjs"], "A JavaScript module"),
    (
        Format::Html,
        &["html", "htm"],
        "A web page to play on, with every compiled-in rule set unless you give --rules or --table",
    ),
    (Format::Lgt, &["lgt"], "A table file, for --table and for load() in Python and JavaScript"),
    (
        Format::Binary,
        &["bin"],
        "The classic table in its simplest form, for a reader in a new language",
    ),
    (Format::Csv, &["csv"], "A line for each position, for tables of up to two billion"),
    (
        Format::Json,
        &["json"],
        "An array with an object for each position, for tables of up to two billion",
    ),
];

/// Write the table as one file for another language or tool
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame export -o lgame.h
  lgame export --rules 5x4n4 -o lgame.py
  lgame export --table old.bin -o new.lgt
  lgame export --format csv")]
pub struct Export {
    /// The kind of file [default: as the name of FILE ends]
    #[arg(long, value_parser = format_parser())]
    format: Option<Format>,
    /// Write to this file instead of standard output. If writing fails, the old file is kept
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    notation: NotationOption,
}

impl Export {
    pub fn run(self, choice: &TableChoice) -> Result<(), Failure> {
        let path = self.output.as_deref().filter(|path| path.as_os_str() != "-");
        let format = self.format.or_else(|| format_named(path?.extension()?.to_str()?));
        let format = format.ok_or_else(|| {
            Failure::usage(
                "give --format, or -o with a name that ends in .h, .py, .mjs, .js, .html, .lgt, \
                 .bin, .csv or .json",
            )
        })?;
        if let Some((path, table)) = path.zip(choice.file())
            && fs::canonicalize(path).is_ok_and(|path| fs::canonicalize(table).ok() == Some(path))
        {
            let why = "this is the table that is being read; give the export another name";
            return Err(Failure::within(path.display(), why));
        }
        let tables = if format == Format::Html && !choice.is_explicit() {
            table_choice::built_in_rules().map(table_choice::built_in).collect::<Result<_, _>>()?
        } else {
            vec![choice.open()?]
        };
        let notation = self.notation.printer(tables[0].rules())?.notation;
        if notation != Notation::default() && !matches!(format, Format::Csv | Format::Json) {
            return Err(Failure::usage("--notation works only with --format csv and json"));
        }

        let write = |out: &mut dyn Write, bar: &ProgressBar| {
            let progress = &|done, total| {
                bar.set_length(total);
                bar.set_position(done);
            };
            export::Export { tables: &tables, format, notation, progress }.write(out)
        };
        let written = match path {
            Some(path) => progress::show("Exporting", |bar| {
                interrupt::write_file(path, |out| write(out, bar))
            }),
            None => Output::plain(|mut out| {
                Ok(progress_unless_printing("Exporting", |bar| write(&mut out, bar)))
            })?,
        };
        written.map_err(|error| match (error.kind(), path) {
            (ErrorKind::Unsupported, _) => Failure::new(error).with_advice(ANY_TABLE),
            (ErrorKind::BrokenPipe, _) | (_, None) => error.into(),
            (_, Some(path)) => {
                Failure::new(format_args!("cannot write {}: {error}", path.display()))
            }
        })
    }
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    let values = FORMATS.map(|(_, names, help)| PossibleValue::new(names[0]).help(help));
    PossibleValuesParser::new(values).map(|name| format_named(&name).expect("it is listed"))
}

fn format_named(name: &str) -> Option<Format> {
    let name = name.to_ascii_lowercase();
    FORMATS.iter().find(|(_, names, _)| names.contains(&&*name)).map(|&(format, ..)| format)
}
