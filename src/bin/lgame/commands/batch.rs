//! `lgame batch`

use std::ffi::OsString;
use std::io::{self, Write};

use lgame::input::{Line, Lines};
use lgame::{Board, Move, Outcome, ParseError, Rules, Table};
use serde::Serialize;

use crate::clean_lines::CleanLines;
use crate::failure::{Failure, note};
use crate::output::{Output, write_json_line};
use crate::source::Source;

/// Answer one board a line, as a stream
///
/// Prints a tab-separated line for each: board, outcome, plies, move and the board after it,
/// with - for what is absent. A bad line gives "error", a tab and a message; the rest go on, and
/// the exit code is 1. Output is flushed before each wait for input.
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
}

#[derive(Serialize)]
struct Answer {
    board: Board,
    outcome: Outcome,
    plies: Option<u16>,
    r#move: Option<Move>,
    after: Option<Board>,
    next: Option<Board>,
}

#[derive(Serialize)]
struct BadLine {
    line: u64,
    error: String,
}

impl Batch {
    pub fn run(self, table: &Table) -> Result<(), Failure> {
        let Source { name, reader, .. } = Source::open(self.file.as_deref())?;
        let has_fast_path = !self.json && table.rules() == Rules::CLASSIC;
        let mut clean_lines = has_fast_path.then(|| CleanLines::new(table));
        let cannot_read = |error| Failure::within(&name, error);
        Output::plain(|mut out| {
            let (mut lines, mut has_bad_line) = (Lines::new(out.flushed_before(reader)), false);
            let mut is_empty = true;
            loop {
                if let Some(clean) = &mut clean_lines
                    && lines.take_raw(|text| clean.answer(text)).map_err(cannot_read)?
                {
                    out.write_all(clean.output())?;
                    is_empty = false;
                    continue;
                }
                let Some(line) = lines.next_line().map_err(cannot_read)? else { break };
                is_empty = false;
                match line.board(table.rules()) {
                    Ok(board) => self.write_answer(out, &answer(table, board)?)?,
                    Err(error) => {
                        self.write_error(out, line, error)?;
                        has_bad_line = true;
                    }
                }
            }
            // No failure, since a filter such as `list` may rightly give nothing.
            if is_empty {
                note(format_args!("lgame: {name}: the input is empty; expected one board a line"));
            }
            if has_bad_line { Err(Failure::Exit(1)) } else { Ok(()) }
        })
    }

    fn write_answer(&self, mut out: &Output, answer: &Answer) -> io::Result<()> {
        if self.json {
            return write_json_line(out, answer);
        }
        write!(out, "{}\t{}\t", answer.board, answer.outcome)?;
        match answer.plies {
            Some(plies) => write!(out, "{plies}\t"),
            None => write!(out, "-\t"),
        }?;
        match answer.r#move.zip(answer.after) {
            Some((mv, after)) => writeln!(out, "{mv}\t{after}"),
            None => writeln!(out, "-\t-"),
        }
    }

    fn write_error(&self, mut out: &Output, line: Line<'_>, error: ParseError) -> io::Result<()> {
        if self.json {
            write_json_line(out, &BadLine { line: line.number(), error: error.to_string() })
        } else {
            writeln!(out, "error\t{error}")
        }
    }
}

fn answer(table: &Table, board: Board) -> Result<Answer, Failure> {
    let entry = table.probe(board)?;
    let next = entry.best_move().map(|mv| board.play(mv)).transpose().map_err(Failure::new)?;
    let (outcome, plies, r#move) = (entry.outcome(), entry.plies(), entry.best_move());
    Ok(Answer { board, outcome, plies, r#move, after: next.map(Board::swapped), next })
}
