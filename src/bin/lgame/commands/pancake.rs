//! `lgame pancake`: answers a file of Oversized Pancake Flipper cases.

use std::env;
use std::ffi::OsString;
use std::io::{Cursor, Write};
use std::path::Path;

use lgame::pancake::Cases;

use crate::failure::Failure;
use crate::output::Output;
use crate::source::{self, Source};

/// Solve Code Jam's Oversized Pancake Flipper
///
/// A case is a row of pancakes, + for happy side up and - for the other, and a number K. One flip
/// turns over K neighbours. For each case, this prints the fewest flips that make every pancake +,
/// or IMPOSSIBLE. The input may start with the number of cases.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame pancake ---+-++- 3 --steps
  lgame pancake A-large.in")]
pub struct Pancake {
    /// A row of pancakes, a file, or - for standard input (the default)
    #[arg(allow_hyphen_values = true)]
    input: Option<OsString>,
    /// After a row: how many pancakes one flip turns
    k: Option<String>,
    /// Also print where each flip starts, counting pancakes from 1
    #[arg(long)]
    steps: bool,
}

impl Pancake {
    pub fn run(self) -> Result<(), Failure> {
        let Source { name, reader, is_terminal } = self.open()?;
        let result = Output::plain(|mut out| {
            let mut cases = Cases::new(out.flushed_before(reader));
            let mut number = 0_u64;
            while let Some(answer) =
                cases.next_answer().map_err(|error| Failure::within(&name, error))?
            {
                number += 1;
                writeln!(out, "Case #{number}: {answer}")?;
                if self.steps && answer.flips().is_some_and(|flips| flips > 0) {
                    write!(out, "  flip at:")?;
                    answer.positions().try_for_each(|position| write!(out, " {}", position + 1))?;
                    writeln!(out)?;
                }
            }
            Ok(())
        });
        if is_terminal {
            source::discard_unread_typing();
        }
        result
    }

    /// The case on the command line, or else the file.
    fn open(&self) -> Result<Source, Failure> {
        let first = self.input.as_deref().unwrap_or_default().to_string_lossy();
        let is_file = first == "-" || Path::new(&*first).exists();
        let case = match &self.k {
            Some(k) => format!("{first} {k}"),
            None if is_file => String::new(),
            // clap takes the row `--` for the end of the options.
            None if first.parse::<u64>().is_ok() && env::args_os().any(|word| word == "--") => {
                format!("-- {first}")
            }
            None => first.into_owned(),
        };
        if case.starts_with(['+', '-']) && !case.contains(char::is_alphabetic) {
            let (name, reader) = ("the arguments".to_owned(), Box::new(Cursor::new(case)));
            return Ok(Source { name, reader, is_terminal: false });
        }
        if case.starts_with('-') || self.k.is_some() {
            let why = format!("unexpected argument '{case}'; try: lgame pancake ---+-++- 3");
            return Err(Failure::usage(why));
        }
        Ok(Source::open_for(self.input.as_deref(), "cases such as ---+-++- 3")?.decoded())
    }
}
