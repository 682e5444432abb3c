//! `lgame batch`: answers every board of a file or a stream.

mod input;
mod job;
mod json;
mod table;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use lgame::notation::{Notation, Written};
use lgame::{Board, Outcome, Table, Tablebase};
use serde::Serialize;
use serde_json::Value;

use self::job::{Found, Job};
use super::analyze::Report;
use crate::board_argument::SymbolOptions;
use crate::failure::{Failure, note, own};
use crate::output::{Output, progress_unless_printing, write_json_line};
use crate::picture::NotationOption;
use crate::source::Source;

/// Answer many boards: lines of boards, CSV or JSON
///
/// For each board, this prints one line with five fields between tabs: the board, its outcome, the
/// plies until the game ends, the best move, and the board after that move. An absent field is -.
///
/// The input may be lines of boards, boards on several lines each, a table or JSON. In a table or
/// JSON the boards are those of the column or key "board", or else of the only one that has boards.
///
/// A bad board gets "error", a tab and a message. The others are still answered, and the exit code
/// is 1. Each answer is sent before lgame waits for more input, so a program can ask about one
/// board at a time.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame batch boards.txt
  lgame batch --column position games.csv
  lgame list --plies 9 --distinct | lgame batch --json")]
pub struct Batch {
    /// A file, or - for standard input (the default)
    file: Option<OsString>,
    /// The column of a table, or the key in JSON, that holds the boards
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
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

impl Batch {
    pub fn run(self, table: &Table) -> Result<ExitCode, Failure> {
        let notation = self.notation.printer(table.rules())?.notation;
        let Source { name, reader: text, is_terminal } =
            Source::open_for(self.file.as_deref(), "boards, one a line")?.decoded();
        let path = self.file.as_deref().filter(|&file| file != "-");
        let is_file = Path::new(path.unwrap_or("/dev/stdin".as_ref())).is_file();
        let (reader, column) = (&self.symbols.reader(table), self.column.as_deref());
        let note = &|text| note(format_args!("lgame: {name}: {text}"));
        let (mut is_empty, mut has_failed) = (true, false);
        let answer = |mut out: &Output| {
            let text = out.flushed_before(text);
            let take = &mut |found: Found| {
                (is_empty, has_failed) = (false, has_failed || found.is_err());
                match found {
                    Ok(board) => self.write_answer(out, table, notation, board),
                    Err((line, error)) if self.json || self.all => {
                        writeln!(out, r#"{{"line":{line},"error":{}}}"#, Value::from(error))
                    }
                    Err((_, error)) => writeln!(out, "error\t{error}"),
                }
            };
            // After an error in writing, the last flush fails too, and reports it as that.
            let read = input::read(text, &mut Job { reader, column, is_file, take, note });
            read.map_err(|error| Failure::within(&name, error))
        };
        // On a terminal the lines are the progress, and a dialogue through pipes needs none.
        if is_file || self.all && !is_terminal {
            progress_unless_printing("Answering", |_| Output::plain(answer))?;
        } else {
            Output::plain(answer)?;
        }
        if is_empty {
            // No failure, since a filter such as `list` may rightly give nothing.
            note("the input has no board".to_owned());
        }
        Ok(ExitCode::from(u8::from(has_failed)))
    }

    fn write_answer(
        &self,
        mut out: &Output,
        table: &Table,
        notation: Notation,
        board: Board,
    ) -> io::Result<()> {
        if self.all {
            let analysis = own(table.analyze(board));
            return write_json_line(out, &Report::new(&analysis, Vec::new(), notation));
        }
        let entry = own(table.probe(board));
        let (outcome, plies, best) = (entry.outcome(), entry.plies(), entry.best_move());
        let r#move = best.map(|mv| notation.mv(mv));
        let next = best.and_then(|mv| board.play(mv).ok());
        let after = next.map(Board::swapped);
        if self.json {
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
