//! Runs shell lines as a user would who has installed `lgame`.

use std::path::Path;
use std::process::Command;

use crate::support::*;

/// Runs a line in `scratch`, with `lgame` on the PATH. `$ROOT` is the checkout.
pub fn attempt(scratch: &Scratch, line: &str) -> Run {
    let binaries = Path::new(LGAME).parent().unwrap().display();
    let mut shell = Command::new("sh");
    shell.args(["-c", line]).current_dir(scratch.path("")).env("ROOT", in_repository(""));
    shell.env("PATH", format!("{binaries}:{}", std::env::var("PATH").unwrap()));
    run(&mut shell, "")
}

/// The output of a line that must succeed.
pub fn succeeds(scratch: &Scratch, line: &str) -> String {
    let result = attempt(scratch, line);
    assert_eq!(result.code, 0, "{line}: {}{}", result.out, result.err);
    result.out
}
