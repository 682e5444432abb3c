//! `lgame judge`: checks a contestant's output on behalf of a contest system.

mod host;

use std::ffi::OsString;
use std::io::Read;
use std::path::Path;
use std::process::ExitCode;

use lgame::analysis::Verdict;

pub use self::host::REPORTING;
use self::host::{Call, Host};
use crate::failure::{Failure, note};
use crate::picture::NotationOption;
use crate::source::{self, Source};
use crate::table_choice::TableChoice;

/// Check a contestant's output, as a contest system's checker
///
/// INPUT is the test, and OUTPUT is what the contestant printed. Any winning move is accepted, so
/// the jury's ANSWER is never read. Name your contest system with --host:
///
/// testlib: The exit code is 0 if the output is right, 1 if it is wrong, and 2 if its format is
/// wrong. The verdict goes to standard error and to REPORT, which -appes turns into XML. REPORT is
/// written only if it is missing, empty or an earlier report.
///
/// kattis: The output comes on standard input. The exit code is 42 if it is right, and 43 if not.
/// The reason goes to FEEDBACK_DIR/judgemessage.txt.
///
/// cms: Prints 1.0 if the output is right, and 0.0 if not.
///
/// Under every host, exit code 3 means that the check itself failed.
#[derive(clap::Args)]
#[command(override_usage = "lgame judge [OPTIONS] INPUT OUTPUT [ANSWER [REPORT [-appes]]]
       lgame judge [OPTIONS] --host kattis INPUT ANSWER FEEDBACK_DIR [MORE]... < OUTPUT
       lgame judge [OPTIONS] --host cms INPUT ANSWER OUTPUT [KIND]")]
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
    pub fn run(self, choice: &TableChoice) -> Result<ExitCode, Failure> {
        let optional = [&self.third, &self.fourth, &self.fifth].into_iter().flatten();
        let words = [&self.second].into_iter().chain(optional).chain(&self.more);
        let words: Vec<_> = words.map(OsString::as_os_str).collect();
        let call = self.host.call(&words)?;
        let result = call.conclude(self.verdict(&call, choice));
        if let Some(name) = call.not_a_report.map(Path::display) {
            note(format_args!("lgame: '{name}' was left as it is, since it is no earlier report"));
        }
        result
    }

    fn verdict(&self, call: &Call<'_>, choice: &TableChoice) -> Result<Verdict, Failure> {
        if self.input == "-" && call.output == "-" {
            return Err(Failure::usage("INPUT and OUTPUT cannot both be standard input"));
        }
        let table = choice.open()?;
        let notation = self.notation.printer(table.rules())?.notation;
        let board = source::board(Some(&self.input), &table)?;
        if call.reads_as_testlib
            && call.output != "-"
            && matches!(Path::new(call.output).try_exists(), Ok(false))
        {
            let name = call.output.display();
            return Ok(Verdict::Malformed(format!("the output file '{name}' is missing")));
        }
        let Source { name, reader, .. } =
            Source::open_for(Some(call.output), "the output to judge")?;
        let mut output = Vec::new();
        // Enough to pass the limit even after a byte-order mark.
        let read = reader.take(Verdict::MAX_OUTPUT as u64 + 4).read_to_end(&mut output);
        read.map_err(|error| Failure::within(name, error))?;
        let unmarked = output.strip_prefix("\u{feff}".as_bytes()).filter(|_| call.reads_as_testlib);
        Ok(table.judge(board, unmarked.unwrap_or(&output), notation)?)
    }
}
