//! `lgame batch`: answers a stream of boards, one on each line.

mod csv;
mod finder;
mod json;
mod reader;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use lgame::internal::AnswerRow;
use lgame::notation::Notation;
use lgame::{Board, Table};
use serde::Serialize;

use self::finder::BadLine;
use self::reader::{Item, Reader};
use super::analyze::Report;
use crate::clean_lines::CleanLines;
use crate::failure::{Failure, note};
use crate::output::{Output, write_json_line};
use crate::picture::NotationOption;
use crate::progress;
use crate::source::{self, Source, SymbolOptions};

/// Answer many boards, one on each line
///
/// For each board, this prints one line with five fields between tabs: the board, its outcome, the
/// plies until the game ends, the best move, and the board after that move. An absent field is -.
///
/// The input may also be CSV with a column named "board", or JSON Lines with a key named "board".
///
/// A bad line gets "error", a tab and a message. The other lines are still answered, and the exit
/// code is 1. Each answer is sent before lgame waits for more input, so a program can ask about
/// one board at a time.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame batch boards.txt
  lgame list --plies 9 --distinct | lgame batch --json")]
pub struct Batch {
    /// A file, or - for standard input (the default)
    file: Option<OsString>,
    /// Print JSON Lines: {board, outcome, plies, move, after, next}, or {line, error}
    #[arg(long)]
    json: bool,
    /// Print JSON Lines that rate every move, as analyze --json does
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    symbols: SymbolOptions,
    #[command(flatten)]
    notation: NotationOption,
}

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    row: AnswerRow,
    next: Option<Board>,
}

#[derive(Serialize)]
struct ErrorLine {
    line: u64,
    error: String,
}

/// What the input has held so far. A later variant outranks the earlier ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Seen {
    Nothing,
    Header,
    Good,
    Bad,
}

impl Batch {
    pub fn run(self, table: &Table) -> Result<(), Failure> {
        let notation = self.notation.printer(table.rules())?.notation;
        let source = Source::open(self.file.as_deref())?;
        let name = source.name.clone();
        let path =
            self.file.as_deref().filter(|&file| file != "-").unwrap_or("/dev/stdin".as_ref());
        let is_long_job = || Path::new(path).is_file() || self.all && !source.is_terminal;
        // On a terminal the lines are the progress, and a dialogue through pipes needs none.
        let is_watched = io::stderr().is_terminal() && !io::stdout().is_terminal() && is_long_job();
        let answer = || Output::plain(|out| self.answer_lines(out, table, notation, source));
        let seen = if is_watched { progress::show("Answering", |_| answer()) } else { answer() }?;
        match seen {
            Seen::Good => {}
            Seen::Bad => return Err(Failure::Exit(1)),
            // No failure, since a filter such as `list` may rightly give nothing.
            Seen::Nothing => {
                note(format_args!("lgame: {name}: the input is empty; expected one board a line"));
            }
            Seen::Header => note(format_args!("lgame: {name}: no board follows the header")),
        }
        Ok(())
    }

    fn answer_lines(
        &self,
        mut out: &Output,
        table: &Table,
        notation: Notation,
        source: Source,
    ) -> Result<Seen, Failure> {
        let print = |board, out: &mut Vec<u8>| self.write_answer(out, table, board, notation);
        // With --all, the lines are too long to keep or to collect.
        let mut clean_lines = (!self.all).then(|| CleanLines::new(table.rules(), &print));
        let cannot_read = |error| Failure::within(&source.name, error);
        let mut reader =
            Reader::new(out.flushed_before(source.reader), self.symbols.symbols(), table.rules());
        let mut seen = Seen::Nothing;
        loop {
            if let Some(clean) = &mut clean_lines
                && reader.take_clean_lines(|text| clean.answer(text)).map_err(cannot_read)?
            {
                out.write_all(clean.output())?;
                seen = seen.max(Seen::Good);
                continue;
            }
            seen = seen.max(match reader.next_item().map_err(cannot_read)? {
                Some(Item::Board(board)) => {
                    self.write_answer(out, table, board, notation).map(|()| Seen::Good)?
                }
                Some(Item::Bad(line, bad)) => {
                    self.write_error(out, line, bad).map(|()| Seen::Bad)?
                }
                Some(Item::Header) => Seen::Header,
                Some(Item::Filler) => Seen::Nothing,
                None => return Ok(seen),
            });
        }
    }

    fn write_answer(
        &self,
        mut out: impl Write,
        table: &Table,
        board: Board,
        notation: Notation,
    ) -> io::Result<()> {
        if self.all {
            let analysis = table.analyze(board).map_err(io::Error::other)?;
            return write_json_line(out, &Report::new(&analysis, notation));
        }
        let row = AnswerRow::new(board, table.probe(board).map_err(io::Error::other)?, notation);
        if self.json {
            write_json_line(out, &Answer { row, next: row.after.map(Board::swapped) })
        } else {
            writeln!(out, "{row}")
        }
    }

    fn write_error(&self, mut out: &Output, line: u64, bad: BadLine) -> io::Result<()> {
        let error = match bad {
            BadLine::Board(error) => format!("{error}{}", source::advice(&error)),
            BadLine::MaybeTitle(error) => format!(
                "{error}; remove this line if it is a title or a comment, \
                 or name a column \"board\" if it is a header"
            ),
            BadLine::Structure(cause) => format!("line {line}: {cause}"),
        };
        if self.json || self.all {
            write_json_line(out, &ErrorLine { line, error })
        } else {
            writeln!(out, "error\t{error}")
        }
    }
}
