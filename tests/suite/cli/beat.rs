//! `beat`, against a plain search of the same games.

use std::collections::HashSet;

use lgame::analysis::{Game, Record};
use lgame::notation::Symbols;
use lgame::{Board, Move, Outcome, Table, Tablebase};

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
    let found = with_bots(&format!("beat --timeout 60 {options}"), &[player]);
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
        for part in ["cannot be beaten from the start", &format!(" {count} positions"), "same move"]
        {
            assert!(text.contains(part), "{rules}: {part} in {text}");
        }
        assert!(!text.contains("does not"), "{text}");
    }
}

#[test]
fn a_program_is_asked_about_each_position_once_before_the_spot_checks() {
    let (scratch, table) = (Scratch::new(), solve("sudden"));
    let logging = format!("tee {}$$ | {}", scratch.path("asked"), perfect());
    with_bots("beat --timeout 60 --rules sudden", &[&player(&logging)]).ok();
    let files = std::fs::read_dir(scratch.path("")).unwrap();
    let runs = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
    let mut runs: Vec<Vec<String>> = runs.map(|it| it.lines().map(Into::into).collect()).collect();
    runs.sort_by_key(Vec::len);
    let expected = reachable(&table, &best(&table)).concat();
    assert!(runs.len() == 2 && (40..=50).contains(&runs[0].len()));
    assert_eq!(runs[1], expected.iter().map(Board::to_string).collect::<Vec<_>>());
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
        let script = perfect_except(&flaws.map(|(board, mv)| (board, format!("echo {mv}"))));
        let (game, record) = beaten(&table, "", &player(&script));
        let turns: Vec<_> = game.review().collect();
        assert_eq!((turns[plies].board, turns[plies].played.mv()), flaws[1]);
        assert_eq!(turns.len() - plies, usize::from(turns[plies].played.plies().unwrap()));
        assert_eq!(game.board().move_count(), 0);
        let comments = format!("\n{}. {} ; the losing move", plies + 1, flaws[1].1);
        assert!(record.contains(&comments), "{record}");
        assert!(record.contains(&format!("; better: {}\n", turns[plies].best)), "{record}");
        assert!(record.ends_with(["; result: * wins\n", "; result: # wins\n"][plies % 2]));
    }
}

#[test]
fn the_levels_can_be_beaten_and_a_seed_repeats_the_game() {
    for (rules, level) in [("classic", "hard"), ("sudden", "medium"), ("5x4n4", "random")] {
        let table = solve(rules);
        let options = format!("--seed 3 --rules {rules}");
        let (game, record) = beaten(&table, &options, level);
        assert_eq!(game.board().move_count(), 0, "{record}");
        assert_eq!(record, beaten(&table, &options, level).1);
    }
}

#[test]
fn a_fault_beats_the_player_and_the_record_stops_there() {
    let table = Table::classic();
    let board = reachable(&table, &best(&table))[2][5];
    for (action, why) in [
        ("echo 'Trace\x1b' >&2; kill -KILL $$", "crashed"),
        ("echo \"$board\"", "not a legal move"),
        ("sleep 600", "timed out"),
    ] {
        let script = perfect_except(&[(board, action.to_owned())]);
        let found = with_bots("beat --timeout 4", &[&player(&script)]);
        let record = Record::read(found.out.as_bytes()).unwrap();
        let game = record.replay(&table, &Symbols::default()).unwrap();
        assert_eq!((found.code, game.board(), game.moves().len()), (1, board, 2), "{found:?}");
        let review = lgame(&["review"], &found.out).ok();
        assert!(review.contains("The game ended: # forfeits") && review.contains(why), "{review}");
        assert!(!found.out.contains('\x1b'));
    }
}

#[test]
fn a_player_that_answers_a_position_in_two_ways_has_no_proof() {
    // Every move draws under these rules, so only the changing answers matter.
    let scratch = Scratch::new();
    let options = format!("beat --table {}", scratch.file("table", lgt(&solve("4x4n0"))));
    let text = with_bots(&options, &["random"]).ok();
    assert!(text.contains("This one does not") && text.contains("when asked again"), "{text}");
}

#[test]
fn a_large_table_stops_at_its_limit_without_a_verdict() {
    let scratch = Scratch::new();
    let table = scratch.file("table", lgt(&solve("8x8n8-sudden")));
    for player in ["hard", &player(&perfect())] {
        with_bots(&format!("beat --timeout 60 --table {table}"), &[player])
            .says(4, &["no verdict", "100 positions"]);
    }
}

#[test]
fn what_cannot_run_has_grade_s_exit_codes() {
    lgame(&["beat", "no-such-program"], "").says(3, &["cannot run", "random, easy"]);
    lgame(&["beat", "--table", "missing", "easy"], "").says(3, &["missing"]);
    lgame(&["beat", "python3 'bot.py"], "").says(2, &["unclosed quote"]);
}
