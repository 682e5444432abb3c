//! `match`, whose report is checked against the games that it saves.

use std::collections::{HashMap, HashSet};
use std::fs;

use lgame::analysis::{Game, Record};
use lgame::notation::Symbols;
use lgame::{Outcome, Table, Tablebase};
use serde_json::{Value, json};

use super::bots::*;
use crate::support::*;

fn matches(options: &str, players: &[&str]) -> Value {
    let (code, mut report) = reported(&format!("match {options}"), players);
    assert_eq!(code, 0);
    report["matches"].take()
}

/// The report on one match, and its records in the order of their games.
fn saved(options: &str, players: [&str; 2]) -> (Value, Vec<String>) {
    let scratch = Scratch::new();
    let folder = scratch.path("new/games");
    let report = matches(&format!("--save {folder} {options}"), &players)[0].take();
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    files.sort();
    (report, files.into_iter().map(|file| fs::read_to_string(file).unwrap()).collect())
}

fn replay<'a>(table: &'a Table, records: &[String]) -> Vec<Game<'a>> {
    let read = |text: &String| Record::read(text.as_bytes()).unwrap();
    records.iter().map(|text| read(text).replay(table, &Symbols::default()).unwrap()).collect()
}

#[test]
fn one_player_meets_each_of_the_five_in_a_hundred_games() {
    let report = matches("", &["perfect"]);
    let results = report.as_array().unwrap().iter().map(|it| {
        let games = it["wins"].as_u64().unwrap() + it["draws"].as_u64().unwrap();
        json!([it["opponent"], games, it["losses"], it["unfinished_wins"]])
    });
    let expected = ["random", "easy", "medium", "hard", "perfect"].map(|it| json!([it, 100, 0, 0]));
    assert_eq!(results.collect::<Vec<_>>(), expected);
    assert_eq!(fields(&report[4], "draws score shortest_loss"), json!([100, 0.5, null]));
    assert_has(&with_bots("match", &["perfect"]).ok(), &["50.0%   46.4 to 53.6"]);
}

#[test]
fn the_report_counts_what_the_saved_games_show() {
    for (rules, players) in
        [("classic", ["medium", "hard"]), ("misere", ["random"; 2]), ("sudden", ["easy", "medium"])]
    {
        let table = solve(rules);
        let (report, records) = saved(&format!("--games 60 --rules {rules}"), players);
        let (mut counts, mut unfinished, mut losses) = (HashMap::new(), 0, Vec::new());
        let games = replay(&table, &records);
        for (index, game) in games.iter().enumerate() {
            let value_after = |plies: usize| {
                let board = game.moves()[..plies].last().map_or(game.start(), |it| it.next());
                let value = table.probe_value(board).unwrap();
                if (index + plies).is_multiple_of(2) { value } else { -value }
            };
            let plies = game.moves().len();
            let outcome = if game.board().move_count() == 0 {
                value_after(plies).outcome()
            } else {
                assert!(game.repetitions() == 3 || plies == 200, "{}", records[index]);
                Outcome::Draw
            };
            *counts.entry(outcome).or_insert(0) += 1;
            let can_win =
                |at| matches!(value_after(at), lgame::Value::Win(n) if at + n as usize <= 200);
            unfinished += u32::from(outcome != Outcome::Win && (0..=plies).any(can_win));
            losses.extend((outcome == Outcome::Loss).then_some((plies, index + 1)));
        }
        let count = |outcome| counts.get(&outcome).copied().unwrap_or(0);
        let [wins, draws, lost] = [Outcome::Win, Outcome::Draw, Outcome::Loss].map(count);
        let expected = json!([wins, draws, lost, unfinished]);
        assert_eq!(fields(&report, "wins draws losses unfinished_wins"), expected, "{rules}");
        let score = f64::from(2 * wins + draws) / 120.0;
        assert!((report["score"].as_f64().unwrap() - score).abs() < 1e-12);
        let (plies, game) = losses.into_iter().min().unwrap();
        let shortest = json!([game, plies, records[game - 1]]);
        assert_eq!(fields(&report["shortest_loss"], "game plies record"), shortest);
        let mistake = games[game - 1].last_mistake().unwrap();
        let line = format!("The losing move, {} at ply {}:", mistake.played.mv(), mistake.ply);
        assert_has(
            &with_bots(&format!("match --games 60 --rules {rules}"), &players).ok(),
            &[&line],
        );
    }
}

