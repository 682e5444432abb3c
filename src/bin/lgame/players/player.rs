//! A PLAYER of `grade`, `match` and `beat`: one of lgame's own, or a program.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::Once;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use lgame::analysis::Level;
use lgame::{Board, Tablebase};

use super::process::Process;
use super::{EXAMPLE, FaultKind, Terms, supervisor};
use crate::failure::Failure;

/// A program that times out this often, and does nothing else, is not asked again.
pub const HOPELESS_TIMEOUTS: i64 = 5;
/// How much later than a program lgame may get a signal that was sent to both.
const SIGNAL_LAG: Duration = Duration::from_millis(200);

pub struct Player<'a> {
    pub name: String,
    pub terms: Terms<'a>,
    pub kind: PlayerKind,
    first_crash: Once,
    /// How many more timeouts make it hopeless. Once it does anything else, none will.
    patience: AtomicI64,
}

pub enum PlayerKind {
    BuiltIn(Level),
    /// The words of its command, and its own folder to run in.
    Program(Vec<OsString>, Option<PathBuf>),
}

impl<'a> Player<'a> {
    pub fn new(name: String, kind: PlayerKind, terms: Terms<'a>) -> Player<'a> {
        Player { name, terms, kind, first_crash: Once::new(), patience: HOPELESS_TIMEOUTS.into() }
    }

    /// A level or a command. With a command to `run`, it may be a folder too.
    pub fn named(name: &str, run: Option<&str>, terms: Terms<'a>) -> Result<Player<'a>, Failure> {
        if let Some(command) = run.filter(|_| Path::new(name).is_dir()) {
            let folder = path::absolute(name).map_err(|error| Failure::within(name, error))?;
            let name = folder.file_name().map_or(name.into(), |name| name.display().to_string());
            return Ok(Player::new(name, program(command, Some(folder))?, terms));
        }
        if Board::parse(name, terms.table.rules()).is_ok() {
            let why = format!("'{name}' is a board, not a player; a first board follows --start");
            return Err(Failure::usage(why));
        }
        let kind = name.parse().map(PlayerKind::BuiltIn).or_else(|_| program(name, None))?;
        Ok(Player::new(name.to_owned(), kind, terms))
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self.kind, PlayerKind::BuiltIn(_))
    }

    /// Starts the player's program, if it has one that is not hopeless.
    pub fn start(&self) -> io::Result<Option<Process>> {
        let PlayerKind::Program(words, folder) = &self.kind else { return Ok(None) };
        if self.is_hopeless() {
            return Ok(None);
        }
        let program = Path::new(&words[0]);
        let file = folder.as_ref().map_or(program.to_owned(), |folder| folder.join(program));
        // Systems differ in the folder from which they would follow a relative path.
        let program = if program.components().count() > 1 { &file } else { program };
        // Rust alone tries only .exe, and would miss a launcher such as npx.cmd.
        #[cfg(windows)]
        let program = &which::which(program).unwrap_or(program.to_owned());
        let mut command = Command::new(program);
        command.args(&words[1..]);
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        Process::start(command).map(Some).map_err(|error| explain(program, &file, &error))
    }

    /// Notes how its program did on one board. Fails if the work must stop.
    pub fn note(&self, fault: Option<FaultKind>) -> io::Result<()> {
        // A sound program that is ended together with lgame must not be said to have crashed.
        if fault == Some(FaultKind::Crash) {
            self.first_crash.call_once(|| thread::sleep(SIGNAL_LAG));
        }
        if fault == Some(FaultKind::Timeout) {
            self.patience.fetch_sub(1, Relaxed);
        } else {
            self.patience.store(i64::MAX, Relaxed);
        }
        supervisor::check()
    }

    /// Whether waiting for more of its answers would be a waste of time.
    pub fn is_hopeless(&self) -> bool {
        self.patience.load(Relaxed) <= 0
    }
}

/// Splits a command into words at its blanks and quotes, as a shell would.
fn program(command: &str, folder: Option<PathBuf>) -> Result<PlayerKind, Failure> {
    // `#` starts no comment, and on Windows `\` is part of a path. Each hides from shlex behind a
    // NUL, which no argument holds.
    let hidden =
        command.replace('#', "\0#").replace('\\', if cfg!(windows) { "\0/" } else { "\\" });
    let words = shlex::split(&hidden).filter(|words| !words.is_empty()).ok_or_else(|| {
        let help = what_a_player_is();
        Failure::usage(format_args!("'{command}' is empty or has an unclosed quote; {help}"))
    })?;
    let restore = |word: &String| word.replace("\0#", "#").replace("\0/", "\\").into();
    Ok(PlayerKind::Program(words.iter().map(restore).collect(), folder))
}

fn what_a_player_is() -> String {
    let levels: String = Level::ALL.iter().map(|level| format!("{level}, ")).collect();
    format!("a player is {levels}or a command such as {EXAMPLE}")
}

/// Adds advice to the system's refusal to start a program. `file` is that name in its folder.
fn explain(program: &Path, file: &Path, error: &io::Error) -> io::Error {
    let name = program.display();
    let interpreter = format!("put a script in quotes with its interpreter, as in {EXAMPLE}");
    let advice = if file.is_dir() {
        format!("for a folder, give the command to run there, as in --run {EXAMPLE}")
    } else if !file.is_file() {
        what_a_player_is()
    } else if program.components().count() == 1 {
        format!("{interpreter}, or make it executable and write ./{name}")
    } else if cfg!(windows) {
        interpreter
    } else if error.kind() == ErrorKind::NotFound {
        "its #! line names a program that does not exist, or ends in CRLF".to_owned()
    } else {
        format!("{interpreter}, or make it executable")
    };
    io::Error::other(format!("cannot run '{name}': {error}; {advice}"))
}
