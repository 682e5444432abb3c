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
            format!("{error}; make it executable, or put its interpreter first: python3 bot.py")
        }
        _ if error.kind() != ErrorKind::NotFound => error.to_string(),
        Some(line) if line.ends_with('\r') => CRLF_ADVICE.to_owned(),
        Some(line) => format!("the interpreter in its first line, {line}, does not exist"),
        None if has_folder(program) && !name.contains(' ') => error.to_string(),
        None if Path::new(program).is_file() => {
            format!("{error}; for the file here, write ./{name}")
        }
        None if name.contains(' ') => {
            format!("{error}; no shell splits a command, so give each word as its own argument")
        }
        None => format!("{error}; `match` and `beat` also take {}", Player::BUILT_IN.join(", ")),
    };
    io::Error::other(format!("cannot run '{name}': {cause}"))
}

/// Refuses a PLAYER that is a script without its interpreter, before any game starts.
///
/// In `lgame match python3 bot.py`, the first player would otherwise run until its timeout.
pub fn check_script(program: &OsStr) -> io::Result<()> {
    let can_start = locate(program).is_some_and(|file| is_executable(&file));
    // Windows has its own ways to find a program.
    if can_start || cfg!(windows) || !Path::new(program).is_file() {
        return Ok(());
    }
    let name = program.display();
    let alone = if has_folder(program) { String::new() } else { format!(" and write ./{name}") };
    Err(io::Error::other(format!(
        "cannot run '{name}' by itself; put it in quotes with its interpreter, as in \
         'python3 bot.py', or make it executable{alone}"
    )))
}

/// Whether a program is a script whose `#!` line ends in CRLF.
pub fn has_crlf(program: &OsStr) -> bool {
    interpreter_line(program).is_some_and(|line| line.ends_with('\r'))
}

/// The file that a command's first word names.
fn locate(program: &OsStr) -> Option<PathBuf> {
    let search_path = env::var_os("PATH").unwrap_or_default();
    let folders: Vec<PathBuf> = if has_folder(program) {
        vec![PathBuf::new()]
    } else {
        env::split_paths(&search_path).collect()
    };
    folders.iter().map(|folder| folder.join(program)).find(|path| path.is_file())
}

#[cfg(unix)]
fn is_executable(file: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    file.metadata().is_ok_and(|found| found.mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(_: &Path) -> bool {
    true
}

/// A script's `#!` line, up to its line feed.
fn interpreter_line(program: &OsStr) -> Option<String> {
    let mut start = [0; 256];
    let length = File::open(locate(program)?).ok()?.read(&mut start).ok()?;
    let line = String::from_utf8_lossy(&start[..length]).split('\n').next()?.to_owned();
    line.starts_with("#!").then_some(line)
}

fn has_folder(program: &OsStr) -> bool {
    Path::new(program).components().count() > 1
}
