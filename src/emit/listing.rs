//! CSV and JSON: a row for every position.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind, Write};

use serde::Serialize;

use super::Job;
use crate::notation::AnswerRow;
use crate::store::enumerate::MAX_LISTED;

#[derive(Serialize)]
struct Row {
    index: u64,
    #[serde(flatten)]
    answer: AnswerRow,
}

/// No field has a character that CSV must quote.
pub(super) fn write_csv(job: &Job, mut out: impl Write) -> io::Result<()> {
    let mut rows = rows(job)?;
    writeln!(out, "index,board,outcome,plies,move,after")?;
    rows.try_for_each(|Row { index, answer: AnswerRow { board, outcome, plies, mv, after } }| {
        writeln!(out, "{index},{board},{outcome},{},{},{}", Cell(plies), Cell(mv), Cell(after))
    })
}

/// One object a line, so that tools for lines work on it too.
pub(super) fn write_json(job: &Job, mut out: impl Write) -> io::Result<()> {
    for row in rows(job)? {
        out.write_all(if row.index == 0 { b"[\n" } else { b",\n" })?;
        serde_json::to_writer(&mut out, &row)?;
    }
    out.write_all(b"\n]\n")
}

fn rows(job: &Job) -> io::Result<impl Iterator<Item = Row>> {
    let (table, total) = (job.table(), job.table().rules().positions());
    if total > MAX_LISTED {
        let message = format!(
            "{} has {total} positions, and CSV and JSON take at most two billion; \
             export it with --format lgt, or pipe `lgame list --sample N` into `lgame batch`",
            table.rules().name()
        );
        return Err(io::Error::new(ErrorKind::Unsupported, message));
    }
    Ok(table.boards().zip(0..).map(move |(board, index)| {
        if index % 1024 == 0 {
            (job.progress)(index, total);
        }
        Row { index, answer: AnswerRow::new(board, table.entry(board), job.notation) }
    }))
}

/// Prints nothing for what is absent.
struct Cell<T>(Option<T>);

impl<T: Display> Display for Cell<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_ref().map_or(Ok(()), |field| field.fmt(f))
    }
}
