//! `beat`, against a plain search of the same games.

use std::collections::HashSet;

use lgame::analysis::{Game, Record};
use lgame::notation::Symbols;
use lgame::{Board, Move, Outcome, Table, Tablebase};
use serde_json::json;

use super::bots::*;
use crate::support::*;

/// The boards that a player can be asked about, by the fewest plies that reach them.
fn reachable(table: &Table, choose: &dyn Fn(Board) -> Move) -> Vec<Vec<Board>> {
    let replies = |board: Board| board.moves().map(move |mv| board.play(mv).unwrap());
    let mut seen = HashSet::new();
    let mut is_new = |board: &Board| board.move_count() > 0 && seen.insert(*board);
    let start = table.start();
    let mut layers = vec![Vec::from_iter([start].into_iter().filter(&mut is_new))];
    layers.push(replies(start).filter(&mut is_new).collect());
    while let [.., earlier, last] = &layers[..]
        && earlier.len() + last.len() > 0
    {
        let left = earlier.iter().map(|&board| board.play(choose(board)).unwrap());
        layers.push(left.flat_map(replies).filter(&mut is_new).collect());
    }
    layers
}

fn best(table: &Table) -> impl Fn(Board) -> Move {
    |board| table.probe(board).unwrap().best_move().unwrap()
}

fn losing_move(table: &Table, board: Board) -> Option<Move> {
    let is_lost = table.probe_value(board).unwrap().outcome() == Outcome::Loss;
    let mut moves = table.rate_moves(board).unwrap();
    moves.find(|it| it.outcome() == Outcome::Loss && !is_lost).map(|it| it.mv())
}

fn beaten<'a>(table: &'a Table, options: &str, player: &str) -> (Game<'a>, String) {
    let found = with_bots(options, &[player]);
    assert_eq!((found.code, found.err.as_str()), (1, ""), "{}", found.out);
    let record = Record::read(found.out.as_bytes()).unwrap();
    (record.replay(table, &Symbols::default()).unwrap(), found.out)
}

#[test]
fn a_perfect_player_cannot_be_beaten_in_any_position_that_it_can_meet() {
    let scratch = Scratch::new();
    for rules in ["classic", "sudden", "misere", "4x4n3-forced"] {
        let table = solve(rules);
        let count = reachable(&table, &best(&table)).concat().len();
        let options = format!("beat --table {}", scratch.file("table", lgt(&table)));
        let text = with_bots(&options, &["perfect"]).ok();
        assert_has(&text, &["cannot be beaten from the start", &format!(" {count} positions")]);
    }
}

/// A table that is quick to search, and the option and the bot's rule that name its file.
pub fn small(scratch: &Scratch) -> (Table, String, String) {
    let table = solve("4x3n2-forced");
    let file = scratch.file("table", lgt(&table));
    (table, format!("beat --table {file}"), format!("table={file}"))
}

#[test]
fn one_run_is_asked_about_each_position_twice_and_another_about_a_few() {
    let scratch = Scratch::new();
    let ((table, options, rule), log) = (small(&scratch), scratch.path("log"));
    let player = bot(&[&rule, &format!("each=log {log};say BEST"), &format!("end=log {log}")]);
    let (code, report) = reported(&options, &[&player]);
    let expected = reachable(&table, &best(&table)).concat();
    assert_eq!(code, 0);
    assert_eq!(fields(&report, "verdict positions"), json!(["unbeatable", expected.len()]));
    let asked = logged(&log);
    let runs: Vec<_> = asked.split(String::is_empty).collect();
    let twice = expected.iter().flat_map(|board| [board.to_string(), board.to_string()]);
    assert_eq!(runs[0], Vec::from_iter(twice));
    assert!((25..=50).contains(&runs[1].len()));
}

#[test]
fn a_second_answer_is_followed_and_leaves_no_proof() {
    let (code, report) = reported("beat", &[&bot(&["again=say FIRST"])]);
    assert_eq!((code, &report["verdict"]), (1, &json!("beaten")));
    let board: Board = position(report["losing_move"]["board"].as_str().unwrap()).into();
    assert_eq!(report["losing_move"]["played"], json!(board.moves().next()));

    let scratch = Scratch::new();
    let (_, options, rule) = small(&scratch);
    let fickle = bot(&[&rule, "again=say LAZY"]);
    with_bots(&options, &[&fickle]).says(4, &["no verdict", "when asked again"]);
    let (code, report) = reported(&options, &[&fickle]);
    assert!(code == 4 && report["verdict"].is_null() && report["changed_answer"].is_object());
}

#[test]
fn a_built_in_player_is_beaten_if_any_move_that_it_might_choose_loses() {
    let scratch = Scratch::new();
    let (table, options, _) = small(&scratch);
    for seed in 0..4 {
        let (game, record) = beaten(&table, &format!("{options} --seed {seed}"), "medium");
        assert_eq!(game.board().move_count(), 0, "{record}");
    }
    // Every move draws under these rules.
    let options = format!("beat --table {}", scratch.file("draws", lgt(&solve("4x4n0"))));
    assert_has(&with_bots(&options, &["random"]).ok(), &["every move that it might choose"]);
}

#[test]
fn the_earliest_losing_move_is_found_on_either_side_and_played_out() {
    let table = Table::classic();
    let layers = reachable(&table, &best(&table));
    let flaw = |plies: usize| {
        let with_move = |&board| Some((board, losing_move(&table, board)?));
        layers[plies].iter().rev().find_map(with_move).unwrap()
    };
    for plies in [2, 3] {
        let flaws = [flaw(plies + 1), flaw(plies)];
        let rules = flaws.map(|(board, mv)| format!("{board}=say {mv}"));
        let (game, record) = beaten(&table, "beat", &bot(&[&rules[0], &rules[1]]));
        let turns: Vec<_> = game.review().collect();
        assert_eq!((turns[plies].board, turns[plies].played.mv()), flaws[1]);
        assert_eq!(turns.len() - plies, usize::from(turns[plies].played.plies().unwrap()));
        assert_eq!(game.board().move_count(), 0);
        let comments = format!("\n{}. {} ; the losing move", plies + 1, flaws[1].1);
        assert!(record.contains(&comments), "{record}");
        assert!(record.contains(&format!("; better: {}\n", turns[plies].best)), "{record}");
        assert!(record.contains(["; result: * wins\n", "; result: # wins\n"][plies % 2]));
    }
}

#[test]
fn the_search_begins_at_any_board_that_has_a_move() {
    let table = Table::classic();
    assert_eq!(beaten(&table, &format!("beat --start {DRAW}"), "easy").0.start().to_string(), DRAW);
    let proof = with_bots(&format!("beat --start {WIN}"), &["perfect"]).ok();
    assert_has(&proof, &[&format!("beaten from {WIN}, except on the side that starts out lost")]);
    let stuck = table.boards().find(|board| board.move_count() == 0).unwrap();
    with_bots(&format!("beat --start {stuck}"), &["easy"]).says(2, &["has no move"]);
}

#[test]
fn a_fault_beats_the_player_and_the_record_stops_there() {
    let table = Table::classic();
    let board = reachable(&table, &best(&table))[2][5];
    let (game, record) = beaten(&table, "beat", &bot(&[&format!("{board}=warn Trace\x1b;exit 9")]));
    assert_eq!((game.board(), game.moves().len()), (board, 2));
    assert_has(&record, &[&format!("; input: {board}\n; stderr: Trace\\u{{1b}}\n")]);
    assert_has(&lgame(&["review"], &record).ok(), &["# forfeits: the program crashed"]);
}
