//! Keeps `tables/` up to date, in the project's own checkout only.

use std::env;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::File;

/// Set by `.cargo/config.toml`, which is not in the published package.
const VARIABLE: &str = "LGAME_TABLES_DIR";

/// Writes those of `tables` that differ from what is in `folder`.
pub(super) fn refresh(folder: &Path, tables: &[File]) {
    for (name, contents) in tables {
        let path = folder.join(name);
        println!("cargo::rerun-if-changed={}", path.display());
        if fs::read(&path).is_ok_and(|old| old == *contents) {
            continue;
        }
        // The library does not need these files, so a read-only checkout still builds.
        let written = fs::create_dir_all(folder).and_then(|()| write(&path, contents));
        if let Err(error) = written {
            println!("cargo::warning=cannot refresh {}: {error}", path.display());
        }
    }
}

/// The variable is also set for other copies of this crate that are built from the checkout,
/// such as the one that `cargo package` verifies. Those may write only to `OUT_DIR`.
pub(super) fn own_tables_folder() -> Option<PathBuf> {
    println!("cargo::rerun-if-env-changed={VARIABLE}");
    let folder = PathBuf::from(env::var_os(VARIABLE)?);
    let package = fs::canonicalize(env::var_os("CARGO_MANIFEST_DIR")?).ok()?;
    (folder.ends_with("tables") && fs::canonicalize(folder.parent()?).ok()? == package)
        .then_some(folder)
}

/// Cargo runs a script again if a file that it watches is newer than the script's last start. So
/// the file gets the date on which this script was compiled, which is always earlier.
fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut file = fs::File::create(path)?;
    file.write_all(contents)?;
    file.set_modified(env::current_exe()?.metadata()?.modified()?)
}
