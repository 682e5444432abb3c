//! The source files that stand alone. `build.rs` compiles this too, for `tables/`.

mod c;
mod template;

use std::io::{self, Write};

use crate::format::v1::{self, Encoding};
use crate::store::Store;

pub(crate) fn c(store: &impl Store, mut out: impl Write) -> io::Result<()> {
    out.write_all(c::render(store).as_bytes())
}

pub(crate) fn python(store: &impl Store, out: impl Write) -> io::Result<()> {
    with_records(include_str!("../templates/lgame.py"), "", store, out)
}

pub(crate) fn javascript(store: &impl Store, out: impl Write) -> io::Result<()> {
    with_records(include_str!("../templates/lgame.mjs"), ",", store, out)
}

/// Python and JavaScript carry the table file's records, in hexadecimal.
fn with_records(
    source: &str,
    line_end: &str,
    store: &impl Store,
    mut out: impl Write,
) -> io::Result<()> {
    let mut file = Vec::new();
    v1::write(store, Encoding::WithMoves, &mut file)?;
    let digits = |line: &[u8]| line.iter().map(|byte| format!("{byte:02x}")).collect::<String>();
    let lines =
        file[24..file.len() - 4].chunks(39).map(|line| format!("\"{}\"{line_end}", digits(line)));
    out.write_all(template::fill(source, "records", &lines.collect::<Vec<_>>()).as_bytes())
}
