//! The last release, which is built from git to serve as a baseline.

use std::path::{Path, PathBuf};

use crate::measure::{ROOT, command, output, text};

const COMMIT: &str = "86f3ffe1cc16795d19d574598b64604ee6f05225";
pub const NAME: &str = "release 86f3ffe";

/// The folder with its source. It is kept, with its build, so only the first run waits for them.
pub fn source() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(COMMIT);
    if !folder.join("Cargo.toml").exists() {
        output(&mut command("git", &["clone", "--no-checkout", ROOT, text(&folder)]));
        output(command("git", &["checkout", COMMIT]).current_dir(&folder));
    }
    folder
}

/// Its `lgame` and its `lgame-gen`.
pub fn binaries() -> [PathBuf; 2] {
    let build = ["build", "--release", "--locked", "--target-dir", "target"];
    output(command(env!("CARGO"), &build).current_dir(source()));
    ["lgame", "lgame-gen"].map(|name| source().join("target/release").join(name))
}
