//! Writes what the `export` feature compiles in, and the files of `tables/`.

use std::error::Error;
use std::path::Path;
use std::{fs, io};

use super::{File, bundle, checkout};
use crate::format::v1::{self, Encoding};
use crate::sources;
use crate::store::rows::Rows;

pub(crate) fn write(classic: &Rows<Vec<u8>>, out_dir: &Path) -> Result<(), Box<dyn Error>> {
    fs::write(out_dir.join("page.html"), bundle::join_page()?)?;
    #[cfg(feature = "built-in")]
    let others = super::built_in::write(out_dir)?;
    let Some(folder) = checkout::own_tables_folder() else { return Ok(()) };
    #[cfg(feature = "built-in")]
    checkout::refresh(&folder, &others);
    checkout::refresh(&folder, &classic_files(classic)?);
    Ok(())
}

fn classic_files(table: &Rows<Vec<u8>>) -> io::Result<Vec<File>> {
    let file = |name: &str, write: &dyn Fn(&mut Vec<u8>) -> io::Result<()>| {
        let mut bytes = Vec::new();
        write(&mut bytes).map(|()| (name.to_owned(), bytes))
    };
    Ok(vec![
        file("lgame.bin", &|out| v1::write(table, Encoding::of(table), out))?,
        file("lgame.h", &|out| sources::c(table, out))?,
        file("lgame.py", &|out| sources::python(table, out))?,
        file("lgame.mjs", &|out| sources::javascript(table, out))?,
    ])
}
