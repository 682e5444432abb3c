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
    for (format, name) in [("c", "lgame.h"), ("python", "lgame.py"), ("js", "lgame.mjs")] {
        let source = lgame(&["export", "--format", format], "").ok();
        assert!(source.len() <= 32 * 1024 && source.is_ascii(), "{name}");
        let built = std::fs::read_to_string(in_repository(&format!("tables/{name}"))).unwrap();
        assert!(source == built, "{name}");
    }
}
