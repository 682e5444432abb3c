//! Explains why a command does not start, where the system's own message misleads.

use std::env;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::Player;

pub const CRLF_ADVICE: &str =
    "its #! line ends in CRLF, a Windows line end; save the script with LF line ends";

/// The error for a program that the system refused to start.
pub fn explain(program: &OsStr, error: &io::Error) -> io::Error {
    let name = program.display().to_string();
    let cause = match interpreter_line(program) {
        _ if error.kind() == ErrorKind::PermissionDenied => {
            format!(
                "{error}; make it executable, or put its interpreter first, as in python3 bot.py"
            )
        }
        _ if error.kind() != ErrorKind::NotFound => error.to_string(),
        Some(line) if line.ends_with('\r') => CRLF_ADVICE.to_owned(),
        Some(line) => format!("the interpreter in its first line, {line}, does not exist"),
        None if has_folder(program) && !name.contains(' ') => error.to_string(),
        None if Path::new(program).is_file() => {
            format!("{error}; for the file here, write ./{name}")
        }
        None if name.contains(' ') => format!("{error}; no shell is used, so give each word apart"),
        None => format!("{error}; `match` and `beat` also take {}", Player::BUILT_IN.join(", ")),
    };
    io::Error::other(format!("cannot run '{name}': {cause}"))
}

/// Whether a program is a script whose `#!` line ends in CRLF.
pub fn has_crlf(program: &OsStr) -> bool {
    interpreter_line(program).is_some_and(|line| line.ends_with('\r'))
}

/// A script's `#!` line, up to its line feed.
fn interpreter_line(program: &OsStr) -> Option<String> {
    let search_path = env::var_os("PATH").unwrap_or_default();
    let folders: Vec<PathBuf> = if has_folder(program) {
        vec![PathBuf::new()]
    } else {
        env::split_paths(&search_path).collect()
    };
    let file = folders.iter().map(|folder| folder.join(program)).find(|path| path.is_file())?;
    let mut start = Vec::new();
    File::open(file).ok()?.take(256).read_to_end(&mut start).ok()?;
    let line = String::from_utf8_lossy(&start).split('\n').next()?.to_owned();
    line.starts_with("#!").then_some(line)
}

fn has_folder(program: &OsStr) -> bool {
    Path::new(program).components().count() > 1
}