#[test]
fn pairs_of_games_swap_sides_from_the_start_and_then_from_different_draws() {
    let table = Table::classic();
    let (_, records) = saved("--games 20", ["easy", "perfect"]);
    let games = replay(&table, &records);
    assert_eq!(games[0].start(), table.start());
    for (pair, records) in games.chunks(2).zip(records.chunks(2)) {
        assert_eq!(pair[0].start(), pair[1].start());
        assert_eq!(table.probe_value(pair[0].start()).unwrap().outcome(), Outcome::Draw);
        assert!(records[0].contains("; * is perfect") && records[1].contains("; # is perfect"));
    }
    assert_eq!(games.iter().map(Game::start).collect::<HashSet<_>>().len(), 10);

    let (_, records) = saved("--games 6 --opening", ["easy", "perfect"]);
    assert!(replay(&table, &records).iter().all(|game| game.start() == table.start()));
    let (report, records) = saved(&format!("--games 4 --start {WIN}"), ["perfect"; 2]);
    assert!(report["wins"] == 2 && records.iter().all(|record| record.contains(WIN)));
    let text = |options| with_bots(options, &["easy", "hard"]).ok();
    assert_has(&text("match"), &["at random positions", "add --opening"]);
    assert!(!text("match --opening").contains("random positions"));
}

#[test]
fn rules_without_a_draw_still_give_different_games() {
    let (scratch, table) = (Scratch::new(), solve("7x2n2-forced-sudden"));
    let options = format!("--games 10 --table {}", scratch.file("table", lgt(&table)));
    let (report, records) = saved(&options, ["perfect"; 2]);
    assert_eq!(fields(&report, "wins draws losses"), json!([5, 0, 5]));
    assert_eq!(replay(&table, &records).iter().map(Game::start).collect::<HashSet<_>>().len(), 5);
}

#[test]
fn the_same_seed_gives_the_same_games() {
    let play = |options| saved(&format!("--games 40 {options}"), ["easy", "random"]);
    assert_eq!(play("--seed 7 --jobs 1"), play("--seed 7 --jobs 3"));
    assert_ne!(play("--seed 7").1, play("--seed 8").1);
}

#[test]
fn the_interval_is_over_pairs_of_games() {
    let (report, records) = saved("--games 200", ["hard", "medium"]);
    let points = |record: &String, own: &str| match record.rsplit_once("result: ").unwrap().1 {
        result if result.starts_with("drawn") => 0.5,
        result => f64::from(result.starts_with(own)),
    };
    let pairs = records.chunks(2).map(|pair| (points(&pair[0], "#") + points(&pair[1], "*")) / 2.0);
    let score = report["score"].as_f64().unwrap();
    let variance = pairs.map(|pair| (pair - score).powi(2)).sum::<f64>() / 100.0;
    let high = score + 1.96 * (variance / 100.0).sqrt();
    assert!((report["interval"][1].as_f64().unwrap() - high).abs() < 1e-9, "{report}");
}

#[test]
fn a_fault_loses_that_game_and_is_no_unfinished_win() {
    for (options, action, expected) in [
        ("", "say a1b1c1d1", json!([8, 8, 0, 0, 0])),
        ("", "exit 9", json!([8, 0, 8, 0, 0])),
        ("--timeout 0.05", "sleep 600", json!([8, 0, 0, 8, 0])),
    ] {
        // Under sudden death, a random first move nearly always gives it a forced win.
        let options = format!("--games 8 --rules sudden {options}");
        let report = matches(&options, &[&bot(&[&format!("each={action}")]), "random"]);
        let counts = "losses illegal_moves crashes timeouts unfinished_wins";
        assert_eq!(fields(&report[0], counts), expected);
    }
    let (report, records) = saved("--games 4", ["perfect", &bot(&["each=exit 5"])]);
    assert_eq!(fields(&report, "wins crashes opponent_forfeits/crashes"), json!([4, 0, 4]));
    assert!(lgame(&["review"], &records[0]).ok().contains("* forfeits: the program crashed"));
}

#[test]
fn a_folder_that_holds_games_is_refused_before_any_is_played() {
    for players in [&["easy"][..], &["easy", &bot(&[])], &["easy", "hard", "random"]] {
        let scratch = Scratch::new();
        scratch.file("notes-2024.txt", "");
        let options = format!("match --games 2 --save {}", scratch.path(""));
        with_bots(&options, players).ok();
        let files = scratch.file_count();
        with_bots(&options, &["no-such-program", "medium"]).says(3, &["already holds games"]);
        assert_eq!(scratch.file_count(), files);
    }
}

