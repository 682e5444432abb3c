//! `lgame pancake`

use std::ffi::OsString;
use std::io::{self, Write};

use lgame::pancake::{Answer, Cases};

use crate::failure::Failure;
use crate::output::Output;
use crate::source::{self, Source};

/// Solve Code Jam's Oversized Pancake Flipper
///
/// Reads a count T, then T cases of a row of + and - and a flipper size K. Prints the fewest flips
/// for each, or IMPOSSIBLE.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame pancake A-large.in
  echo '---+-++- 3' | lgame pancake --steps")]
pub struct Pancake {
    /// A file, or - for standard input (the default)
    file: Option<OsString>,
    /// Also print where each flip starts, counting pancakes from 1
    #[arg(long)]
    steps: bool,
}

impl Pancake {
    pub fn run(self) -> Result<(), Failure> {
        let Source { name, reader, is_terminal } = Source::open(self.file.as_deref())?;
        let result = Output::plain(|mut out| {
            let mut cases = Cases::new(out.flushed_before(reader));
            let mut number = 0_u64;
            while let Some(answer) =
                cases.next_answer().map_err(|error| Failure::within(&name, error))?
            {
                number += 1;
                write_case(out, number, answer)?;
                if self.steps && answer.flips().is_some_and(|flips| flips > 0) {
                    write!(out, "  flip at:")?;
                    answer.positions().try_for_each(|position| write!(out, " {}", position + 1))?;
                    writeln!(out)?;
                }
                if is_terminal && cases.is_complete() {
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
}

/// With `write!`, this line would take longer than solving a short row.
fn write_case(out: &Output, number: u64, answer: &Answer) -> io::Result<()> {
    let (mut case, mut flips) = (itoa::Buffer::new(), itoa::Buffer::new());
    let flips = answer.flips().map_or("IMPOSSIBLE", |count| flips.format(count));
    out.write_parts(["Case #", case.format(number), ": ", flips, "\n"])
}
