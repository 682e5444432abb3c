//! Writes every position with its answer, as CSV or JSON. Both stream, in constant memory.
//!
//! No field has a character that CSV must quote or JSON must escape. So the JSON is written
//! directly, and the library need not name serde_json, which would make some `assert_eq!` lines
//! ambiguous in the programs that use it.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind, Write};

use super::job::ExportJob;
use crate::notation::answer_row::AnswerRow;
use crate::store::enumerate::MAX_LISTED;

pub(super) fn write_csv(job: &ExportJob, out: &mut dyn Write) -> io::Result<()> {
    let answers = numbered_answers(job)?;
    writeln!(out, "index,board,outcome,plies,move,after")?;
    for (index, AnswerRow { board, outcome, plies, mv, after }) in answers {
        let (plies, mv, after) = (Or(plies, ""), Or(mv, ""), Or(after, ""));
        writeln!(out, "{index},{board},{outcome},{plies},{mv},{after}")?;
    }
    Ok(())
}

/// Each object has a line of its own, so that line tools such as grep work on the file.
pub(super) fn write_json(job: &ExportJob, out: &mut dyn Write) -> io::Result<()> {
    for (index, AnswerRow { board, outcome, plies, mv, after }) in numbered_answers(job)? {
        out.write_all(if index == 0 { b"[\n" } else { b",\n" })?;
        write!(out, r#"{{"index":{index},"board":"{board}","outcome":"{outcome}","#)?;
        let (mv, after) = (Or(mv.map(Quoted), "null"), Or(after.map(Quoted), "null"));
        write!(out, r#""plies":{},"move":{mv},"after":{after}}}"#, Or(plies, "null"))?;
    }
    out.write_all(b"\n]\n")
}

fn numbered_answers(job: &ExportJob) -> io::Result<impl Iterator<Item = (u64, AnswerRow)>> {
    let (table, total) = (job.table(), job.table().rules().positions());
    if total > MAX_LISTED {
        let message = format!(
            "{} has {total} positions, and CSV and JSON hold at most two billion; use \
             --format lgt for the whole table, or pipe `lgame list --sample N` into \
             `lgame batch` for part of it",
            table.rules().name()
        );
        return Err(io::Error::new(ErrorKind::Unsupported, message));
    }
    Ok(table.boards().zip(0..).map(move |(board, index)| {
        if index % 1024 == 0 {
            (job.progress)(index, total);
        }
        (index, AnswerRow::new(board, table.entry(board), job.notation))
    }))
}

/// Prints a field, or the given text if the field is absent.
struct Or<T>(Option<T>, &'static str);

impl<T: Display> Display for Or<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(field) => field.fmt(f),
            None => f.write_str(self.1),
        }
    }
}

struct Quoted<T>(T);

impl<T: Display> Display for Quoted<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}
