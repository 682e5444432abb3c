//! How a command fails: one message on standard error, and an exit code.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use lgame::notation::Escaped;

pub enum Failure {
    /// What to say, and the exit code.
    Message(String, u8),
    /// The command has said all there is to say.
    Exit(u8),
}

impl Failure {
    /// Bad input, or an I/O error.
    pub fn new(message: impl Display) -> Failure {
        Failure::Message(format!("lgame: {message}"), 1)
    }

    /// The same, in the file or stream with this name.
    pub fn within(name: impl Display, message: impl Display) -> Failure {
        Failure::new(format_args!("{name}: {message}"))
    }

    pub fn usage(message: impl Display) -> Failure {
        Failure::Message(format!("lgame: {message}"), 2)
    }

    pub fn with_advice(self, advice: &str) -> Failure {
        match self {
            Failure::Message(message, code) => Failure::Message(message + advice, code),
            silent @ Failure::Exit(_) => silent,
        }
    }

    pub fn report(self) -> ExitCode {
        match self {
            Failure::Message(message, code) => {
                note(message);
                code.into()
            }
            Failure::Exit(code) => code.into(),
        }
    }
}

/// Writes one line to standard error, with whatever a terminal would obey escaped.
/// Unlike `eprintln!`, it does not panic if that is closed.
pub fn note(message: impl Display) {
    let _ = io::stderr().write_all(format!("{}\n", Escaped(message)).as_bytes());
}

/// For errors in writing. Those in reading go through [`Failure::within`], to name the file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        match error.kind() {
            ErrorKind::BrokenPipe => Failure::Exit(0),
            _ => Failure::new(format_args!("cannot write the output: {error}")),
        }
    }
}

impl From<lgame::WrongRules> for Failure {
    fn from(error: lgame::WrongRules) -> Failure {
        Failure::new(error)
    }
}
