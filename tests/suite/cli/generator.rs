//! `lgame-gen`, and `--table` with its files.

use std::fs;
use std::process::Command;

use crate::support::*;

fn generate(options: &str, path: &str, threads: &str) -> Run {
    let mut command = Command::new(LGAME_GEN);
    run(
        command
            .args(options.split_whitespace())
            .args(["-o", path])
            .env("RAYON_NUM_THREADS", threads),
        "",
    )
}

#[test]
fn the_default_rules_are_the_classic_ones() {
    let scratch = Scratch::new();
    let run = generate("", &scratch.path("table"), "2");
    assert!(run.code == 0 && run.err.contains("8048 wins, 232 losses, 10088 draws"), "{run:?}");
    assert_eq!(
        fs::read(scratch.path("table")).unwrap(),
        fs::read(in_repository("tests/fixtures/v2-4x4n2.lgt")).unwrap()
    );
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let scratch = Scratch::new();
    let files = ["1", "2", "7"].map(|threads| {
        assert_eq!(generate("--rules 5x4n4", &scratch.path(threads), threads).code, 0);
        fs::read(scratch.path(threads)).unwrap()
    });
    assert!(files[0] == files[1] && files[1] == files[2]);
}

#[test]
fn refused_rules_keep_the_old_file() {
    let scratch = Scratch::new();
    let path = scratch.file("table", "old");
    generate("--board 3x2", &path, "1").says(1, &["0 positions", "3×2"]);
    generate("--board 6x6 --neutrals 16 --memory 1G", &path, "1")
        .says(1, &[" positions", "limit of 1 GiB", "--memory"]);
    generate("--board 6x5 --neutrals 7", &scratch.path("no/folder"), "1")
        .says(1, &["cannot write"]);
    for usage in [
        "--board 9x4",
        "--board 4",
        "--board 1x8",
        "--neutrals 17",
        "--rules 5x4",
        "--memory 500",
        "--memory 1M",
        "--memory nanG",
        "--memory 2X",
        "--rules misere --board 5x4",
    ] {
        assert_eq!(generate(usage, &path, "1").code, 2, "{usage}");
    }
    assert_eq!((fs::read(&path).unwrap(), scratch.file_count()), (b"old".to_vec(), 1));
}

#[test]
#[cfg(unix)]
fn a_named_pipe_is_opened_only_for_the_table() {
    let (scratch, table) = (Scratch::new(), in_repository("tests/fixtures/v2-4x4n2.lgt"));
    let pipe = scratch.path("pipe");
    let generate = format!("\"$GEN\" -o {pipe} >/dev/null 2>&1");
    shell(&format!("mkfifo {pipe}; {generate} & cmp {pipe} {table}")).ok();
}

#[test]
fn every_command_uses_the_table_and_its_rules() {
    let scratch = Scratch::new();
    let path = scratch.path("table");
    assert_eq!(generate("--board 5x3 --neutrals 3", &path, "1").code, 0);
    let with =
        |arguments: &[&str], input: &str| lgame(&[arguments, &["--table", &path]].concat(), input);
    let board = with(&["list", "--plies", "3", "--sample", "1", "--seed", "1"], "").ok();
    let board = board.trim_end();
    assert_eq!(board.split('/').map(str::len).collect::<Vec<_>>(), [5, 5, 5]);

    let line = with(&["batch"], board).ok();
    let fields: Vec<&str> = line.trim_end().split('\t').collect();
    assert_eq!(fields[..3], [board, "win", "3"]);
    let answer = with(&["solve", board], "").ok();
    assert_eq!(answer, fields[4].replace('/', "\n") + "\n");
    with(&["judge", board, "-"], &answer).says(0, &["ok ", fields[3]]);
    assert!(with(&["analyze", board], "").ok().contains("a b c d e"));
    assert!(with(&["stats"], "").ok().starts_with("5×3, 3 neutral pieces"));
    assert!(with(&["verify"], "").ok().contains("5×3"));
    assert!(with(&["play", board], "hint\n").ok().contains(fields[3]));
    assert!(with(&["export", "--format", "csv"], "").ok().contains(&fields.join(",")));
    assert!(with(&["export", "--format", "json"], "").ok().contains(board));
    with(&["solve", WIN], "").says(1, &["row 1 has 4 squares", "3 rows of 5 squares"]);
    lgame(&["solve", board], "").says(1, &["row 1 has 5 squares", "4 rows of 4 squares"]);
}

