//! `grade`, on good programs and on every kind of bad one.

use std::collections::HashSet;

use lgame::{Board, Outcome, Table, Tablebase};
use serde_json::json;

use super::bots::*;
use crate::support::*;

/// The boards that `grade` asks a bot about, in order.
fn graded_boards(options: &str) -> Vec<Board> {
    let scratch = Scratch::new();
    let log = scratch.path("log");
    with_bots(&format!("grade {options}"), &[&bot(&[&format!("each=log {log};say BEST")])]).ok();
    logged(&log).iter().map(|line| position(line).into()).collect()
}

#[test]
fn a_perfect_player_passes_under_any_rules() {
    for rules in ["classic", "misere", "sudden", "5x4n4"] {
        let table = format!("table={}", in_repository(&format!("tables/{rules}.lgt")));
        let own_table = bot(&[if rules == "classic" { "" } else { &table }]);
        let solution = ["--protocol=contest", "--", LGAME, "solve", "--rules", rules];
        for player in [&["perfect"][..], &[&own_table], &solution] {
            let (code, report) = reported(&format!("grade --sample 12 --rules {rules}"), player);
            assert_eq!((code, fields(&report, "passed example")), (0, json!([12, null])));
        }
    }
}

#[test]
fn positions_are_spread_over_every_value_and_orientation() {
    let (table, boards) = (Table::classic(), graded_boards(""));
    let values: HashSet<_> = boards.iter().map(|&it| table.probe_value(it).unwrap()).collect();
    let placements: HashSet<_> = boards.iter().map(|board| board.masks()[0]).collect();
    assert_eq!((HashSet::<_>::from_iter(&boards).len(), values.len()), (200, 10));
    assert!(placements.len() > 40, "{} of the L's 48 placements", placements.len());
    assert_eq!(boards, graded_boards(""));
    assert_ne!(boards, graded_boards("--seed 1"));
    assert_eq!(reported("grade --all", &["perfect"]).1["passed"], 18_368 - 120);
}

#[test]
fn the_simplest_failure_of_a_contest_solution_is_shown() {
    // Under misère rules it never claims a loss.
    let (options, wrong) = ("grade --protocol contest", ["--", LGAME, "solve", "--rules=misere"]);
    let (code, report) = reported(&format!("{options} --sample 20"), &wrong);
    for score in report["distances"].as_array().unwrap() {
        let expected = if score["outcome"] == "draw" { &score["positions"] } else { &json!(0) };
        assert_eq!(&score["passed"], expected);
    }
    let example = &report["example"];
    assert_eq!(lgame::probe(position(example["board"].as_str().unwrap())).plies(), Some(0));
    let expected = json!(["No legal move\nWinning\n", "No winning move\nLosing\n"]);
    assert_eq!((code, fields(example, "output answer")), (1, expected));
    let text = with_bots(&format!("{options} --sample 11"), &wrong).out;
    assert_has(&text, &["Passed 1 of 11", "The simplest mistake", "A right answer:\n  No winning"]);
}

#[test]
fn a_contest_solution_that_misbehaves_is_a_reported_failure() {
    for (timeout, action, kind) in [
        ("60", "exit 7", "crashes"),
        ("60", "flood more", "illegal_moves"),
        ("60", "exit 0", "illegal_moves"),
        ("0.1", "sleep 600", "timeouts"),
    ] {
        let options = format!("grade --protocol contest --sample 2 --timeout {timeout}");
        let (code, report) = reported(&options, &[&bot(&[&format!("start={action}")])]);
        assert_eq!((code, &report[kind]["count"]), (1, &json!(2)), "{report}");
    }
    let text = with_bots("grade --sample 1 --timeout 0.1", &["--", LGAME, "solve"]).out;
    assert_has(&text, &["add --protocol contest"]);
}

#[test]
#[cfg(unix)]
fn a_bot_that_does_not_read_its_input_cannot_block_lgame() {
    let (scratch, table) = (Scratch::new(), Table::classic());
    let best = |board| format!("{}\n", table.probe(board).unwrap().best_move().unwrap());
    let answers: String = graded_boards("--sample 5000").into_iter().map(best).collect();
    let player = format!("sh -c 'cat {}; sleep 600'", scratch.file("answers", answers));
    let (code, report) = reported("grade --sample 5000 --timeout 2", &[&player]);
    assert_eq!((code, &report["times_killed"]), (0, &json!(1)));
}

#[test]
fn wrong_options_are_refused() {
    for options in [
        "--timeout nan",
        "--timeout 0",
        "--sample 0",
        "--all --sample 1",
        "--protocol contest",
        "--jobs 2",
    ] {
        assert_eq!(with_bots(&format!("grade {options}"), &["easy"]).code, 2, "{options}");
    }
}

#[test]
fn the_report_leads_with_the_choices_that_matter_and_counts_slow_wins() {
    let (table, lazy) = (Table::classic(), bot(&["each=say LAZY"]));
    let (mut choices, mut random, mut slow) = (0, 0.0, 0);
    for board in graded_boards("") {
        let value = table.probe_value(board).unwrap();
        let moves = table.rate_moves(board).unwrap();
        let right: Vec<_> = moves.filter(|it| it.outcome() == value.outcome()).collect();
        if (right.len() as u64) < board.move_count() {
            choices += 1;
            random += right.len() as f64 / board.move_count() as f64;
        }
        slow +=
            u32::from(value.outcome() == Outcome::Win && right.iter().any(|it| it.value() < value));
    }
    let (code, report) = reported("grade", &[&lazy]);
    let random = (random * 10.0).round() / 10.0;
    let expected = json!([{"positions": choices, "passed": choices, "random": random}, slow]);
    assert_eq!((code, fields(&report, "choices slow_wins/count")), (0, expected));

    let text = with_bots("grade", &[&lazy]).ok();
    let first = format!("Where the choice of move matters, it passed {choices} of {choices}.");
    assert!(text.starts_with(&format!("{first} A random mover would pass {random:.0}.\n")));
    assert_has(&text, &[&format!("{slow} winning moves brought the end no nearer.")]);
}

#[test]
fn each_kind_of_failure_is_counted_apart_with_an_example() {
    let (table, boards) = (Table::classic(), graded_boards("--sample 10"));
    let worst = table.rate_moves(boards[0]).unwrap().min_by_key(|it| it.value()).unwrap();
    let player = bot(&[
        &format!("{}=say {}", boards[0], worst.mv()),
        &format!("{}=say a1b1c1d1;say a1b1c1d1", boards[1]),
        &format!("{}=warn \x1b[5m;exit 9", boards[3]),
    ]);
    let (code, report) = reported("grade --sample 10", &[&player]);
    assert_eq!((code, &report["failed"]), (1, &json!(3)), "{report}");
    for (index, kind) in [(0, "mistakes"), (1, "illegal_moves"), (3, "crashes")] {
        assert_eq!(fields(&report[kind], "count example/board"), json!([1, boards[index]]));
    }
    let text = with_bots("grade --sample 10", &[&player]).out;
    assert_has(&text, &["1 mistake, 1 illegal move, 1 crash, 0 timeouts.", "\\u{1b}[5m"]);
    assert_eq!(text.matches("The simplest ").count(), 3, "{text}");
}
