//! The web page: its sources, which the build has joined, around a table.

use std::io::{self, Write};

use super::Format;
use crate::Table;

const JOINED: &str = include_str!(concat!(env!("OUT_DIR"), "/page.html"));

pub(super) fn write(tables: &[Table], mut out: impl Write) -> io::Result<()> {
    let (before, after) = JOINED.split_once("@insert tables@\n").expect("the marker is there");
    out.write_all(before.as_bytes())?;
    tables[0].export(Format::JavaScript, &mut out as &mut dyn Write)?;
    out.write_all(after.as_bytes())
}
