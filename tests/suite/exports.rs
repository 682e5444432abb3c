//! Compiles, installs and runs the exported source files, and the examples built on them.
//!
//! A driver in tests/drivers reads boards and prints what its language's table says of each.

#[cfg(unix)]
mod arrays;
#[cfg(unix)]
mod c;
#[cfg(unix)]
mod cases;
#[cfg(unix)]
mod examples;
#[cfg(unix)]
mod files;
#[cfg(unix)]
mod scripts;
#[cfg(unix)]
pub mod user;

use crate::support::*;

#[test]
fn sources_are_small_and_as_in_tables() {
    let files = [("c", "lgame.h", 32), ("python", "lgame.py", 48), ("js", "lgame.mjs", 48)];
    for (format, name, kib) in files {
        let source = lgame(&["export", "--format", format], "").ok();
        assert!(source.len() < kib * 1024 && source.is_ascii(), "{name}");
        let built = std::fs::read_to_string(in_repository(&format!("tables/{name}"))).unwrap();
        assert!(source == built, "{name}");
    }
}
