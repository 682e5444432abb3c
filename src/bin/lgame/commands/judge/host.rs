//! The arguments that each contest system gives a checker, and how it wants the verdict.

use std::ffi::OsStr;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use lgame::analysis::Verdict;
use lgame::notation::Escaped;

use crate::failure::{Failure, note};

/// testlib's exit code for a checker that failed. The other hosts take it so too.
pub const NOT_THE_CONTESTANT: u8 = 3;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Host {
    /// Any system that calls a checker as testlib does. Under ejudge, pass only INPUT and OUTPUT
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
    /// Whether a missing OUTPUT is the contestant's fault, and a byte-order mark in it is skipped,
    /// as in testlib's own checkers. A host always gives ANSWER, and a person need not.
    pub reads_as_testlib: bool,
}

impl Host {
    /// Reads the arguments that follow INPUT.
    pub fn call<'a>(self, words: &[&'a OsStr]) -> Result<Call<'a>, Failure> {
        let reads_as_testlib = matches!(self, Host::Testlib) && words.len() > 1;
        let call = |output, report, is_xml| {
            Ok(Call { host: self, output, report, is_xml, reads_as_testlib })
        };
        let is_file = |word: &OsStr| !word.as_encoded_bytes().starts_with(b"-");
        match (self, words) {
            (Host::Testlib, &([output] | [output, _])) => call(output, None, false),
            // For a task of type BatchAndOutput, CMS adds "batch" or "outputonly".
            (Host::Cms, &([_, output] | [_, output, _])) => call(output, None, false),
            (Host::Testlib, &[output, _, report]) if is_file(report) => {
                call(output, Some(report.into()), false)
            }
            (Host::Testlib, &[output, _, report, style])
                if is_file(report) && style.eq_ignore_ascii_case("-appes") =>
            {
                call(output, Some(report.into()), true)
            }
            (Host::Kattis, &[_, folder, ..]) => {
                call(OsStr::new("-"), Some(Path::new(folder).join("judgemessage.txt")), false)
            }
            (Host::Testlib, _) => {
                Err(Failure::usage("expected INPUT OUTPUT [ANSWER [REPORT [-appes]]]"))
            }
            (Host::Kattis, _) => {
                Err(Failure::usage("expected INPUT ANSWER FEEDBACK_DIR for this host"))
            }
            (Host::Cms, _) => {
                Err(Failure::usage("expected INPUT ANSWER OUTPUT [KIND] for this host"))
            }
        }
    }
}

impl Call<'_> {
    /// Gives the host the verdict, or the reason why there is none.
    pub fn conclude(&self, verdict: Result<Verdict, Failure>) -> Result<(), Failure> {
        let verdict = verdict.map_err(|failure| {
            if let Failure::Message(message, _) = &failure {
                // If the report cannot be written either, the first failure is the one to show.
                let _ = self.write_report("fail", message);
            }
            fail(failure)
        })?;
        let (outcome, testlib_code) = match verdict {
            Verdict::Accepted(_) => ("accepted", 0),
            Verdict::WrongAnswer(_) => ("wrong-answer", 1),
            Verdict::Malformed(_) => ("presentation-error", 2),
        };
        self.write_report(outcome, verdict.reason()).map_err(fail)?;
        let is_right = testlib_code == 0;
        Err(match self.host {
            Host::Testlib => Failure::Message(verdict.to_string(), testlib_code),
            Host::Kattis => Failure::Exit(if is_right { 42 } else { 43 }),
            // The contestant sees this line, and a reason would give the answer away.
            Host::Cms => {
                let (score, line) = if is_right {
                    ("1.0", "translate:success")
                } else {
                    ("0.0", "translate:wrong")
                };
                writeln!(io::stdout(), "{score}").map_err(|error| fail(error.into()))?;
                note(line);
                return Ok(());
            }
        })
    }

    fn write_report(&self, outcome: &str, reason: &str) -> Result<(), Failure> {
        let Some(path) = &self.report else { return Ok(()) };
        let mut text = Escaped(reason).to_string();
        if self.is_xml {
            text = format!("<result outcome = \"{outcome}\">{}</result>", xml_text(&text));
        }
        fs::write(path, text + "\n").map_err(|error| Failure::within(path.display(), error))
    }
}

/// Makes any failure one that the host does not blame on the contestant.
pub fn fail(failure: Failure) -> Failure {
    match failure {
        Failure::Message(message, _) => {
            Failure::Message(format!("FAIL {message}"), NOT_THE_CONTESTANT)
        }
        Failure::Exit(_) => Failure::Exit(NOT_THE_CONTESTANT),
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
