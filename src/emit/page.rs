//! The web page: its sources, which the build has joined, around a table.

use std::io::{self, Write};

use super::sources;
use crate::Table;

const JOINED: &str = include_str!(concat!(env!("OUT_DIR"), "/page.html"));

pub(super) fn write(table: &Table, mut out: impl Write) -> io::Result<()> {
    let (before, after) = JOINED.split_once("@insert tables@\n").expect("the marker is there");
    out.write_all(before.as_bytes())?;
    sources::javascript(table.store(), &mut out)?;
    out.write_all(after.as_bytes())
}
