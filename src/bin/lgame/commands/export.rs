//! `lgame export`

use std::io::ErrorKind;
use std::path::PathBuf;

use lgame::Table;
use lgame::export::Format;

use crate::failure::Failure;
use crate::output::Output;

/// Write the table as one file for another language or tool
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame export --format c -o lgame.h
  lgame export --format html -o lgame.html")]
pub struct Export {
    /// The kind of file; c, python, js and html hold the classic game only
    #[arg(long)]
    format: FormatName,
    /// Write this file, whole or not at all, in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatName {
    C,
    Python,
    Js,
    Html,
    Bin,
    Csv,
    Json,
}

impl Export {
    pub fn run(self, table: &Table) -> Result<(), Failure> {
        let format = match self.format {
            FormatName::C => Format::C,
            FormatName::Python => Format::Python,
            FormatName::Js => Format::JavaScript,
            FormatName::Html => Format::Html,
            FormatName::Bin => Format::Binary,
            FormatName::Csv => Format::Csv,
            FormatName::Json => Format::Json,
        };
        let path = self.output.filter(|path| path.as_os_str() != "-");
        Output::plain(|out| {
            let result = match &path {
                Some(path) => table.export_to_file(format, path),
                None => table.export(format, out),
            };
            result.map_err(|error| match (error.kind(), &path) {
                (ErrorKind::Unsupported, _) => Failure::new(error),
                (ErrorKind::BrokenPipe, _) | (_, None) => error.into(),
                (_, Some(path)) => {
                    Failure::new(format_args!("cannot write {}: {error}", path.display()))
                }
            })
        })
    }
}
