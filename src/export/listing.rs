//! Writes every position with its answer, as CSV or JSON. Both stream, in constant memory.

use std::io::{self, Write};

use serde::Serialize;

use super::{Export, unsupported};
use crate::notation::Written;
use crate::{Board, Outcome, Table};

const MAX_ROWS: u64 = 2_000_000_000;

#[derive(Serialize)]
pub(super) struct Row {
    index: u64,
    board: Board,
    outcome: Outcome,
    plies: Option<u16>,
    r#move: Option<Written>,
    /// With `#` still the player who made the move.
    after: Option<Board>,
}

impl Export<'_> {
    pub(super) fn rows(&self, table: &Table) -> io::Result<impl Iterator<Item = Row>> {
        let total = table.rules().positions();
        if total > MAX_ROWS {
            return Err(unsupported(&format!(
                "{} has {total} positions, and CSV and JSON hold at most two billion; use \
                 --format lgt for the whole table, or pipe `lgame list --sample N` into \
                 `lgame batch` for part of it",
                table.rules().name()
            )));
        }
        Ok(table.boards().zip(0..).map(move |(board, index)| {
            if index % 1024 == 0 {
                (self.progress)(index, total);
            }
            let entry = table.probe(board).expect("the board is the table's own");
            Row {
                index,
                board,
                outcome: entry.outcome(),
                plies: entry.plies(),
                r#move: entry.best_move().map(|mv| self.notation.mv(mv)),
                after: entry.best_move().map(|mv| board.play_legal(mv).swapped()),
            }
        }))
    }
}

pub(super) fn write_csv(rows: impl Iterator<Item = Row>, out: &mut dyn Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    for row in rows {
        writer.serialize(row).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })?;
    }
    writer.flush()
}

/// Each object has a line of its own, so that line tools such as grep work on the file.
///
/// The library must not name serde_json, as docs/architecture.md explains. No field needs escaping.
pub(super) fn write_json(rows: impl Iterator<Item = Row>, out: &mut dyn Write) -> io::Result<()> {
    for Row { index, board, outcome, plies, r#move, after } in rows {
        out.write_all(if index == 0 { b"[\n" } else { b",\n" })?;
        write!(out, r#"{{"index":{index},"board":"{board}","outcome":"{outcome}","#)?;
        match plies {
            Some(plies) => write!(out, r#""plies":{plies},"#)?,
            None => write!(out, r#""plies":null,"#)?,
        }
        match r#move.zip(after) {
            Some((mv, after)) => write!(out, r#""move":"{mv}","after":"{after}"}}"#)?,
            None => write!(out, r#""move":null,"after":null}}"#)?,
        }
    }
    out.write_all(b"\n]\n")
}