#[test]
fn a_misere_player_without_a_move_has_won() {
    let scratch = Scratch::new();
    let path = scratch.path("table");
    assert!(generate("--misere", &path, "1").err.contains("120 wins, 0 losses"));
    let stuck = lgame(&["list", "--plies", "0"], "").ok().lines().next().unwrap().to_owned();
    let answer = lgame(&["--table", &path, "solve", &stuck], "").ok();
    assert_eq!(answer, "No legal move\nWinning\n");
    lgame(&["--table", &path, "judge", &stuck, "-"], &answer).says(0, &["ok "]);
    lgame(&["--table", &path, "judge", DRAW, "-"], &answer).says(1, &["is a draw"]);
    assert!(
        lgame(&["--table", &path, "play", &stuck], "").ok().contains("You cannot move. You win!")
    );
}

#[test]
fn the_file_is_named_after_the_rules() {
    let (scratch, mut command) = (Scratch::new(), Command::new(LGAME_GEN));
    command.args(["--rules", "forced", "--sudden-death"]).current_dir(scratch.path(""));
    assert!(run(&mut command, "").err.contains("wrote forced-sudden.lgt"));
    assert_eq!(fs::read(scratch.path("forced-sudden.lgt")).unwrap(), lgt(&solve("forced-sudden")));
}

#[test]
fn the_build_keeps_each_compiled_in_table_as_solving_gives_it() {
    let scratch = Scratch::new();
    for name in ["misere", "forced", "sudden", "4x4n3", "5x4n4"] {
        let solved = lgt(&solve(name));
        let exported = scratch.path("table.lgt");
        lgame(&["export", "--rules", name, "-o", &exported], "").ok();
        assert!(fs::read(exported).unwrap() == solved, "{name}");
        assert!(
            fs::read(in_repository(&format!("tables/{name}.lgt"))).unwrap() == solved,
            "{name}"
        );
    }
}

/// The exit code of a run, and the most KiB that it was seen to hold.
#[cfg(target_os = "linux")]
fn watch_memory(options: &str, path: &str) -> (Option<i32>, u64) {
    let mut command = Command::new(LGAME_GEN);
    command.args(options.split(' ')).args(["-o", path]).stderr(std::process::Stdio::null());
    let (mut child, mut peak) = (command.spawn().unwrap(), 0);
    loop {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
        peak = words.nth(1).map_or(peak, |kib| kib.parse().unwrap());
        if let Some(exit) = child.try_wait().unwrap() {
            return (exit.code(), peak);
        }
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn peak_memory_stays_within_the_limit_whether_or_not_the_game_fits() {
    let scratch = Scratch::new();
    for (name, mebibytes, code) in [("7x7n14", 100, 1), ("5x5n8", 40, 1), ("7x7n13", 32, 0)] {
        let path = scratch.file("table", "old");
        let (exit, peak) = watch_memory(&format!("--rules {name} --memory {mebibytes}M"), &path);
        assert!(exit == Some(code) && (1..=mebibytes << 10).contains(&peak), "{name}: {peak} KiB");
        assert_eq!(fs::read(&path).unwrap() == b"old", code == 1, "{name}");
    }
}

#[test]
fn a_memory_limit_is_read_in_the_usual_spellings() {
    for (size, read_as) in [("20M", "20 MiB"), ("20mb", "20 MiB"), ("1.5 GiB", "1.5 GiB")] {
        let arguments = ["--rules", "6x6n16", "--memory", size, "-o", "-"];
        run(Command::new(LGAME_GEN).args(arguments), "")
            .says(1, &[&format!("limit of {read_as};")]);
    }
}

/// Small allocations abort when they fail, so a large one must always fail first.
#[test]
#[ignore = "takes long"]
#[cfg(target_os = "linux")]
fn too_little_memory_is_always_reported() {
    for kib in (40_000..200_000).step_by(8_000) {
        shell(&format!("ulimit -v {kib}; RAYON_NUM_THREADS=2 \"$GEN\" --rules 6x5n8 -o /dev/null"))
            .says(1, &["out of memory", "MiB"]);
    }
}
