//! `lgame judge`

use std::ffi::OsString;
use std::io::Read;
use std::path::Path;

use lgame::analysis::Verdict;

use crate::failure::{Failure, note};
use crate::source::{self, Source};

/// testlib's exit code for anything that is not the contestant's fault.
pub const NOT_THE_CONTESTANT: u8 = 3;

/// More than the judge accepts, so an endless output need not be read to its end.
const ENOUGH_OUTPUT: u64 = 1 << 20;

/// Check a contestant's output, as a testlib checker does
///
/// Accepts any winning move, and gives its reason on standard error. Exit codes: 0 accepted,
/// 1 wrong answer, 2 malformed output, 3 not the contestant's fault.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame judge input.txt output.txt
  ./solution < input.txt | lgame judge input.txt -")]
pub struct Judge {
    /// The test: a file, - for standard input, or a board on one line
    input: OsString,
    /// The contestant's output: a file, or - for standard input
    output: OsString,
    /// The jury's answer; accepted and not read
    answer: Option<OsString>,
}

impl Judge {
    pub fn run(self, table_file: Option<&Path>) -> Result<(), Failure> {
        let verdict = self.verdict(table_file).map_err(|failure| match failure {
            Failure::Message(message, _) => {
                Failure::Message(format!("FAIL {message}"), NOT_THE_CONTESTANT)
            }
            Failure::Exit(_) => Failure::Exit(NOT_THE_CONTESTANT),
        })?;
        note(&verdict);
        match verdict {
            Verdict::Accepted(_) => Ok(()),
            Verdict::WrongAnswer(_) => Err(Failure::Exit(1)),
            Verdict::Malformed(_) => Err(Failure::Exit(2)),
        }
    }

    fn verdict(&self, table_file: Option<&Path>) -> Result<Verdict, Failure> {
        if self.input == "-" && self.output == "-" {
            return Err(Failure::usage("INPUT and OUTPUT cannot both be standard input"));
        }
        let table = source::table(table_file)?;
        let board = source::board(Some(&self.input), table.rules())?;
        let Source { name, reader, .. } = Source::open(Some(&self.output))?;
        let mut output = Vec::new();
        let read = reader.take(ENOUGH_OUTPUT).read_to_end(&mut output);
        read.map_err(|error| Failure::within(name, error))?;
        Ok(table.judge(board, &output)?)
    }
}
