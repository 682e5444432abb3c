//! `lgame batch`

use std::ffi::OsString;
use std::io::{self, Write};

use lgame::input::Lines;
use lgame::notation::{AnswerRow, Notation};
use lgame::{Board, ParseError, Table};
use serde::Serialize;

use super::analyze::Report;
use crate::clean_lines::CleanLines;
use crate::failure::{Failure, note};
use crate::output::{Output, write_json_line};
use crate::picture::NotationOption;
use crate::source::{self, Source, SymbolOptions};

/// Answer one board a line, as a stream
///
/// Prints a tab-separated line for each: board, outcome, plies, move and the board after it,
/// with - for what is absent. A bad line gives "error", a tab and a message; the rest go on, and
/// the exit code is 1. Output is flushed before each wait for input.
///
/// In a row of fields, the first with a # or * is the board. A first line that names a board
/// column is skipped.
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

impl Batch {
    pub fn run(self, table: &Table) -> Result<(), Failure> {
        let (rules, symbols) = (table.rules(), self.symbols.symbols());
        let notation = self.notation.printer(rules)?.notation;
        let Source { name, reader, .. } = Source::open(self.file.as_deref())?;
        let print = |board, out: &mut Vec<u8>| self.write_answer(out, table, board, notation);
        let has_long_lines = self.json || rules.is_sudden_death();
        let has_fast_path = !self.all && symbols.mover.is_none();
        let mut clean_lines = has_fast_path.then(|| CleanLines::new(rules, has_long_lines, print));
        let cannot_read = |error| Failure::within(&name, error);
        Output::plain(|mut out| {
            let (mut lines, mut has_bad_line) = (Lines::new(out.flushed_before(reader)), false);
            let (mut is_empty, mut has_header) = (true, false);
            loop {
                if let Some(clean) = &mut clean_lines
                    && lines.take_raw(|text| clean.answer(text)).map_err(cannot_read)?
                {
                    out.write_all(clean.output())?;
                    is_empty = false;
                    continue;
                }
                let Some(line) = lines.next_line().map_err(cannot_read)? else { break };
                match line.board_in_fields(&symbols, rules) {
                    Ok(board) => self.write_answer(out, table, board, notation)?,
                    Err(_) if is_empty && !has_header && line.is_header() => {
                        has_header = true;
                        continue;
                    }
                    Err(error) => {
                        self.write_error(out, line.number(), error)?;
                        has_bad_line = true;
                    }
                }
                is_empty = false;
            }
            // No failure, since a filter such as `list` may rightly give nothing.
            if is_empty {
                note(format_args!("lgame: {name}: the input is empty; expected one board a line"));
            }
            if has_bad_line { Err(Failure::Exit(1)) } else { Ok(()) }
        })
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
