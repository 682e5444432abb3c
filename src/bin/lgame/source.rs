//! Opens what the arguments name: streams, boards and tables.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::Path;

use lgame::{Board, Rules, Table, input};

use crate::failure::Failure;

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
            let (name, stdin) = ("standard input".to_owned(), io::stdin());
            return Ok(Source { name, is_terminal: stdin.is_terminal(), reader: Box::new(stdin) });
        };
        let name = path.display().to_string();
        match File::open(path) {
            Ok(file) => Ok(Source { name, is_terminal: false, reader: Box::new(file) }),
            Err(error) => Err(Failure::new(format_args!("cannot open '{name}': {error}"))),
        }
    }
}

/// Reads an INPUT argument: a board on one line, a file, `-`, or nothing for standard input.
pub fn board(argument: Option<&OsStr>, rules: Rules) -> Result<Board, Failure> {
    if let Some(text) = argument.and_then(OsStr::to_str) {
        match Board::parse(text, rules) {
            Ok(board) => return Ok(board),
            Err(error) if is_meant_as_board(text) && !Path::new(text).exists() => {
                return Err(bad_board("the board argument", input::Error::Parse(error)));
            }
            Err(_) => {}
        }
    }
    let Source { name, reader, is_terminal } = Source::open(argument).map_err(|failure| {
        failure.with_advice("; expected a file, - or a board with / between its rows")
    })?;
    let read = if is_terminal { input::read_typed_board } else { input::read_board };
    let board = read(BufReader::with_capacity(1024, reader), rules);
    if is_terminal {
        discard_unread_typing();
    }
    board.map_err(|error| bad_board(&name, error))
}

/// Drops the rest of a paste, which the shell would otherwise run as commands.
pub fn discard_unread_typing() {
    #[cfg(unix)]
    let _ = nix::sys::termios::tcflush(io::stdin(), nix::sys::termios::FlushArg::TCIFLUSH);
}

/// Tells a mistyped board from the name of a missing file, to give the right message.
fn is_meant_as_board(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic() && !"xXNESWnesw".contains(*c)).count();
    let has_ells = text.contains(['#', '*', '＃', '＊']);
    let is_course = text.starts_with(char::is_numeric) && text.contains(' ');
    let has_squares_only = text.len() > 8 && text.chars().all(|c| "x./ ".contains(c));
    has_squares_only || ((has_ells || is_course) && letters * 4 < text.chars().count())
}

fn bad_board(name: &str, error: input::Error) -> Failure {
    let failure = Failure::within(name, &error);
    match error {
        input::Error::Parse(error) if error.is_second_board() => {
            failure.with_advice("; for many boards, one a line, use `lgame batch`")
        }
        _ => failure,
    }
}

/// The table in a file, or else the embedded one.
pub fn table(path: Option<&Path>) -> Result<Table, Failure> {
    let load =
        |path: &Path| Table::load(path).map_err(|error| Failure::within(path.display(), error));
    path.map_or(Ok(Table::classic()), load)
}

/// A seed for a run that was given none.
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    // Short enough to type in again.
    RandomState::new().hash_one(()) % 1_000_000_000
}
