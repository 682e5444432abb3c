//! `grade`, on good programs and on every kind of bad one.

use std::collections::HashSet;
use std::fs;
use std::process::Command;

use lgame::Table;
use lgame::internal::positions_to_grade;
use serde_json::Value;

use crate::support::*;

/// Answers each board with a field of `batch`, as soon as it comes.
fn field(number: u8) -> String {
    format!(
        "\"$LGAME\" batch $RULES | while IFS= read -r line; do echo \"$line\" | cut -f{number}; done"
    )
}

/// Grades a shell line, and gives the exit code and the report.
fn grade(options: &str, script: &str) -> (i32, Value) {
    let mut command = Command::new(LGAME);
    command
        .args(["grade", "--json"])
        .args(options.split_whitespace())
        .args(["--", "sh", "-c", script]);
    let rules = options.find("--rules").map_or("", |start| &options[start..]);
    let found = run(command.env("LGAME", LGAME).env("RULES", rules), "");
    (found.code, serde_json::from_str(&found.out).unwrap_or_else(|_| panic!("{found:?}")))
}

#[test]
fn a_perfect_program_passes_under_any_rules() {
    for rules in ["classic", "misere", "sudden", "5x4n4"] {
        for (protocol, script) in
            [("contest", "\"$LGAME\" solve $RULES"), ("moves", &field(4)), ("moves", &field(5))]
        {
            let (code, report) = grade(
                &format!("--protocol {protocol} --sample 20 --timeout 60 --rules {rules}"),
                script,
            );
            assert_eq!(
                (code, &report["passed"], &report["example"]),
                (0, &20.into(), &Value::Null)
            );
        }
    }
}

#[test]
fn the_moves_protocol_starts_the_program_once_and_reads_course_notation() {
    let scratch = Scratch::new();
    let log = scratch.path("log");
    let script =
        format!("echo started >> {log}; {}", field(4).replace("batch", "batch --notation course"));
    let (code, report) = grade("--protocol moves --timeout 60", &script);
    assert_eq!((code, &report["positions"]), (0, &200.into()));
    assert_eq!(fs::read_to_string(log).unwrap(), "started\n");
}

#[test]
fn positions_are_spread_over_every_value_and_orientation() {
    let table = Table::classic();
    let boards = positions_to_grade(&table, 200, false, 0).unwrap();
    let values: HashSet<_> =
        boards.iter().map(|&board| table.probe(board).unwrap().value()).collect();
    let places: HashSet<_> = boards.iter().map(|board| board.masks()[0]).collect();
    assert_eq!((HashSet::<_>::from_iter(&boards).len(), values.len()), (200, 11));
    assert!(places.len() > 40, "{} of the L's 48 places", places.len());
    assert_eq!(boards, positions_to_grade(&table, 200, false, 0).unwrap());
    assert_ne!(boards, positions_to_grade(&table, 200, false, 1).unwrap());
    for (needs_move, count) in [(false, 18_368), (true, 18_368 - 120)] {
        let all = positions_to_grade(&table, 20_000, needs_move, 0).unwrap();
        assert_eq!((all.len(), HashSet::<_>::from_iter(&all).len()), (count, count));
    }
}

#[test]
fn the_simplest_failure_is_shown() {
    let script = "\"$LGAME\" solve | sed s/Losing/Draw/; printf '\\033[5m' >&2";
    let (code, report) = grade("--sample 40 --timeout 60", script);
    for score in report["distances"].as_array().unwrap() {
        let expected = if score["outcome"] == "loss" { &0.into() } else { &score["positions"] };
        assert_eq!(&score["passed"], expected);
    }
    let example = &report["example"];
    assert_eq!(lgame::probe(position(example["board"].as_str().unwrap())).plies(), Some(0));
    assert_eq!((code, &example["output"]), (1, &"No winning move\nDraw\n".into()));
    assert_eq!(example["answer"], "No winning move\nLosing\n");

    let text = run(
        Command::new(LGAME)
            .args(["grade", "--sample", "11", "--timeout", "60", "--", "sh", "-c", script])
            .env("LGAME", LGAME),
        "",
    )
    .out;
    for part in [
        "Passed 6 of 11",
        "\\u{1b}[5m",
        "the position is lost",
        "A right answer:\n  No winning move\n  Losing\n",
    ] {
        assert!(text.contains(part), "{part} in {text}");
    }
}

#[test]
fn a_program_that_misbehaves_is_a_reported_failure() {
    let (contest, moves) = ("--timeout 60", "--protocol moves --timeout 60");
    for (options, script, reason) in [
        (contest, "\"$LGAME\" solve; exit 7", "crashed"),
        (contest, "kill -SEGV $$", "crashed"),
        (contest, "exec yes", "flooded"),
        (contest, "true", "the output is empty"),
        ("--timeout 0.1", "sleep 600", "timed out"),
        ("--timeout 0.1", "exec yes >&2", "timed out"),
        ("--timeout 0.1", "exec >&- 2>&-; sleep 600", "timed out"),
        (moves, "exit 7", "crashed"),
        (moves, "true", "ended without a line"),
        (moves, "exec cat /dev/zero", "flooded"),
        (moves, "exec yes", "more than one line"),
        (moves, "exec cat", "must cover at least one new square"),
        (moves, "while read board; do echo pass; done", "neither a move nor a board"),
        ("--protocol moves --timeout 0.1", "sleep 600", "hangs"),
        ("--protocol moves --timeout 1", "\"$LGAME\" batch | cut -f4", "flush"),
    ] {
        let (code, report) = grade(&format!("--sample 3 {options}"), script);
        assert_eq!((code, &report["failed"]), (1, &3.into()), "{script}");
        assert!(
            report["example"]["reason"].as_str().unwrap().contains(reason),
            "{script}: {report}"
        );
    }
}

#[test]
fn a_program_that_never_answers_is_given_up_on() {
    let (code, report) = grade("--all --timeout 0.05", "sleep 600");
    assert_eq!((code, &report["failed"]), (1, &18_368.into()));
    assert!(report["untried"].as_u64().unwrap() > 17_000);
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_is_left_behind() {
    let scratch = Scratch::new();
    let ids = scratch.path("ids");
    let children = format!("sleep 600 & echo $! >> {ids}; setsid sleep 600 & echo $! $$ >> {ids}");
    assert_eq!(grade("--sample 2 --timeout 60", &format!("{children}; \"$LGAME\" solve")).0, 0);
    let interrupted = format!("{children}; kill -TERM $PPID; wait");
    assert_eq!(
        lgame(&["grade", "--sample", "1", "--timeout", "60", "--", "sh", "-c", &interrupted], "")
            .code,
        130
    );
    let ids = fs::read_to_string(ids).unwrap();
    let alive = ids.split_whitespace().map(|id| fs::exists(format!("/proc/{id}")).unwrap());
    assert_eq!(alive.collect::<Vec<_>>(), [false; 9]);
}

#[test]
fn a_command_that_cannot_run_is_no_failure_of_the_program() {
    lgame(&["grade", "--", "no-such-program"], "").says(3, &["cannot run 'no-such-program'"]);
    lgame(&["grade", "--", "sh -c true"], "").says(3, &["no shell"]);
    for options in
        [["--timeout", "nan"], ["--timeout", "0"], ["--sample", "0"], ["--all", "--sample=1"]]
    {
        assert_eq!(lgame(&["grade", options[0], options[1], "--", "true"], "").code, 2);
    }
}
