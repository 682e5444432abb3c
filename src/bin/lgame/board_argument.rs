//! Reads the board that an INPUT argument holds or names, in the symbols that the options give.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use lgame::notation::{BoardReader, ErrorKind, Symbols};
use lgame::{Board, ParseError, Table, Tablebase};

use crate::failure::Failure;
use crate::source::{self, Source};
use crate::table_choice::{self, how_to_get};

const MAX_BYTES: u64 = 64 << 10;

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

    pub fn reader(&self, table: &Table) -> BoardReader {
        BoardReader { symbols: self.symbols(), opening: table.start() }
    }

    /// Reads an INPUT argument: a board on one line, a file, `-`, or nothing for standard input.
    pub fn board(&self, argument: Option<&OsStr>, table: &Table) -> Result<Board, Failure> {
        let reader = self.reader(table);
        // A plain board comes before a file of that name, and a file before any other board.
        if let Some(text) = argument.and_then(OsStr::to_str).filter(|&text| text != "-")
            && (Board::parse(text, table.rules()).is_ok() || !Path::new(text).exists())
        {
            let is_no_file =
                |error| bad_board(&format!("'{text}' is no file and no board"), &error);
            return reader.parse(text).map_err(is_no_file);
        }
        let wanted = "a board, row by row (as an argument, a board needs quotes)";
        read_board(Source::open_for(argument, wanted)?.decoded(), &reader)
    }
}

/// Reads to the end of the input. A person who types is answered after the board's last row.
fn read_board(source: Source, reader: &BoardReader) -> Result<Board, Failure> {
    let Source { name, reader: input, is_terminal } = source;
    let (mut input, mut bytes) = (BufReader::new(input).take(MAX_BYTES + 1), Vec::new());
    while input.read_until(b'\n', &mut bytes).map_err(|error| Failure::within(&name, error))? > 0 {
        if is_terminal && is_finished(&String::from_utf8_lossy(&bytes), reader) {
            source::discard_unread_typing();
            break;
        }
    }
    if input.limit() == 0 {
        return Err(Failure::within(name, "the input is longer than 64 KiB; expected one board"));
    }
    reader.parse(&String::from_utf8_lossy(&bytes)).map_err(|error| bad_board(&name, &error))
}

/// Whether typed lines are a board, or a wrong one in our own symbols that no more lines can mend.
fn is_finished(text: &str, reader: &BoardReader) -> bool {
    let Err(error) = reader.parse(text) else { return true };
    let is_wrong = Board::parse(text, reader.opening.rules())
        .is_err_and(|error| matches!(error.kind(), ErrorKind::Size | ErrorKind::Pieces(_)));
    error.needs_symbol() || is_wrong && reader.symbols.mover.is_none()
}

fn bad_board(name: &str, error: &ParseError) -> Failure {
    let mut advice = advice(error);
    if advice.is_empty() && error.kind() == ErrorKind::SecondBoard {
        advice += "; for many boards, use `lgame batch`";
    }
    Failure::within(name, error).with_advice(&advice)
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
