//! `lgame batch`: answers every board of a file or a stream.

mod input;
mod json;
mod kind;
mod table;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use lgame::notation::{Notation, Written};
use lgame::{Board, Outcome, Table};
use rustc_hash::FxHashMap;
use serde::Serialize;

use self::input::{Found, Problem};
use super::analyze::Report;
use crate::failure::{Failure, note};
use crate::output::{Output, write_json_line};
use crate::picture::NotationOption;
use crate::progress;
use crate::source::{self, Source, SymbolOptions};

/// Room for every classic position, in a few megabytes.
const MAX_REMEMBERED: usize = 20_000;
const MAX_REMEMBERED_LINE: usize = 80;

/// Answer many boards: lines of boards, CSV or JSON
///
/// For each board, this prints one line with five fields between tabs: the board, its outcome, the
/// plies until the game ends, the best move, and the board after that move. An absent field is -.
///
/// Where a column or a key is named "board", exactly those boards are answered. Otherwise every
/// board in the input is answered, or gets an error.
///
/// A bad board gets "error", a tab and a message. The others are still answered, and the exit code
/// is 1. Each answer is sent before lgame waits for more input, so a program can ask about one
/// board at a time.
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
    board: Board,
    outcome: Outcome,
    plies: Option<u16>,
    r#move: Option<Written>,
    after: Option<Board>,
    next: Option<Board>,
}

#[derive(Serialize)]
struct ErrorLine {
    line: u64,
    error: String,
}

/// Prints what the input holds.
struct Printer<'a> {
    options: &'a Batch,
    table: &'a Table,
    notation: Notation,
    out: &'a Output,
    input_name: &'a str,
    /// The output for lines that have come before. Copying it is much faster than answering again.
    remembered: FxHashMap<Box<[u8]>, Box<[u8]>>,
    has_printed: bool,
    has_failed: bool,
}

impl Batch {
    pub fn run(self, table: &Table) -> Result<ExitCode, Failure> {
        let notation = self.notation.printer(table.rules())?.notation;
        let source = Source::open_for(self.file.as_deref(), "boards, one a line")?;
        let path =
            self.file.as_deref().filter(|&file| file != "-").unwrap_or("/dev/stdin".as_ref());
        let is_long_job = || Path::new(path).is_file() || self.all && !source.is_terminal;
        // On a terminal the lines are the progress, and a dialogue through pipes needs none.
        let is_watched = io::stderr().is_terminal() && !io::stdout().is_terminal() && is_long_job();
        let answer = || Output::plain(|out| self.answer(out, table, notation, source));
        if is_watched { progress::show("Answering", |_| answer()) } else { answer() }
    }

    fn answer(
        &self,
        out: &Output,
        table: &Table,
        notation: Notation,
        Source { name, reader, .. }: Source,
    ) -> Result<ExitCode, Failure> {
        let mut printer = Printer {
            options: self,
            table,
            notation,
            out,
            input_name: &name,
            remembered: FxHashMap::default(),
            has_printed: false,
            has_failed: false,
        };
        // After an error in writing, the last flush fails too, and reports it as that.
        input::read(out.flushed_before(reader), &self.symbols.reader(table), &mut printer)
            .map_err(|error| Failure::within(&name, error))?;
        if !printer.has_printed {
            // No failure, since a filter such as `list` may rightly give nothing.
            note(format_args!("lgame: {name}: the input has no board"));
        }
        Ok(ExitCode::from(u8::from(printer.has_failed)))
    }
}

impl input::Receiver for Printer<'_> {
    fn take(&mut self, found: Found) -> io::Result<()> {
        self.has_printed = true;
        let (line, error) = match found {
            Ok(board) => return self.write_answer(self.out, board),
            Err(Problem::Board(error)) => {
                (error.line().unwrap_or(1), format!("{error}{}", source::advice(&error)))
            }
            Err(Problem::Layout(line, why)) => (line, format!("line {line}: {why}")),
        };
        self.has_failed = true;
        if self.options.json || self.options.all {
            write_json_line(self.out, &ErrorLine { line, error })
        } else {
            writeln!(self.out, "error\t{error}")
        }
    }

    fn take_line(&mut self, line: &str, board: Board) -> io::Result<()> {
        let has_room = self.remembered.len() < MAX_REMEMBERED && line.len() <= MAX_REMEMBERED_LINE;
        if self.options.all || !has_room {
            return self.take(Ok(board));
        }
        self.has_printed = true;
        let mut answer = Vec::with_capacity(256);
        self.write_answer(&mut answer, board)?;
        self.remembered.insert(line.as_bytes().into(), answer[..].into());
        self.out.write_all(&answer)
    }

    #[inline]
    fn repeat(&mut self, line: &[u8]) -> io::Result<bool> {
        let Some(answer) = self.remembered.get(line) else { return Ok(false) };
        self.out.write_all(answer).map(|()| true)
    }

    fn skip_title(&mut self, number: u64, title: &str) {
        let name = self.input_name;
        note(format_args!("lgame: {name}: skipped line {number} as a title: {title:.60}"));
    }
}

impl Printer<'_> {
    fn write_answer(&self, mut out: impl Write, board: Board) -> io::Result<()> {
        if self.options.all {
            let analysis = self.table.analyze(board).map_err(io::Error::other)?;
            return write_json_line(out, &Report::new(&analysis, self.notation));
        }
        let entry = self.table.probe(board).map_err(io::Error::other)?;
        let (outcome, plies, best) = (entry.outcome(), entry.plies(), entry.best_move());
        let r#move = best.map(|mv| self.notation.mv(mv));
        let next = best.and_then(|mv| board.play(mv).ok());
        let after = next.map(Board::swapped);
        if self.options.json {
            return write_json_line(out, &Answer { board, outcome, plies, r#move, after, next });
        }
        match plies {
            Some(plies) => write!(out, "{board}\t{outcome}\t{plies}\t")?,
            None => write!(out, "{board}\t{outcome}\t-\t")?,
        }
        match r#move.zip(after) {
            Some((mv, after)) => writeln!(out, "{mv}\t{after}"),
            None => writeln!(out, "-\t-"),
        }
    }
}
