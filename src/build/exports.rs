//! The build's work for the `export` feature: it joins the web page, solves the compiled-in rule
//! sets, and keeps the files in `tables/` up to date.

use std::error::Error;
use std::path::Path;
use std::{fs, io};

use super::{File, bundle, checkout};
use crate::sources;
use crate::sources::Language::{C, JavaScript, Python};
use crate::store::file::v1;
use crate::store::packed::PackedTable;

pub(crate) fn write(classic: &PackedTable<Vec<u8>>, out_dir: &Path) -> Result<(), Box<dyn Error>> {
    fs::write(out_dir.join("page.html"), bundle::join_page()?)?;
    #[cfg(feature = "cli")]
    let others = super::built_in::write(out_dir)?;
    let Some(folder) = checkout::own_tables_folder() else { return Ok(()) };
    #[cfg(feature = "cli")]
    {
        checkout::refresh(&folder, &others);
        super::built_in::warn_of_strays(&folder, &others);
    }
    checkout::refresh(&folder, &classic_files(classic)?);
    Ok(())
}

fn classic_files(table: &PackedTable<Vec<u8>>) -> io::Result<Vec<File>> {
    let mut bin = Vec::new();
    v1::write(table, &mut bin)?;
    let mut files = vec![("lgame.bin".to_owned(), bin)];
    for (name, language) in [("lgame.h", C), ("lgame.py", Python), ("lgame.mjs", JavaScript)] {
        let mut source = Vec::new();
        sources::write(language, table, &mut source)?;
        files.push((name.to_owned(), source));
    }
    files.extend(package_files().map(|(name, text)| (name.to_owned(), text.into())));
    Ok(files)
}

/// The files that make `tables/` a package for pip and for npm.
fn package_files() -> [(&'static str, String); 6] {
    let versioned = |manifest: &str| manifest.replace("0.0.0", env!("CARGO_PKG_VERSION"));
    [
        ("pyproject.toml", versioned(include_str!("../export/templates/package/pyproject.toml"))),
        ("package.json", versioned(include_str!("../export/templates/package/package.json"))),
        ("py.typed", String::new()),
        ("lgame.d.mts", include_str!("../export/templates/package/lgame.d.mts").to_owned()),
        ("README.md", include_str!("../export/templates/package/README.md").to_owned()),
        ("LICENSE", include_str!("../../LICENSE").to_owned()),
    ]
}
