//! `lgame pancake`: answers a file of Oversized Pancake Flipper cases.

use std::ffi::OsString;
use std::io::Write;

use lgame::internal::has_all_cases;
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
  lgame pancake A-large.in
  echo '---+-++- 3' | lgame pancake --steps")]
pub struct Pancake {
    /// A file, or - for standard input (the default)
    #[arg(allow_hyphen_values = true)]
    file: Option<OsString>,
    /// Taken only to tell someone who types a case here where it belongs.
    #[arg(hide = true)]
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
                if is_terminal && has_all_cases(&cases) {
                    break;
                }
            }
            Ok(())
        });
        if is_terminal {
            source::discard_unread_typing();
        }
        result
    }

    /// Opens the file. If the argument is a case instead, the message shows how to pass one.
    fn open(&self) -> Result<Source, Failure> {
        let file = self.file.as_deref().unwrap_or_default().to_string_lossy();
        let words = self.k.as_ref().map_or(file.to_string(), |k| format!("{file} {k}"));
        let is_option = words.starts_with('-') || self.k.is_some();
        let fail =
            |message| if is_option { Failure::usage(message) } else { Failure::new(message) };
        let is_case = words
            .trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit())
            .starts_with(['+', '-'])
            && words.chars().all(|c| "+- ".contains(c) || c.is_ascii_digit());
        match Source::open(self.file.as_deref()) {
            Ok(source) if self.k.is_none() => Ok(source),
            _ if is_case => {
                let k = if words.ends_with(['+', '-']) { " 2" } else { "" };
                Err(fail(format!(
                    "pancake reads its cases from a file or standard input; \
                     try: echo '{words}{k}' | lgame pancake"
                )))
            }
            Err(failure) if !is_option => Err(failure),
            _ => Err(fail(format!("unexpected argument '{words}'; try: lgame pancake --help"))),
        }
    }
}
