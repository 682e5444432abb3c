//! `lgame judge`: checks a contestant's output on behalf of a contest system.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use lgame::Tablebase;
use lgame::analysis::Verdict;

use crate::board_argument::SymbolOptions;
use crate::escaped::Escaped;
use crate::failure::{Failure, Reporting, note};
use crate::picture::NotationOption;
use crate::source::Source;
use crate::table_choice::TableChoice;

/// 3 is testlib's exit code for a checker that failed. No host blames it on the contestant.
pub const REPORTING: Reporting =
    Reporting { error: 3, usage: 3, closed_pipe: 3, prefix: "FAIL lgame: " };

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

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Host {
    /// Any system that calls a checker as testlib does, and ejudge
    Testlib,
    /// Kattis, DOMjudge
    #[value(alias = "domjudge")]
    Kattis,
    /// The Contest Management System
    Cms,
}

impl Judge {
    pub fn run(self, choice: &TableChoice) -> Result<ExitCode, Failure> {
        let (output, report) = self.files()?;
        let is_ours = |path: &&Path| self.host == Host::Kattis || may_replace(path);
        let replaced = report.as_deref().filter(is_ours);
        let result = self.conclude(self.verdict(output, choice), replaced);
        if let Some(name) = report.as_deref().filter(|_| replaced.is_none()).map(Path::display) {
            note(format_args!("lgame: '{name}' was left as it is, since it is no earlier report"));
        }
        result
    }

    /// Finds the contestant's output, and the file for the report, in the host's arguments.
    fn files(&self) -> Result<(&OsStr, Option<PathBuf>), Failure> {
        let expected = |usage| Err(Failure::usage(format_args!("expected INPUT {usage}")));
        match (self.host, &self.third) {
            (Host::Testlib, _) => {
                let further = self.fourth.iter().chain(&self.fifth).chain(&self.more);
                let is_option = |word: &OsString| word.as_encoded_bytes().starts_with(b"-");
                if further.take(if self.is_xml() { 1 } else { usize::MAX }).any(is_option) {
                    return expected("OUTPUT [ANSWER [REPORT [-appes]]]");
                }
                // ejudge sets this variable, and its further arguments are the test's own files.
                let report = self.fourth.as_ref().filter(|_| std::env::var_os("EJUDGE").is_none());
                Ok((&self.second, report.map(PathBuf::from)))
            }
            (Host::Kattis, Some(folder)) => {
                Ok(("-".as_ref(), Some(Path::new(folder).join("judgemessage.txt"))))
            }
            (Host::Kattis, None) => expected("ANSWER FEEDBACK_DIR for this host"),
            // For a task of type BatchAndOutput, CMS adds a fourth: "batch" or "outputonly".
            (Host::Cms, Some(output)) if self.fifth.is_none() => Ok((output, None)),
            (Host::Cms, _) => expected("ANSWER OUTPUT [KIND] for this host"),
        }
    }

    fn is_xml(&self) -> bool {
        self.more.is_empty()
            && self.fifth.as_ref().is_some_and(|it| it.eq_ignore_ascii_case("-appes"))
    }

    fn verdict(&self, output: &OsStr, choice: &TableChoice) -> Result<Verdict, Failure> {
        if self.input == "-" && output == "-" {
            return Err(Failure::usage("INPUT and OUTPUT cannot both be standard input"));
        }
        let table = choice.open()?;
        let notation = self.notation.printer(table.rules())?.notation;
        let board = SymbolOptions::default().board(Some(&self.input), &table)?;
        // In testlib's own checkers, a missing OUTPUT is the contestant's fault, and a byte-order
        // mark in it is skipped. A host always gives ANSWER, and a person need not.
        let as_testlib = self.host == Host::Testlib && self.third.is_some();
        if as_testlib && output != "-" && matches!(Path::new(output).try_exists(), Ok(false)) {
            let name = output.display();
            return Ok(Verdict::Malformed(format!("the output file '{name}' is missing")));
        }
        let Source { name, reader, .. } = Source::open_for(Some(output), "the output to judge")?;
        let mut output = Vec::new();
        // Enough to pass the limit even after a byte-order mark.
        let read = reader.take(Verdict::MAX_OUTPUT as u64 + 4).read_to_end(&mut output);
        read.map_err(|error| Failure::within(name, error))?;
        let unmarked = output.strip_prefix("\u{feff}".as_bytes()).filter(|_| as_testlib);
        Ok(table.judge(board, unmarked.unwrap_or(&output), notation)?)
    }

    /// Gives the host the verdict, or the reason why there is none.
    fn conclude(
        &self,
        verdict: Result<Verdict, Failure>,
        report: Option<&Path>,
    ) -> Result<ExitCode, Failure> {
        // `line` is the verdict and its reason together.
        let write_report = |outcome: &str, reason: &str, line: &str| {
            let Some(path) = report else { return Ok(()) };
            let reason = Escaped(reason).to_string();
            let text = match self.host {
                Host::Kattis => reason,
                _ if self.is_xml() => {
                    format!("<result outcome = \"{outcome}\">{}</result>", xml_text(&reason))
                }
                _ => Escaped(line).to_string(),
            };
            fs::write(path, text + "\n").map_err(|error| Failure::within(path.display(), error))
        };
        if let Err(Failure::Error(message) | Failure::Usage(message)) = &verdict {
            // If the report cannot be written either, the first failure is the one to show.
            let _ = write_report("fail", message, &format!("{}{message}", REPORTING.prefix));
        }
        let verdict = verdict?;
        let (outcome, testlib_code) = match verdict {
            Verdict::Accepted(_) => ("accepted", 0),
            Verdict::WrongAnswer(_) => ("wrong-answer", 1),
            Verdict::Malformed(_) => ("presentation-error", 2),
        };
        write_report(outcome, verdict.reason(), &verdict.to_string())?;
        let is_right = testlib_code == 0;
        match self.host {
            Host::Testlib => {
                note(verdict);
                Ok(ExitCode::from(testlib_code))
            }
            Host::Kattis => Ok(ExitCode::from(if is_right { 42 } else { 43 })),
            Host::Cms => {
                writeln!(io::stdout(), "{}", if is_right { "1.0" } else { "0.0" })?;
                // The contestant sees this line, and a reason would give the answer away.
                note(if is_right { "translate:success" } else { "translate:wrong" });
                Ok(ExitCode::SUCCESS)
            }
        }
    }
}

/// Whether a file is missing, empty or an earlier report: one line that starts with a verdict.
fn may_replace(path: &Path) -> bool {
    const STARTS: [&str; 5] =
        ["ok ", "wrong answer ", "wrong output format ", "FAIL ", "<result outcome = "];
    // This is true of devices and pipes too, which must not be read.
    if fs::metadata(path).map_or(true, |found| found.len() == 0 && !found.is_dir()) {
        return true;
    }
    let text = File::open(path).and_then(|file| io::read_to_string(file.take(1 << 16)));
    text.is_ok_and(|text| {
        text.lines().count() == 1 && STARTS.iter().any(|start| text.starts_with(start))
    })
}

/// In ASCII, since hosts assume different encodings.
fn xml_text(text: &str) -> String {
    let escape = |written| match written {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '"' => "&quot;".to_owned(),
        ' '..='~' => written.to_string(),
        // XML has no way to write these.
        '\u{fffe}' | '\u{ffff}' => written.escape_default().to_string(),
        _ => format!("&#{};", u32::from(written)),
    };
    text.chars().map(escape).collect()
}
