//! `grade`, on good programs and on every kind of bad one.

use std::collections::HashSet;
use std::fs;
use std::process::Command;

use super::test_positions::positions_to_grade;
use lgame::{Outcome, Table, Tablebase};
use serde_json::{Value, json};

use super::bots::*;
use crate::support::*;

#[test]
fn a_perfect_program_passes_under_any_rules() {
    for rules in ["classic", "misere", "sudden", "5x4n4"] {
        for (protocol, script) in [
            ("contest", "\"$LGAME\" solve $RULES"),
            ("moves", &perfect()),
            ("moves", &bot("echo \"$after\"")),
        ] {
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
        format!("echo started >> {log}; {}", perfect().replace("batch", "batch --notation course"));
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
    let placements: HashSet<_> = boards.iter().map(|board| board.masks()[0]).collect();
    assert_eq!((HashSet::<_>::from_iter(&boards).len(), values.len()), (200, 11));
    assert!(placements.len() > 40, "{} of the L's 48 placements", placements.len());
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
fn a_command_that_cannot_run_is_no_failure_of_the_program() {
    lgame(&["grade", "--", "no-such-program"], "").says(3, &["cannot run 'no-such-program'"]);
    lgame(&["grade", "--", "sh -c true"], "").says(3, &["no shell"]);
    for options in
        [["--timeout", "nan"], ["--timeout", "0"], ["--sample", "0"], ["--all", "--sample=1"]]
    {
        assert_eq!(lgame(&["grade", options[0], options[1], "--", "true"], "").code, 2);
    }
}

#[test]
fn the_report_leads_with_the_choices_that_matter_beside_a_random_mover() {
    let table = Table::classic();
    let (mut choices, mut random) = (0, 0.0);
    for board in graded_boards(200) {
        let outcome = table.probe_value(board).unwrap().outcome();
        let right = table.rate_moves(board).unwrap().filter(|it| it.outcome() == outcome).count();
        if (right as u64) < board.move_count() {
            choices += 1;
            random += right as f64 / board.move_count() as f64;
        }
    }
    assert_eq!((choices, random.round()), (131, 32.0));

    let (_, report) = grade(MOVES, &perfect());
    let random = (random * 10.0).round() / 10.0;
    assert_eq!(report["choices"], json!({"positions": 131, "passed": 131, "random": random}));
    let first =
        "Where the choice of move matters, it passed 131 of 131. A random mover would pass 32.\n";
    assert!(grade_text(MOVES, &perfect()).out.starts_with(first));
}

#[test]
fn slow_wins_pass_but_are_counted() {
    let (table, mut cases) = (Table::classic(), Vec::new());
    for board in graded_boards(200) {
        let wins = table.rate_moves(board).unwrap().filter(|it| it.outcome() == Outcome::Win);
        let slowest = wins.max_by_key(|it| it.plies());
        let plies = table.probe_value(board).unwrap().plies();
        let slower = slowest.filter(|it| it.plies() > plies);
        cases.extend(slower.map(|it| (board, format!("echo {}", it.mv()))));
    }
    let (code, report) = grade(MOVES, &perfect_except(&cases));
    assert_eq!((code, &report["passed"]), (0, &json!(200)));
    assert_eq!(report["slow_wins"]["count"], cases.len());
    let warning = format!("{} winning moves brought the end no nearer.", cases.len());
    let text = grade_text(MOVES, &perfect_except(&cases)).out;
    assert!(text.contains(&warning) && text.contains("may never finish"), "{text}");
}

#[test]
fn each_kind_of_failure_is_counted_apart_with_an_example() {
    let (table, boards) = (Table::classic(), graded_boards(10));
    let moves = table.rate_moves(boards[0]).unwrap();
    let worst = moves.min_by_key(|it| it.value()).unwrap();
    let failures = [
        ("mistakes", format!("echo {}", worst.mv())),
        ("illegal_moves", "echo \"$board\"".to_owned()),
        ("crashes", "echo oops >&2; kill -KILL $$".to_owned()),
        ("timeouts", "sleep 600".to_owned()),
    ];
    let boards = [boards[0], boards[1], boards[3], boards[5]];
    let cases: Vec<_> = boards.into_iter().zip(failures.iter().map(|it| it.1.clone())).collect();
    let options = "--protocol moves --sample 10 --timeout 4";
    let (code, report) = grade(options, &perfect_except(&cases));
    assert_eq!((code, &report["failed"]), (1, &json!(4)), "{report}");
    for (board, (kind, _)) in boards.into_iter().zip(failures) {
        assert_eq!(report[kind]["count"], 1, "{kind}: {report}");
        assert_eq!(report[kind]["example"]["board"], board.to_string(), "{kind}");
    }
    assert_eq!(report["crashes"]["example"]["stderr"], "oops\n");

    let text = grade_text(options, &perfect_except(&cases[..3])).out;
    assert!(text.contains("1 mistake, 1 illegal move, 1 crash, 0 timeouts."), "{text}");
    assert_eq!(text.matches("The simplest ").count(), 3, "{text}");
}

#[test]
fn ctrl_c_prints_what_is_known_so_far() {
    let script = perfect_except(&[(graded_boards(200)[7], "kill -INT $PPID; sleep 600".into())]);
    let (code, report) = grade(MOVES, &script);
    let known = ["interrupted", "passed", "untried"].map(|key| &report[key]);
    assert_eq!((code, json!(known)), (130, json!([true, 7, 193])));
    let text = grade_text(MOVES, &script).out;
    assert!(text.starts_with("Interrupted after 7 of 200 positions."), "{text}");
    assert!(text.contains("Passed 7 of 7 positions"), "{text}");
}

#[test]
fn a_table_with_millions_of_moves_in_a_position_is_graded() {
    let scratch = Scratch::new();
    let table = scratch.file("table", lgt(&solve("8x8n8-sudden")));
    let (code, report) = grade(&format!("{MOVES} --sample 3 --table {table}"), &perfect());
    assert_eq!((code, &report["passed"]), (0, &json!(3)));
    assert_eq!(report["choices"]["positions"], 0, "every move draws");
}
