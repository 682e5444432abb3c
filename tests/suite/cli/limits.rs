//! Full disks, closed pipes, little memory and endless input.

use crate::support::*;

const PRINTING: [&str; 12] = [
    "solve '.***/#*.x/###./x...'",
    "analyze '.***/#*.x/###./x...'",
    "analyze --json '.***/#*.x/###./x...'",
    "batch",
    "pancake",
    "list",
    "stats",
    "play",
    "verify",
    "export --format json",
    "completions bash",
    "--help",
];

fn input_for(command: &str) -> &str {
    if command == "pancake" { "+-+ 1" } else { WIN }
}

#[test]
fn a_full_disk_is_reported() {
    for command in PRINTING {
        let line = format!("echo '{}' | \"$LGAME\" {command} > /dev/full", input_for(command));
        shell(&line).says(1, &["cannot write", "No space left"]);
    }
    shell("\"$LGAME\" export --format c -o /dev/full").says(1, &["/dev/full", "No space left"]);
    shell("\"$GEN\" -o /dev/full").says(1, &["/dev/full", "No space left"]);
    assert_eq!(shell("\"$LGAME\" solve 2> /dev/full").code, 1);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let scratch = Scratch::new();
    for command in PRINTING {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let line = format!("\"{LGAME}\" {command} < {}", scratch.file("in", input_for(command)));
        let output =
            std::process::Command::new("sh").args(["-c", &line]).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{command}: {output:?}");
    }
    assert_eq!(
        shell(&format!("yes '{WIN}' | \"$LGAME\" batch | head -n 1 | cut -f2")).out,
        "win\n"
    );
}

#[test]
fn endless_input_is_refused_in_little_memory() {
    let limited = |kib: u32, line: &str| shell(&format!("ulimit -v {kib}; {line}"));
    limited(40_000, "\"$LGAME\" solve < /dev/zero").says(1, &["longer than 64 KiB"]);
    limited(40_000, "\"$LGAME\" pancake /dev/zero").says(1, &["NUL"]);
    limited(40_000, "\"$LGAME\" verify /dev/zero").says(1, &["not an lgame table"]);
    limited(40_000, &format!("\"$LGAME\" judge '{WIN}' /dev/zero")).says(1, &["64 characters"]);
    let line = limited(40_000, "head -c 100000000 /dev/zero | tr '\\0' x | \"$LGAME\" batch");
    assert!(
        line.code == 1 && line.out.contains("longer than 64 KiB") && line.out.lines().count() == 1
    );

    let endless_row = "tr '\\0' + < /dev/zero 2> /dev/null | \"$LGAME\" pancake";
    limited(40_000, endless_row).says(1, &["out of memory"]);
    limited(40_000, "\"$GEN\" --board 6x5 --neutrals 7 -o /dev/null")
        .says(1, &["out of memory", "MiB"]);
}

#[test]
fn analyze_lists_many_moves_in_little_memory() {
    let (scratch, table) = (Scratch::new(), solve("8x8n2-sudden"));
    let (file, board) =
        (scratch.file("table", lgt(&table)), lgame::analysis::Game::new(&table).board());
    let analyze = format!("ulimit -v 40000; \"$LGAME\" analyze --json --table {file} '{board}'");
    let objects = shell(&format!("{analyze} | tr -cd '{{' | wc -c")).ok();
    assert!(board.move_count() > 400_000);
    assert_eq!(objects.trim(), (board.move_count() + 1).to_string());
}

#[test]
fn a_sample_that_does_not_fit_in_memory_is_reported() {
    let scratch = Scratch::new();
    let table = scratch.path("table");
    let list = format!("\"$LGAME\" list --table {table} --sample 3000000");
    shell(&format!(
        "\"$GEN\" --board 5x5 --neutrals 3 -o {table} 2> /dev/null; ulimit -v 40000; {list}"
    ))
    .says(1, &["out of memory"]);
}

#[test]
fn a_failed_or_killed_write_keeps_the_old_file() {
    for command in ["\"$GEN\" --rules 5x4n4", "\"$LGAME\" export --format csv"] {
        let scratch = Scratch::new();
        let path = scratch.file("table", "old");
        // Past the size limit a write fails if its signal is ignored, and kills otherwise.
        shell(&format!("trap '' XFSZ; ulimit -f 8; {command} -o {path}")).says(1, &["too large"]);
        assert_eq!((std::fs::read(&path).unwrap(), scratch.file_count()), (b"old".to_vec(), 1));
        assert!(
            shell(&format!("ulimit -c 0; ulimit -f 8; {command} -o {path}; exit $?")).code > 128
        );
        assert_eq!(std::fs::read(&path).unwrap(), b"old");
    }
}

#[test]
fn an_interrupted_export_leaves_no_file_behind() {
    let scratch = Scratch::new();
    let table = scratch.file("table", lgt(&solve("6x5n3")));
    let mut export = std::process::Command::new(LGAME);
    export.stderr(std::process::Stdio::null());
    let mut child =
        export.args(["export", "--table", &table, "-o", &scratch.path("all.csv")]).spawn().unwrap();
    while scratch.file_count() == 1 && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    shell(&format!("kill -INT {}", child.id())).ok();
    assert_eq!((child.wait().unwrap().code(), scratch.file_count()), (None, 1));
}

#[test]
fn a_write_keeps_permissions_and_respects_them() {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    let scratch = Scratch::new();
    let mode = |path: &str| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    for command in ["\"$GEN\"", "\"$LGAME\" export --format bin"] {
        let path = scratch.path(&"n".repeat(255));
        let write = || shell(&format!("umask 027; {command} -o {path}"));
        assert_eq!((write().code, mode(&path)), (0, 0o640));
        fs::set_permissions(&path, PermissionsExt::from_mode(0o604)).unwrap();
        assert_eq!((write().code, mode(&path)), (0, 0o604));

        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, PermissionsExt::from_mode(0o444)).unwrap();
        write().says(1, &["Permission denied"]);
        assert_eq!((fs::read(&path).unwrap(), scratch.file_count()), (b"old".to_vec(), 1));
        fs::remove_file(path).unwrap();
    }
}

#[test]
fn an_argument_that_is_not_utf8_is_a_missing_file() {
    shell("\"$LGAME\" solve \"$(printf '\\377')\"").says(1, &["cannot open"]);
}
