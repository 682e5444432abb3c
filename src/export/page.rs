//! Writes the offline web page: the sources that the build has joined into one file, with the
//! tables and their puzzles put in.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::puzzles;
use crate::Table;

const JOINED: &str = include_str!(concat!(env!("OUT_DIR"), "/page.html"));

/// The first table is the one that a first visit opens.
pub(super) fn write(tables: &[Table], mut out: impl Write) -> io::Result<()> {
    let (before, after) = JOINED.split_once("@insert tables@\n").expect("the marker is there");
    out.write_all(before.trim_end_matches(|character| character != '\n').as_bytes())?;
    for table in tables {
        let mut file = Vec::new();
        table.write_lgt(&mut file)?;
        let store = table.packed();
        let most_plies = store.most_plies().map_or("null".to_owned(), |plies| plies.to_string());
        write!(out, "  {{ mostPlies: {most_plies}, puzzles: [")?;
        for board in puzzles::pick(store) {
            write!(out, "[\"{board}\",{}],", store.value(board).plies().unwrap_or(0))?;
        }
        let file = BASE64_STANDARD.encode(file);
        writeln!(out, "], ...lgameTable(new LgtFile(LgtFile.fromBase64(\"{file}\"))) }},")?;
    }
    out.write_all(after.as_bytes())
}
