//! A program under test: its command line, and whether it is worth waiting for.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use super::process::Process;
use super::{FaultKind, Player};

pub const EXAMPLE: &str = if cfg!(windows) { "\"py bot.py\"" } else { "\"python3 bot.py\"" };

/// A program that times out this often, and does nothing else, is not asked again.
pub const HOPELESS_TIMEOUTS: u32 = 5;

pub struct Program {
    command: Vec<OsString>,
    timeouts: AtomicU32,
    /// Whether it has done anything but time out.
    has_responded: AtomicBool,
}

impl Program {
    pub fn new(command: Vec<OsString>) -> Program {
        Program { command, timeouts: AtomicU32::new(0), has_responded: AtomicBool::new(false) }
    }

    /// Splits a command into words, as a shell would. It must have a word, and close its quotes.
    pub fn parse(command: &str) -> Option<Program> {
        // On Windows a backslash is part of a path. It hides as a NUL, which no argument holds.
        let command = if cfg!(windows) { command.replace('\\', "\0") } else { command.to_owned() };
        let words = shlex::split(&command).filter(|words| !words.is_empty())?;
        Some(Program::new(words.iter().map(|word| word.replace('\0', "\\").into()).collect()))
    }

    pub fn start(&self) -> io::Result<Process> {
        Process::start(&self.command).map_err(|error| {
            let program = Path::new(&self.command[0]);
            let advice = advice(program, error.kind());
            io::Error::other(format!("cannot run '{}': {error}; {advice}", program.display()))
        })
    }

    /// Notes how the program did on one board.
    pub fn note(&self, fault: Option<FaultKind>) {
        if fault == Some(FaultKind::Timeout) {
            self.timeouts.fetch_add(1, Relaxed);
        } else {
            self.has_responded.store(true, Relaxed);
        }
    }

    /// Whether waiting for more of its answers would be a waste of time.
    pub fn is_hopeless(&self) -> bool {
        self.timeouts.load(Relaxed) >= HOPELESS_TIMEOUTS && !self.has_responded.load(Relaxed)
    }
}

/// What to try when the system refuses to start a program.
fn advice(program: &Path, error: ErrorKind) -> String {
    let interpreter = format!("put a script in quotes with its interpreter, as in {EXAMPLE}");
    if !program.is_file() {
        format!("a player is {}, or a command such as {EXAMPLE}", Player::BUILT_IN.join(", "))
    } else if cfg!(windows) {
        interpreter
    } else if program.components().count() == 1 {
        format!("{interpreter}, or make it executable and write ./{}", program.display())
    } else if error == ErrorKind::NotFound {
        "its #! line names a program that does not exist, or ends in CRLF".to_owned()
    } else {
        format!("{interpreter}, or make it executable")
    }
}
