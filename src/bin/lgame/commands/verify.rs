//! `lgame verify`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::failure::Failure;
use crate::{progress, source};

/// Prove a table from the rules alone, without the solver
///
/// Checks that every entry follows from its successors, and that every best move achieves it.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame verify
  lgame verify tables/lgame.bin")]
pub struct Verify {
    /// A table file; the default is the embedded table
    file: Option<PathBuf>,
}

impl Verify {
    pub fn run(self, table_file: Option<&Path>) -> Result<(), Failure> {
        if self.file.is_some() && table_file.is_some() {
            return Err(Failure::usage("give the table as FILE or as --table FILE, not both"));
        }
        let path = self.file.as_deref().or(table_file);
        let name = path.map_or("the embedded table".to_owned(), |path| path.display().to_string());
        let table = source::table(path)?;
        progress::show("Proving", |_| table.verify())
            .map_err(|flaw| Failure::within(&name, flaw))?;
        let (rules, positions) = (table.rules(), table.rules().positions());
        Ok(writeln!(io::stdout(), "ok: {name} is right for all {positions} positions ({rules})")?)
    }
}
