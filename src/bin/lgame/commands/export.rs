//! `lgame export`: writes the table as a file for another language or tool.

use std::io::{self, ErrorKind, IsTerminal};
use std::path::PathBuf;
use std::slice;

use lgame::Table;
use lgame::export::Format;
use lgame::internal::ExportJob;
use lgame::notation::Notation;

use crate::failure::Failure;
use crate::output::Output;
use crate::picture::NotationOption;
use crate::progress;

/// Write the table as one file for another language or tool
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame export --format c -o lgame.h
  lgame export --format python --rules 5x4n4 -o lgame.py
  lgame export --format lgt --table old.bin -o new.lgt
  lgame export --format html -o lgame.html")]
pub struct Export {
    /// The kind of file
    #[arg(long)]
    format: FormatName,
    /// Write to this file instead of standard output. If writing fails, the old file is kept
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    notation: NotationOption,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatName {
    /// A header for C99 and C++
    C,
    /// A Python module
    Python,
    /// A JavaScript module
    Js,
    /// A web page to play on, with every compiled-in rule set unless you give --rules or --table
    Html,
    /// A table file, for --table and for load() in Python and JavaScript
    Lgt,
    /// A table file in the older and larger format, version 1
    Bin,
    /// A line for each position, for tables of up to two billion
    Csv,
    /// An array with an object for each position, for tables of up to two billion
    Json,
}

impl Export {
    /// `is_chosen` says that `--rules` or `--table` named the table.
    pub fn run(self, table: &Table, is_chosen: bool) -> Result<(), Failure> {
        let format = match self.format {
            FormatName::C => Format::C,
            FormatName::Python => Format::Python,
            FormatName::Js => Format::JavaScript,
            FormatName::Html => Format::Html,
            FormatName::Lgt => Format::Lgt,
            FormatName::Bin => Format::Binary,
            FormatName::Csv => Format::Csv,
            FormatName::Json => Format::Json,
        };
        let notation = self.notation.printer(table.rules())?.notation;
        if notation != Notation::default() && !matches!(format, Format::Csv | Format::Json) {
            return Err(Failure::usage("--notation works only with --format csv and json"));
        }
        let built_in: Vec<Table>;
        let tables = if format == Format::Html && !is_chosen {
            built_in = Table::built_in_rules().filter_map(Table::built_in).collect();
            &built_in
        } else {
            slice::from_ref(table)
        };
        let job = ExportJob { tables, format, notation, progress: &|_, _| {} };
        match self.output.filter(|path| path.as_os_str() != "-") {
            Some(path) => with_progress(job, |job| job.save(&path)).map_err(|error| {
                failure(error, |error| {
                    Failure::new(format_args!("cannot write {}: {error}", path.display()))
                })
            }),
            None => Output::plain(|mut out| {
                // On a terminal the lines themselves show progress, and a bar would break them.
                let result = if io::stdout().is_terminal() {
                    job.write(&mut out)
                } else {
                    with_progress(job, |job| job.write(&mut out))
                };
                result.map_err(|error| failure(error, Failure::from))
            }),
        }
    }
}

fn with_progress(job: ExportJob, work: impl FnOnce(ExportJob) -> io::Result<()>) -> io::Result<()> {
    progress::show("Exporting", |bar| {
        let progress = &|done, total| {
            bar.set_length(total);
            bar.set_position(done);
        };
        work(ExportJob { progress, ..job })
    })
}

fn failure(error: io::Error, of_writing: impl FnOnce(io::Error) -> Failure) -> Failure {
    match error.kind() {
        ErrorKind::Unsupported | ErrorKind::InvalidData => Failure::new(error),
        ErrorKind::BrokenPipe => error.into(),
        _ => of_writing(error),
    }
}
