//! Writes the offline web page: the sources that the build has joined into one file, with the
//! tables and their puzzles put in.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{Format, puzzles};
use crate::Table;

const JOINED: &str = include_str!(concat!(env!("OUT_DIR"), "/page.html"));

/// The first table is the one that a first visit opens.
pub(super) fn write(tables: &[Table], mut out: impl Write) -> io::Result<()> {
    let (head, rest) = split_at_marker(JOINED, "@insert module@");
    let (middle, tail) = split_at_marker(rest, "@insert tables@");
    out.write_all(head.as_bytes())?;
    tables[0].export(Format::JavaScript, &mut out as &mut dyn Write)?;
    out.write_all(middle.as_bytes())?;
    for (index, table) in tables.iter().enumerate() {
        // The first table is in the module already.
        let mut file = Vec::new();
        if index > 0 {
            table.write_lgt(&mut file)?;
        }
        let store = table.packed();
        let most_plies = store.most_plies().map_or("null".to_owned(), |plies| plies.to_string());
        let file = BASE64_STANDARD.encode(file);
        write!(out, "  {{ mostPlies: {most_plies}, puzzles: [")?;
        for board in puzzles::pick(store) {
            write!(out, "[\"{board}\",{}],", store.value(board).plies().unwrap_or(0))?;
        }
        writeln!(out, "], file: \"{file}\" }},")?;
    }
    out.write_all(tail.as_bytes())
}

/// The text before and after the line that ends in `marker`.
fn split_at_marker<'a>(text: &'a str, marker: &str) -> (&'a str, &'a str) {
    let (before, after) = text.split_once(&format!("{marker}\n")).expect("the marker is there");
    (before.trim_end_matches(|character| character != '\n'), after)
}
