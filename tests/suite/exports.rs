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
mod large;
#[cfg(unix)]
mod scripts;
#[cfg(unix)]
mod user;

use std::path::Path;
use std::process::Command;

use crate::support::*;

/// A build refreshes tables/ before any test runs, so only git still knows what was there.
#[test]
fn sources_are_small_and_as_committed() {
    let sources = [("c", "lgame.h"), ("python", "lgame.py"), ("js", "lgame.mjs")]
        .map(|(format, name)| (name, lgame(&["export", "--format", format], "").ok()));
    for (name, source) in &sources {
        assert!(source.len() <= 32 * 1024 && source.is_ascii(), "{name}");
    }
    let needs_git = "this test needs a git checkout, to know what tables/ held before the build";
    assert!(Path::new(&in_repository(".git")).exists(), "{needs_git}");
    let git = |arguments: &[&str]| {
        run(Command::new("git").args(["-C", &in_repository("")]).args(arguments), "").ok()
    };
    let advice = "if the change is meant, `git add tables`";
    for (name, source) in sources {
        assert!(source == git(&["show", &format!(":tables/{name}")]), "{name} differs; {advice}");
    }
    assert_eq!(git(&["diff", "--name-only", "tables"]), "", "{advice}");
}
