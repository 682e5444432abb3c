//! `solve`, `pancake`, `judge` and usage.

use crate::support::*;

#[test]
fn solve_answers_the_samples_however_they_are_given() {
    let scratch = Scratch::new();
    let answers = [WIN_ANSWER, "No winning move\nDraw\n", "No winning move\nLosing\n"];
    for (board, answer) in [WIN, DRAW, LOSS].into_iter().zip(answers) {
        let text = board.replace('/', "\n") + "\n";
        let (file, table) = (scratch.file("#board*.txt", &text), in_repository("tables/lgame.bin"));
        for arguments in [&[][..], &["solve"], &["solve", "-"], &["--table", &table]] {
            assert_eq!(lgame(arguments, &text).ok(), answer);
        }
        // With `--`, clap reads the arguments in place of the short cut.
        for arguments in [&["solve", board][..], &["solve", &file], &["solve", "--", board]] {
            assert_eq!(lgame(arguments, "").ok(), answer);
        }
    }
    for form in saved_forms(".***\n#*.x\n###.\nx...\n") {
        assert_eq!(lgame(&["solve"], form).ok(), WIN_ANSWER);
    }
}

#[test]
fn solve_names_what_is_wrong() {
    lgame(&["solve"], "").says(1, &["standard input", "empty", "x##./.*#./.*#./.**x"]);
    lgame(&["solve"], format!("{WIN}\n{DRAW}\n"))
        .says(1, &["line 2", "second board", "lgame batch"]);
    lgame(&["solve", ".***/#*./###./x..."], "").says(1, &["board argument", "row 2 has 3 squares"]);
    lgame(&["solve", ".***/#*.o/###./o..."], "").says(1, &["board argument", "column 9", "'o'"]);
    lgame(&["solve", "3 1 W 1 1"], "").says(1, &["board argument", "course notation"]);
    for missing in ["missing.txt", "1.in", "tests/#1.txt", "x", "../x"] {
        lgame(&["solve", missing], "").says(1, &["cannot open", missing, "expected a file"]);
    }
    lgame(&["solve", &in_repository("tests")], "").says(1, &["tests"]);
}

#[test]
fn pancake_prints_the_code_jam_output() {
    let (input, scratch) = ("3\n---+-++- 3\n+++++ 4\n-+-+- 4\n", Scratch::new());
    let expected = "Case #1: 3\nCase #2: 0\nCase #3: IMPOSSIBLE\n";
    assert_eq!(lgame(&["pancake"], input).ok(), expected);
    assert_eq!(lgame(&["pancake", &scratch.file("in", input)], "").ok(), expected);
    assert_eq!(
        lgame(&["pancake", "--steps"], input).ok(),
        expected.replace(": 3\n", ": 3\n  flip at: 1 5 6\n")
    );

    let long = scratch.file("long", format!("{} 1000\n", "-".repeat(1_000_000)).repeat(2) + "+ 0");
    let failed_late = lgame(&["pancake", &long], "");
    failed_late.says(1, &["line 3, column 3: K is 0"]);
    assert_eq!(failed_late.out, "Case #1: 1000\nCase #2: 1000\n");

    let miscounted = lgame(&["pancake"], input.replacen('3', "2", 1));
    miscounted.says(1, &["T is 2", "3 cases"]);
    assert_eq!(miscounted.out, expected);
    lgame(&["pancake", "missing.in"], "").says(1, &["cannot open 'missing.in'"]);
}

#[test]
fn judge_has_testlib_s_exit_codes() {
    let scratch = Scratch::new();
    let input = scratch.file("in", WIN.replace('/', "\n"));
    let judge =
        |output: &str| lgame(&["judge", &input, &scratch.file("out", output), "unread"], "");
    judge(WIN_ANSWER).says(0, &["ok "]);
    judge("No winning move\nDraw\n").says(1, &["wrong answer "]);
    judge("hello").says(2, &["wrong output format "]);
    lgame(&["judge", WIN, "-"], WIN_ANSWER).says(0, &["ok "]);

    lgame(&["judge", &scratch.file("bad", "?"), "-"], WIN_ANSWER).says(3, &["FAIL ", "'?'"]);
    lgame(&["judge", &input, "missing"], "").says(3, &["FAIL ", "missing"]);
    lgame(&["judge", "-", "-"], "").says(3, &["both"]);
    lgame(&["judge", "--table", &input, &input, "-"], "").says(3, &["not an lgame table"]);
    for usage in
        [&["judge"][..], &["judge", "a", "b", "--what"], &["--table", "solve", "judge", "a"]]
    {
        assert_eq!(lgame(usage, "").code, 3, "{usage:?}");
    }
}

#[test]
fn bad_usage_exits_with_2() {
    for usage in [
        &["what"][..],
        &["solve", "judge", "b"],
        &["solve", "--what"],
        &["list", "--outcome", "tie"],
        &["list", "--seed", "1"],
        &["export"],
        &["play", "-"],
        &["pancake", "--table", "a"],
        &["verify", "a", "--table", "b"],
    ] {
        let run = lgame(usage, "");
        assert!(run.code == 2 && run.out.is_empty() && !run.err.is_empty(), "{usage:?}: {run:?}");
    }
}

#[test]
fn every_help_has_an_example_and_every_command_completes() {
    let help = lgame(&["--help"], "").ok();
    let listed = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap().lines();
    let commands = listed
        .filter(|line| !line.starts_with("   "))
        .flat_map(|line| line.split_whitespace().next());
    let commands: Vec<&str> = commands.filter(|&command| command != "help").collect();
    assert!(commands.len() == 14 && help.contains("Examples:"), "{help}");
    let scripts =
        ["bash", "zsh", "fish", "powershell"].map(|shell| lgame(&["completions", shell], "").ok());
    for command in commands {
        let help = lgame(&[command, "--help"], "").ok();
        assert!(
            help.split("Example").nth(1).unwrap().contains(&format!("lgame {command}")),
            "{help}"
        );
        assert!(scripts.iter().all(|script| script.contains(command)));
    }
    assert!(run(std::process::Command::new(LGAME_GEN).arg("--help"), "").ok().contains("Example"));
}
