//! Reads the board that an INPUT argument holds or names, in the symbols that the options give.

use std::ffi::OsStr;
use std::io::BufReader;
use std::path::Path;

use lgame::internal::read_typed_in;
use lgame::notation::{ErrorKind, Symbols};
use lgame::{Board, ParseError, Rules, input};

use super::Source;
use crate::failure::Failure;
use crate::table_choice::{self, how_to_get};

#[derive(clap::Args, Default)]
pub struct SymbolOptions {
    /// For a board in other symbols: the symbol of the player to move
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true)]
    mover: Option<String>,
    /// With --mover: the symbol of a neutral piece. Needed only if there are as many free squares
    /// as neutral pieces
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true, requires = "mover")]
    neutral: Option<String>,
}

impl SymbolOptions {
    pub fn symbols(&self) -> Symbols {
        let mut symbols = Symbols::default();
        (symbols.mover, symbols.neutral) = (self.mover.clone(), self.neutral.clone());
        symbols
    }

    /// Reads an INPUT argument: a board on one line, a file, `-`, or nothing for standard input.
    pub fn board(&self, argument: Option<&OsStr>, rules: Rules) -> Result<Board, Failure> {
        let symbols = self.symbols();
        if let Some(text) = argument.and_then(OsStr::to_str).filter(|&text| text != "-") {
            // A plain board comes before a file of that name, and a file before any other board.
            let is_file = || Board::parse(text, rules).is_err() && Path::new(text).exists();
            if !is_file() {
                match symbols.parse(text, rules) {
                    Ok(board) => return Ok(board),
                    Err(error) if self.is_meant_as_board(text, &error) => {
                        return Err(bad_board("the board argument", input::Error::Parse(error)));
                    }
                    Err(_) => {}
                }
            }
        }
        let Source { name, reader, is_terminal } =
            Source::open(argument).map_err(|failure| match argument {
                Some(name) if name != "-" => {
                    failure.with_advice("; expected a file, - or a board with / between its rows")
                }
                _ => failure,
            })?;
        let read = if is_terminal { read_typed_in } else { Symbols::read };
        let board = read(&symbols, BufReader::with_capacity(1024, reader), rules);
        if is_terminal {
            super::discard_unread_typing();
        }
        board.map_err(|error| bad_board(&name, error))
    }

    /// Tells a mistyped board from the name of a missing file, to give the right message.
    fn is_meant_as_board(&self, text: &str, error: &ParseError) -> bool {
        let count = |is: fn(char) -> bool| text.chars().filter(|&c| is(c)).count();
        let letters = count(|c| c.is_alphabetic() && !"xXNESWnesw".contains(c));
        let has_ells = text.contains(['#', '*', '＃', '＊']);
        let is_course = text.starts_with(char::is_numeric) && text.contains(' ');
        let has_squares_only = text.len() > 8 && text.chars().all(|c| "x./ ".contains(c));
        let has_cells = count(|c| " ,|\n".contains(c)) >= 8
            || text.len() > 8 && count(char::is_numeric) * 4 > text.len() * 3;
        let has_mover = self.mover.as_ref().is_some_and(|mover| text.matches(mover).count() >= 3);
        let has_extension = Path::new(text).extension().is_some_and(|end| {
            end.to_string_lossy().chars().all(char::is_alphabetic) && (2..=4).contains(&end.len())
        });
        !advice(error).is_empty()
            || has_squares_only
            || ((has_cells || has_mover) && !has_extension)
            || ((has_ells || is_course) && letters * 4 < text.chars().count())
    }
}

fn bad_board(name: &str, error: input::Error) -> Failure {
    let failure = Failure::within(name, &error);
    match error {
        input::Error::Parse(error) if error.is_second_board() && advice(&error).is_empty() => {
            failure.with_advice("; for many boards, one a line, use `lgame batch`")
        }
        input::Error::Parse(error) => failure.with_advice(&advice(&error)),
        _ => failure,
    }
}

/// The end of a message about a board, if an option would read it.
pub fn advice(error: &ParseError) -> String {
    match (error.kind(), error.fitting_rules()) {
        (ErrorKind::NeedsMover, _) => "; name the one that moves with --mover SYMBOL".to_owned(),
        (ErrorKind::NeedsNeutral, _) => "; name a neutral piece with --neutral SYMBOL".to_owned(),
        (_, Some(rules)) if table_choice::built_in_rules().any(|known| known == rules) => {
            format!("; the board fits other rules: use --rules {}", rules.name())
        }
        (_, Some(rules)) => {
            format!("; the board fits rules that are not compiled in: {}", how_to_get(rules))
        }
        _ => String::new(),
    }
}
