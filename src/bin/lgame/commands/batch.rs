//! `lgame batch`

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use lgame::input::Lines;
use lgame::notation::{AnswerRow, Notation};
use lgame::{Board, ParseError, Table};
use serde::Serialize;

use super::analyze::Report;
use crate::clean_lines::CleanLines;
use crate::failure::{Failure, note};
use crate::output::{Output, write_json_line};
use crate::picture::NotationOption;
use crate::progress;
use crate::source::{self, Source, SymbolOptions};

/// Answer one board a line, as a stream
///
/// Prints a tab-separated line for each: board, outcome, plies, move and the board after it,
/// with - for what is absent. A bad line gives "error", a tab and a message; the rest go on, and
/// the exit code is 1. Output is flushed before each wait for input.
///
/// In a row of fields, the first with a # or * is the board. A first line that names a board
/// column is skipped, and so are the columns before that one.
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
struct BadLine {
    line: u64,
    error: String,
}

/// The gravest kind of line so far.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tally {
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
        let tally = if is_watched { progress::show("Answering", |_| answer()) } else { answer() }?;
        match tally {
            Tally::Good => {}
            Tally::Bad => return Err(Failure::Exit(1)),
            // No failure, since a filter such as `list` may rightly give nothing.
            Tally::Nothing => {
                note(format_args!("lgame: {name}: the input is empty; expected one board a line"));
            }
            Tally::Header => note(format_args!("lgame: {name}: no board follows the header")),
        }
        Ok(())
    }

    fn answer_lines(
        &self,
        mut out: &Output,
        table: &Table,
        notation: Notation,
        source: Source,
    ) -> Result<Tally, Failure> {
        let (rules, symbols) = (table.rules(), self.symbols.symbols());
        let print = |board, out: &mut Vec<u8>| self.write_answer(out, table, board, notation);
        let has_long_lines = self.json || rules.is_sudden_death();
        let has_fast_path = !self.all && symbols.mover.is_none();
        let mut clean_lines = has_fast_path.then(|| CleanLines::new(rules, has_long_lines, print));
        let cannot_read = |error| Failure::within(&source.name, error);
        let (mut lines, mut tally) =
            (Lines::new(out.flushed_before(source.reader)), Tally::Nothing);
        let mut column = None;
        loop {
            if let Some(clean) = &mut clean_lines
                && lines.take_raw(|text| clean.answer(text)).map_err(cannot_read)?
            {
                out.write_all(clean.output())?;
                tally = tally.max(Tally::Good);
                continue;
            }
            let Some(line) = lines.next_line().map_err(cannot_read)? else { return Ok(tally) };
            let board = line.board_in_fields(column, &symbols, rules);
            if board.is_err() && tally == Tally::Nothing {
                column = line.board_column();
            }
            tally = tally.max(match board {
                Ok(board) => {
                    self.write_answer(out, table, board, notation).map(|()| Tally::Good)?
                }
                Err(_) if tally == Tally::Nothing && column.is_some() => Tally::Header,
                // Without a header, a program may be waiting for a line in return.
                Err(_) if column.is_some() && line.is_empty_row() => tally,
                Err(error) => self.write_error(out, line.number(), error).map(|()| Tally::Bad)?,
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
            return write_json_line(out, &Report::new(board, &analysis, notation));
        }
        let row = AnswerRow::new(board, table.probe(board).map_err(io::Error::other)?, notation);
        if self.json {
            write_json_line(out, &Answer { row, next: row.after.map(Board::swapped) })
        } else {
            writeln!(out, "{row}")
        }
    }

    fn write_error(&self, mut out: &Output, line: u64, error: ParseError) -> io::Result<()> {
        let error = format!("{error}{}", source::advice(&error));
        if self.json || self.all {
            write_json_line(out, &BadLine { line, error })
        } else {
            writeln!(out, "error\t{error}")
        }
    }
}
