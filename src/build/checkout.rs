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
    // A file that is moved in keeps its old date, but changes that of the folder.
    println!("cargo::rerun-if-changed={}", folder.display());
    for (name, contents) in tables {
        let path = folder.join(name);
        if fs::read(&path).is_ok_and(|old| old == *contents) {
            continue;
        }
        // The library does not need these files, so a read-only checkout still builds.
        if let Err(error) = write(folder, &path, contents) {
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

/// Cargo runs a script again if anything that it watches is newer than the script's last start. So
/// the file and its folder get the date on which this script was compiled, which is always earlier.
fn write(folder: &Path, path: &Path, contents: &[u8]) -> io::Result<()> {
    let compiled = env::current_exe()?.metadata()?.modified()?;
    fs::create_dir_all(folder)?;
    let mut file = fs::File::create(path)?;
    file.write_all(contents)?;
    // Windows cannot open a folder like this. There, a new file costs one more build.
    let _ = fs::File::open(folder).and_then(|folder| folder.set_modified(compiled));
    file.set_modified(compiled)
}
