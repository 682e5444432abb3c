//! The arguments that each contest system gives a checker, and how it wants the verdict.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use lgame::analysis::Verdict;

use crate::escaped::Escaped;
use crate::failure::{Failure, Reporting, note};

/// 3 is testlib's exit code for a checker that failed. No host blames it on the contestant.
pub const REPORTING: Reporting =
    Reporting { error: 3, usage: 3, closed_pipe: 3, prefix: "FAIL lgame: " };

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Host {
    /// Any system that calls a checker as testlib does, and ejudge
    Testlib,
    /// Kattis, DOMjudge
    #[value(alias = "domjudge")]
    Kattis,
    /// The Contest Management System
    Cms,
}

/// What a host's arguments ask for.
pub struct Call<'a> {
    host: Host,
    pub output: &'a OsStr,
    report: Option<PathBuf>,
    is_xml: bool,
    /// A file that was named as REPORT, but is not ours to replace.
    pub not_a_report: Option<&'a Path>,
    /// Whether a missing OUTPUT is the contestant's fault, and a byte-order mark in it is skipped,
    /// as in testlib's own checkers. A host always gives ANSWER, and a person need not.
    pub reads_as_testlib: bool,
}

impl Host {
    /// Reads the arguments that follow INPUT.
    pub fn call<'a>(self, words: &[&'a OsStr]) -> Result<Call<'a>, Failure> {
        let expected = |usage| Err(Failure::usage(format_args!("expected INPUT {usage}")));
        let mut call = Call {
            host: self,
            output: OsStr::new("-"),
            report: None,
            is_xml: false,
            not_a_report: None,
            reads_as_testlib: false,
        };
        match (self, words) {
            (Host::Testlib, &[output]) => call.output = output,
            (Host::Testlib, &[output, _answer, ref more @ ..]) => {
                (call.output, call.reads_as_testlib) = (output, true);
                call.is_xml = matches!(more, [_, style] if style.eq_ignore_ascii_case("-appes"));
                let files = if call.is_xml { &more[..1] } else { more };
                if files.iter().any(|word| word.as_encoded_bytes().starts_with(b"-")) {
                    return expected("OUTPUT [ANSWER [REPORT [-appes]]]");
                }
                // ejudge sets this variable, and its further arguments are the test's own files.
                let report = files.first().filter(|_| std::env::var_os("EJUDGE").is_none());
                match report.map(|&report| Path::new(report)) {
                    Some(path) if may_replace(path) => call.report = Some(path.to_owned()),
                    other => call.not_a_report = other,
                }
            }
            (Host::Kattis, &[_answer, folder, ..]) => {
                call.report = Some(Path::new(folder).join("judgemessage.txt"));
            }
            // For a task of type BatchAndOutput, CMS adds "batch" or "outputonly".
            (Host::Cms, &([_, output] | [_, output, _])) => call.output = output,
            (Host::Testlib, _) => return expected("OUTPUT"),
            (Host::Kattis, _) => return expected("ANSWER FEEDBACK_DIR for this host"),
            (Host::Cms, _) => return expected("ANSWER OUTPUT [KIND] for this host"),
        }
        Ok(call)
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

impl Call<'_> {
    /// Gives the host the verdict, or the reason why there is none.
    pub fn conclude(&self, verdict: Result<Verdict, Failure>) -> Result<ExitCode, Failure> {
        if let Err(Failure::Error(message) | Failure::Usage(message)) = &verdict {
            // If the report cannot be written either, the first failure is the one to show.
            let _ = self.write_report("fail", message, &format!("{}{message}", REPORTING.prefix));
        }
        let verdict = verdict?;
        let (outcome, testlib_code) = match verdict {
            Verdict::Accepted(_) => ("accepted", 0),
            Verdict::WrongAnswer(_) => ("wrong-answer", 1),
            Verdict::Malformed(_) => ("presentation-error", 2),
        };
        self.write_report(outcome, verdict.reason(), &verdict.to_string())?;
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

    /// `line` is the verdict and its reason together.
    fn write_report(&self, outcome: &str, reason: &str, line: &str) -> Result<(), Failure> {
        let Some(path) = &self.report else { return Ok(()) };
        let reason = Escaped(reason).to_string();
        let text = match self.host {
            Host::Kattis => reason,
            _ if self.is_xml => {
                format!("<result outcome = \"{outcome}\">{}</result>", xml_text(&reason))
            }
            _ => Escaped(line).to_string(),
        };
        fs::write(path, text + "\n").map_err(|error| Failure::within(path.display(), error))
    }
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