#[test]
fn jobs_sets_how_many_games_run_at_once() {
    let scratch = Scratch::new();
    let (log, lock) = (scratch.path("log"), scratch.path("lock"));
    let (together, alone) = (format!("log {log};await-three-in {log}"), format!("lock {lock}"));
    for (jobs, start) in [("--jobs 3", together), ("", alone)] {
        let players = [&bot(&[&format!("start={start}")]), "perfect"];
        assert_eq!(matches(&format!("--games 6 {jobs}"), &players)[0]["draws"], 6);
    }
}

#[test]
fn a_tournament_ranks_every_player_by_the_games_that_it_saves() {
    let (scratch, players) = (Scratch::new(), ["easy", "perfect", "random", "hard"]);
    let (_, report) = reported(&format!("match --games 20 --save {}", scratch.path("")), &players);
    let text = with_bots("match --games 20", &players).ok();
    assert_eq!(scratch.file_count(), 6);
    for (index, name) in ["perfect", "hard", "easy", "random"].into_iter().enumerate() {
        let (standing, mut wins, mut games) = (&report["standings"][index], 0, 0);
        let folders = fs::read_dir(scratch.path("")).unwrap().map(|it| it.unwrap().path());
        for file in folders.flat_map(|folder| fs::read_dir(folder).unwrap()) {
            let record = fs::read_to_string(file.unwrap().path()).unwrap();
            for side in ["#", "*"].iter().filter(|it| record.contains(&format!("{it} is {name}"))) {
                games += 1;
                wins += u32::from(record.contains(&format!("result: {side} wins")));
            }
        }
        assert_eq!(games, 60);
        assert_eq!(fields(standing, "rank player wins"), json!([index + 1, name, wins]));
    }
    // Hard came second, and its first opponent is easy, which came third.
    let hard = &report["standings"][1];
    let score = |opponent: usize| 100.0 * hard["matches"][opponent]["score"].as_f64().unwrap();
    let row = format!("   2{:>7.1}      -{:>7.1}{:>7.1}  hard\n", score(1), score(0), score(2));
    let [played, board] =
        ["played", "board"].map(|key| hard["shortest_loss"]["losing_move"][key].as_str().unwrap());
    let advice = format!("On {board} it played the losing move, {played}.");
    assert_has(&text, &[&row, "perfect\nIt lost no game.", &advice]);
}

#[test]
fn a_player_that_crashes_hangs_or_cannot_start_stops_nobody_else() {
    let (crashes, hangs) = (bot(&["2=warn oops;exit 9"]), bot(&["start=sleep 600"]));
    let (code, report) =
        reported("match --games 8 --timeout 0.02", &[&hangs, "perfect", "perfect"]);
    let expected = json!([1, 1, 8, 8, hangs, 16, null]);
    let paths = "0/rank 1/rank 0/wins 0/draws 2/player 2/timeouts 2/mean_seconds";
    assert_eq!((code, fields(&report["standings"], paths)), (0, expected));

    let slow = bot(&["1=sleep 0.05;say BEST"]);
    let (_, report) = reported("match --games 2", &["no-such-program", &crashes, &slow]);
    assert_eq!(fields(&report["standings"], "0/wins 1/faults 2/faults"), json!([4, 3, 4]));
    let time = |key: &str| report["standings"][0][key].as_f64().unwrap();
    assert!(time("longest_seconds") >= 0.05 && time("longest_seconds") > time("mean_seconds"));
    let text = with_bots("match --games 2", &["no-such-program", &crashes, "perfect"]).ok();
    assert_has(&text, &["It lost 4 games by crash.", "cannot run", "input: ", "stderr: oops\n"]);
}

#[test]
fn a_player_that_never_makes_a_legal_move_scores_nothing() {
    let (_, report) = reported("match --games 4", &["missing", "absent", &bot(&["each=exit 1"])]);
    assert_eq!(fields(&report["standings"], "0/score 0/losses 0/faults"), json!([0.0, 8, 8]));
    let broken = bot(&["each=say a1b1c1d1"]);
    assert_has(
        &saved("--games 1", [&broken; 2].map(|it| &**it)).1[0],
        &["# forfeits", "* forfeits"],
    );
    // Here the first move may leave it stuck, which wins.
    let options = "--games 20 --rules misere --start .###/x#*x/***./....";
    assert_eq!(matches(options, &[&broken, "random"])[0]["wins"], 0);
}

#[test]
fn a_game_of_200_plies_is_a_draw() {
    let (scratch, table) = (Scratch::new(), solve("5x5n2"));
    let options = format!("--games 2 --table {}", scratch.file("table", lgt(&table)));
    let (report, records) = saved(&options, ["random"; 2]);
    assert_eq!(report["draws"], 2);
    assert_eq!(replay(&table, &records)[0].moves().len(), 200);
    assert!(records[0].ends_with("; result: drawn after 200 plies\n"));
}
