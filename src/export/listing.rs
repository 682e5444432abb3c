//! Writes every position with its answer, as CSV or JSON. Both stream, in constant memory.

use std::io::{self, BufWriter, Write};

use super::{Export, unsupported};
use crate::table::own;
use crate::{Table, Tablebase};

const MAX_ROWS: u64 = 2_000_000_000;

impl Export<'_> {
    /// In JSON each object has a line of its own, so that line tools such as grep work on the file.
    /// No field needs quoting or escaping, and the library must not name serde_json.
    pub(super) fn list(&self, table: &Table, is_json: bool, out: &mut dyn Write) -> io::Result<()> {
        let total = table.rules().positions();
        if total > MAX_ROWS {
            return Err(unsupported(&format!(
                "{} has {total} positions, and CSV and JSON hold at most two billion",
                table.rules().name()
            )));
        }
        let mut out = BufWriter::with_capacity(1 << 16, out);
        out.write_all(if is_json { b"[" } else { b"index,board,outcome,plies,move,after" })?;
        for (board, index) in table.boards().zip(0_u64..) {
            if index % 1024 == 0 {
                (self.progress)(index, total);
            }
            let entry = own(table.probe(board));
            let (outcome, best) = (entry.outcome(), entry.best_move());
            if is_json {
                out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
                write!(
                    out,
                    r#"{{"index":{index},"board":"{board}","outcome":"{outcome}","plies":"#
                )?;
            } else {
                write!(out, "\n{index},{board},{outcome},")?;
            }
            match entry.plies() {
                Some(plies) => write!(out, "{plies}")?,
                None => out.write_all(if is_json { b"null" } else { b"" })?,
            }
            match best.map(|mv| (self.notation.mv(mv), board.play_legal(mv).swapped())) {
                Some((mv, after)) if is_json => {
                    write!(out, r#","move":"{mv}","after":"{after}"}}"#)?
                }
                Some((mv, after)) => write!(out, ",{mv},{after}")?,
                None => {
                    out.write_all(if is_json { br#","move":null,"after":null}"# } else { b",," })?
                }
            }
        }
        out.write_all(if is_json { b"\n]\n" } else { b"\n" })?;
        out.flush()
    }
}
