//! Runs the shell lines of commands.txt, and compares their exit codes and standard output.

use std::path::Path;
use std::process::{Command, Stdio};

/// Runs the lines under `[section]` in order, in one empty folder.
fn replay(section: &str) {
    let heading = format!("[{section}]");
    let lines = include_str!("commands.txt").lines().skip_while(|&line| line != heading).skip(1);
    let lines: Vec<&str> = lines.take_while(|line| !line.is_empty()).collect();
    assert!(!lines.is_empty(), "no {heading}");

    let folder = tempfile::tempdir().unwrap();
    let binaries = Path::new(env!("CARGO_BIN_EXE_lgame")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let differences = lines.into_iter().filter_map(|line| {
        let (expected, command) = line.split_once(" $ ").unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", command]).current_dir(folder.path()).stdin(Stdio::null());
        shell.env("PATH", &path).env("ROOT", env!("CARGO_MANIFEST_DIR"));
        let output = shell.output().unwrap();
        let found = format!("{} {}", output.status.code().unwrap(), crate::digest(&output.stdout));
        let said = String::from_utf8_lossy(&output.stderr);
        (found != expected.trim_end()).then(|| format!("{line}\n  now gives {found}\n{said}"))
    });
    let differences: Vec<String> = differences.collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

macro_rules! sections {
    ($($(#[$attribute:meta])* $name:ident,)*) => {$(
        #[test]
        $(#[$attribute])*
        fn $name() {
            replay(stringify!($name));
        }
    )*};
}

sections! {
    classic,
    accepted_input,
    exit_codes,
    judge,
    pancake,
    version_1_files,
    switches,
    small_boards,
    all_draws,
    no_draws,
    rules_5x4n4,
    rules_5x5n5,
    c_client,
    #[ignore = "needs a C++ compiler"]
    cpp_client,
    #[ignore = "needs python3"]
    python_client,
    #[ignore = "needs node"]
    javascript_client,
}

// The second release.
sections! {
    compiled_in_rules,
    sudden_death,
    version_1_bytes,
    version_2_files,
    other_symbols,
    course_notation,
    batch_all_and_fields,
    saved_games,
    graded_positions,
    judge_hosts,
    second_exit_codes,
    c_rules_client,
    #[ignore = "needs python3"]
    python_load_client,
    #[ignore = "needs node"]
    javascript_load_client,
}
