//! A PLAYER of `grade`, `match` and `beat`: one of lgame's own, or a program.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use lgame::analysis::Level;

use super::process::Process;
use super::{EXAMPLE, FaultKind, Terms};
use crate::failure::Failure;

/// A program that times out this often, and does nothing else, is not asked again.
pub const HOPELESS_TIMEOUTS: u32 = 5;

pub struct Player<'a> {
    pub name: String,
    pub terms: Terms<'a>,
    pub kind: PlayerKind,
    timeouts: AtomicU32,
    /// Whether it has done anything but time out.
    has_responded: AtomicBool,
}

pub enum PlayerKind {
    BuiltIn(Level),
    /// The words of its command.
    Program(Vec<OsString>),
}

impl<'a> Player<'a> {
    pub fn new(name: String, kind: PlayerKind, terms: Terms<'a>) -> Player<'a> {
        Player { name, terms, kind, timeouts: 0.into(), has_responded: false.into() }
    }

    pub fn named(name: &str, terms: Terms<'a>) -> Result<Player<'a>, Failure> {
        let kind = if let Ok(level) = name.parse() {
            PlayerKind::BuiltIn(level)
        } else if let Some(words) = split(name).filter(|words| !words.is_empty()) {
            PlayerKind::Program(words)
        } else {
            return Err(Failure::usage(format_args!(
                "the player '{name}' is empty or has an unclosed quote; {}",
                what_a_player_is()
            )));
        };
        Ok(Player::new(name.to_owned(), kind, terms))
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self.kind, PlayerKind::BuiltIn(_))
    }

    /// Starts the player's program, if it has one that is not hopeless.
    pub fn start(&self) -> io::Result<Option<Process>> {
        match &self.kind {
            PlayerKind::Program(words) if !self.is_hopeless() => {
                Process::start(words).map(Some).map_err(|error| explain(words[0].as_ref(), &error))
            }
            _ => Ok(None),
        }
    }

    /// Notes how its program did on one board.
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

/// Splits a command into words as a shell would, unless it has an unclosed quote.
fn split(command: &str) -> Option<Vec<OsString>> {
    // On Windows a backslash is part of a path. It hides as a NUL, which no argument holds.
    let command = if cfg!(windows) { command.replace('\\', "\0") } else { command.to_owned() };
    Some(shlex::split(&command)?.iter().map(|word| word.replace('\0', "\\").into()).collect())
}

fn what_a_player_is() -> String {
    let levels: String = Level::ALL.iter().map(|level| format!("{level}, ")).collect();
    format!("a player is {levels}or a command such as {EXAMPLE}")
}

/// Adds advice to the system's refusal to start a program.
fn explain(program: &Path, error: &io::Error) -> io::Error {
    let name = program.display();
    let interpreter = format!("put a script in quotes with its interpreter, as in {EXAMPLE}");
    let advice = if !program.is_file() {
        what_a_player_is()
    } else if cfg!(windows) {
        interpreter
    } else if program.components().count() == 1 {
        format!("{interpreter}, or make it executable and write ./{name}")
    } else if error.kind() == ErrorKind::NotFound {
        "its #! line names a program that does not exist, or ends in CRLF".to_owned()
    } else {
        format!("{interpreter}, or make it executable")
    };
    io::Error::other(format!("cannot run '{name}': {error}; {advice}"))
}
