//! `lgame judge`

mod host;

use std::ffi::OsString;
use std::io::Read;

use lgame::analysis::{self, Verdict};

pub use self::host::NOT_THE_CONTESTANT;
use self::host::{Call, Host};
use crate::failure::Failure;
use crate::picture::NotationOption;
use crate::source::{self, Source};
use crate::table_choice::TableChoice;

/// Check a contestant's output, as a contest system's checker
///
/// Accepts any winning move. The jury's ANSWER is not read. The host decides what the arguments
/// mean, and how the verdict is given:
///
/// testlib: INPUT OUTPUT [ANSWER [REPORT [-appes]]]. Exit code 0 accepted, 1 wrong answer,
/// 2 malformed. The reason goes to standard error, and to REPORT; with -appes as XML.
///
/// kattis: INPUT ANSWER FEEDBACK_DIR [MORE]..., with the output on standard input. Exit code 42 or
/// 43. The reason goes to FEEDBACK_DIR/judgemessage.txt.
///
/// cms: INPUT ANSWER OUTPUT. Prints 1.0 or 0.0.
///
/// Exit code 3 is never the contestant's fault.
#[derive(clap::Args)]
#[command(override_usage = "lgame judge [OPTIONS] INPUT OUTPUT [ANSWER [REPORT [-appes]]]
       lgame judge [OPTIONS] --host kattis INPUT ANSWER FEEDBACK_DIR [MORE]... < OUTPUT
       lgame judge [OPTIONS] --host cms INPUT ANSWER OUTPUT")]
#[command(after_help = "Examples:
  lgame judge input.txt output.txt
  ./solution < input.txt | lgame judge input.txt -")]
pub struct Judge {
    /// The test: a file, - for standard input, or a board on one line
    input: OsString,
    // One field each, so that options are still read after them.
    #[arg(hide = true, value_name = "OUTPUT")]
    second: OsString,
    #[arg(hide = true)]
    third: Option<OsString>,
    #[arg(hide = true, allow_hyphen_values = true)]
    fourth: Option<OsString>,
    #[arg(hide = true, allow_hyphen_values = true)]
    fifth: Option<OsString>,
    #[arg(hide = true, allow_hyphen_values = true)]
    more: Vec<OsString>,
    /// The contest system that calls the checker
    #[arg(long, default_value = "testlib")]
    host: Host,
    /// Accepted for testlib, and not used
    #[arg(long, value_name = "T")]
    testset: Option<OsString>,
    /// Accepted for testlib, and not used
    #[arg(long, value_name = "G")]
    group: Option<OsString>,
    #[command(flatten)]
    notation: NotationOption,
}

impl Judge {
    pub fn run(self, choice: &TableChoice) -> Result<(), Failure> {
        let optional = [&self.third, &self.fourth, &self.fifth].into_iter().flatten();
        let words = [&self.second].into_iter().chain(optional).chain(&self.more);
        let words: Vec<_> = words.map(OsString::as_os_str).collect();
        let call = self.host.call(&words).map_err(host::fail)?;
        call.conclude(self.verdict(&call, choice))
    }

    fn verdict(&self, call: &Call<'_>, choice: &TableChoice) -> Result<Verdict, Failure> {
        if self.input == "-" && call.output == "-" {
            return Err(Failure::usage("INPUT and OUTPUT cannot both be standard input"));
        }
        let table = choice.open()?;
        let notation = self.notation.printer(table.rules())?.notation;
        let board = source::board(Some(&self.input), table.rules())?;
        let Source { name, reader, .. } = Source::open(Some(call.output))?;
        let mut output = Vec::new();
        let read = reader.take(analysis::Judge::MAX_OUTPUT as u64 + 1).read_to_end(&mut output);
        read.map_err(|error| Failure::within(name, error))?;
        Ok(analysis::Judge::new(&table, board, notation)?.output(&output))
    }
}
