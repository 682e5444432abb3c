//! Opens the input that an argument names: a file, or standard input.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::sync::atomic::{AtomicBool, Ordering};

use crate::failure::{Failure, note};
use crate::line_reader;

/// A file or standard input.
pub struct Source {
    pub name: String,
    pub reader: Box<dyn Read>,
    pub is_terminal: bool,
}

impl Source {
    /// Opens a file, or standard input for `-` or no argument.
    pub fn open(argument: Option<&OsStr>) -> Result<Source, Failure> {
        let Some(path) = argument.filter(|&argument| argument != "-") else {
            static IS_TAKEN: AtomicBool = AtomicBool::new(false);
            if IS_TAKEN.swap(true, Ordering::Relaxed) {
                return Err(Failure::usage(
                    "standard input is needed twice; give the table or the other input as a file",
                ));
            }
            let (name, stdin) = ("standard input".to_owned(), io::stdin());
            return Ok(Source { name, is_terminal: stdin.is_terminal(), reader: Box::new(stdin) });
        };
        let name = path.display().to_string();
        match File::open(path) {
            Ok(file) => Ok(Source { name, is_terminal: false, reader: Box::new(file) }),
            Err(error) => Err(Failure::new(format_args!("cannot open '{name}': {error}"))),
        }
    }

    /// The same, but a person at a terminal is told what to type.
    pub fn open_for(argument: Option<&OsStr>, wanted: &str) -> Result<Source, Failure> {
        let source = Source::open(argument)?;
        if source.is_terminal {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            note(format_args!("lgame: waiting for {wanted}. End the input with {end}."));
        }
        Ok(source)
    }

    /// Turns the bytes into UTF-8. A terminal's are that already, and must not be read ahead.
    pub fn decoded(self) -> Source {
        if self.is_terminal {
            return self;
        }
        Source { reader: Box::new(line_reader::decode(self.reader)), ..self }
    }
}

/// Drops the rest of a paste, which the shell would otherwise run as commands.
pub fn discard_unread_typing() {
    #[cfg(unix)]
    let _ = nix::sys::termios::tcflush(io::stdin(), nix::sys::termios::FlushArg::TCIFLUSH);
}

/// A seed for a run that was given none.
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    // Short enough to type in again.
    RandomState::new().hash_one(()) % 1_000_000_000
}
