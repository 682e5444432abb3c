//! How a command fails: one message on standard error, and an exit code for its kind.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use lgame::WrongRules;

use crate::escaped::Escaped;

pub enum Failure {
    /// Bad input, or an I/O error.
    Error(String),
    /// A wrong command line.
    Usage(String),
    /// Nobody reads the output any more, as after `| head`.
    ClosedPipe,
}

/// How a command reports each kind of failure: the exit codes, and what its message starts with.
pub struct Reporting {
    pub error: u8,
    pub usage: u8,
    pub closed_pipe: u8,
    pub prefix: &'static str,
}

impl Reporting {
    pub const USUAL: Reporting =
        Reporting { error: 1, usage: 2, closed_pipe: 0, prefix: "lgame: " };
}

impl Failure {
    pub fn new(message: impl Display) -> Failure {
        Failure::Error(message.to_string())
    }

    /// An error in the file or stream with this name.
    pub fn within(name: impl Display, message: impl Display) -> Failure {
        Failure::new(format_args!("{name}: {message}"))
    }

    pub fn usage(message: impl Display) -> Failure {
        Failure::Usage(message.to_string())
    }

    pub fn with_advice(mut self, advice: &str) -> Failure {
        if let Failure::Error(message) | Failure::Usage(message) = &mut self {
            *message += advice;
        }
        self
    }

    pub fn report(self, reporting: &Reporting) -> ExitCode {
        let (message, code) = match self {
            Failure::Error(message) => (message, reporting.error),
            Failure::Usage(message) => (message, reporting.usage),
            Failure::ClosedPipe => return reporting.closed_pipe.into(),
        };
        note(format_args!("{}{message}", reporting.prefix));
        code.into()
    }
}

/// Writes one line to standard error, with whatever a terminal would obey escaped.
/// Unlike `eprintln!`, it does not panic if that is closed.
pub fn note(message: impl Display) {
    let _ = io::stderr().write_all(format!("{}\n", Escaped(message)).as_bytes());
}

/// The answer about one of the table's own boards: one that came from it, or was read by its rules.
pub fn own<T>(lookup: Result<T, WrongRules>) -> T {
    lookup.expect("the board has the table's rules")
}

/// For errors in writing. Those in reading go through [`Failure::within`], to name the file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        match error.kind() {
            ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::new(format_args!("cannot write the output: {error}")),
        }
    }
}

impl From<WrongRules> for Failure {
    fn from(error: WrongRules) -> Failure {
        Failure::new(error)
    }
}
