//! `lgame verify`: proves a table from the rules.

use std::ffi::OsString;
use std::io::{self, Write};

use lgame::Tablebase;

use crate::escaped::Escaped;
use crate::failure::Failure;
use crate::progress;
use crate::table_choice::{self, TableChoice};

/// Prove a table from the rules alone, without the solver
///
/// It proves that every value is right, that every best move achieves its value, and that games
/// start from the right board. Where several moves are equally good, any of them passes.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame verify
  lgame verify tables/sudden.lgt
  lgame-gen --rules 5x5n4 -o - | lgame verify -")]
pub struct Verify {
    /// A table file, or - for standard input; the default is the compiled-in table
    file: Option<OsString>,
}

impl Verify {
    pub fn run(self, choice: &TableChoice) -> Result<(), Failure> {
        let table = match &self.file {
            None => choice.open()?,
            Some(_) if choice.is_explicit() => {
                return Err(Failure::usage("give the table as FILE or by an option, not both"));
            }
            Some(file) => table_choice::read(file)?,
        };
        let (rules, file) = (table.rules(), self.file.as_deref().or(choice.file()));
        let name = match file {
            None => format!("the compiled-in table '{}'", rules.name()),
            Some(file) if file == "-" => "the table on standard input".to_owned(),
            Some(file) => file.display().to_string(),
        };
        let proof = progress::show("Proving", |bar| {
            table.verify_with_progress(&|done, total| {
                bar.set_length(total);
                bar.set_position(done);
            })
        });
        proof.map_err(|flaw| Failure::within(&name, flaw))?;
        let (name, positions) = (Escaped(name), rules.positions());
        let caveat = if file.is_none() && !choice.is_explicit() {
            "; no file was read: to prove a file, give its name, or - for standard input"
        } else {
            ""
        };
        Ok(writeln!(
            io::stdout(),
            "ok: {name} is right for all {positions} positions ({rules}){caveat}"
        )?)
    }
}
