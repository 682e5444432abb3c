//! The build's work for the `export` feature: it joins the web page, solves the compiled-in rule
//! sets, and keeps the files in `tables/` up to date, in the project's own checkout only.

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::bundle;
use crate::sources;
use crate::sources::Language::{C, JavaScript, Python};
use crate::store::file::v1;
use crate::store::packed::PackedTable;

/// Set by `.cargo/config.toml`, which is not in the published package.
const VARIABLE: &str = "LGAME_TABLES_DIR";

/// A file's name and its bytes.
pub(super) type File = (String, Vec<u8>);

pub(crate) fn write(classic: &PackedTable<Vec<u8>>, out_dir: &Path) -> Result<(), Box<dyn Error>> {
    fs::write(out_dir.join("page.html"), bundle::join_page()?)?;
    #[cfg(feature = "cli")]
    let others = super::built_in::write(out_dir)?;
    let Some(folder) = own_tables_folder() else { return Ok(()) };
    #[cfg(feature = "cli")]
    {
        refresh(&folder, &others);
        super::built_in::warn_of_strays(&folder, &others);
    }
    refresh(&folder, &classic_files(classic)?);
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

/// Writes those of `tables` that differ from what is in `folder`.
fn refresh(folder: &Path, tables: &[File]) {
    // A file that is moved in keeps its old date, but changes that of the folder.
    println!("cargo::rerun-if-changed={}", folder.display());
    for (name, contents) in tables {
        let path = folder.join(name);
        if fs::read(&path).is_ok_and(|old| old == *contents) {
            continue;
        }
        // The library does not need these files, so a read-only checkout still builds.
        if let Err(error) = write_backdated(folder, &path, contents) {
            println!("cargo::warning=cannot refresh {}: {error}", path.display());
        }
    }
}

/// The variable is also set for other copies of this crate that are built from the checkout,
/// such as the one that `cargo package` verifies. Those may write only to `OUT_DIR`.
fn own_tables_folder() -> Option<PathBuf> {
    println!("cargo::rerun-if-env-changed={VARIABLE}");
    let folder = PathBuf::from(env::var_os(VARIABLE)?);
    let package = fs::canonicalize(env::var_os("CARGO_MANIFEST_DIR")?).ok()?;
    (folder.ends_with("tables") && fs::canonicalize(folder.parent()?).ok()? == package)
        .then_some(folder)
}

/// Cargo runs a script again if anything that it watches is newer than the script's last start. So
/// the file and its folder get the date on which this script was compiled, which is always earlier.
fn write_backdated(folder: &Path, path: &Path, contents: &[u8]) -> io::Result<()> {
    let compiled = env::current_exe()?.metadata()?.modified()?;
    fs::create_dir_all(folder)?;
    let mut file = fs::File::create(path)?;
    file.write_all(contents)?;
    // Windows cannot open a folder like this. There, a new file costs one more build.
    let _ = fs::File::open(folder).and_then(|folder| folder.set_modified(compiled));
    file.set_modified(compiled)
}
