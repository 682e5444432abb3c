//! `match`, whose report is checked against the games that it saves.

use std::collections::{HashMap, HashSet};
use std::fs;

use super::starts::match_starts;
use lgame::analysis::{Game, Record};
use lgame::notation::Symbols;
use lgame::{Outcome, Table, Tablebase};
use serde_json::{Value, json};

use super::bots::*;
use crate::support::*;

fn matches(options: &str, players: &[&str]) -> Value {
    let report = with_bots(&format!("match --json --timeout 60 {options}"), players).ok();
    serde_json::from_str::<Value>(&report).unwrap()["matches"].take()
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

fn fields(report: &Value, keys: &str) -> Value {
    keys.split(' ').map(|key| report[key].clone()).collect()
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
}

#[test]
fn the_report_counts_what_the_saved_games_show() {
    for (rules, players) in
        [("classic", ["medium", "hard"]), ("misere", ["random"; 2]), ("sudden", ["easy", "medium"])]
    {
        let table = solve(rules);
        let (report, records) = saved(&format!("--games 60 --rules {rules}"), players);
        let (mut counts, mut unfinished, mut losses) = (HashMap::new(), 0, Vec::new());
        for (index, game) in replay(&table, &records).iter().enumerate() {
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
        let shortest = json!({"game": game, "plies": plies, "record": records[game - 1]});
        assert_eq!(report["shortest_loss"], shortest);
    }
}

#[test]
fn pairs_of_games_swap_sides_from_the_start_and_then_from_different_draws() {
    let table = Table::classic();
    let (_, records) = saved("--games 20", [&player(&weak()), "perfect"]);
    let games = replay(&table, &records);
    assert_eq!(games[0].start(), table.start());
    for (pair, records) in games.chunks(2).zip(records.chunks(2)) {
        assert_eq!(pair[0].start(), pair[1].start());
        assert_eq!(table.probe_value(pair[0].start()).unwrap().outcome(), Outcome::Draw);
        assert!(records[0].contains("; * is perfect") && records[1].contains("; # is perfect"));
    }
    assert_eq!(games.iter().map(Game::start).collect::<HashSet<_>>().len(), 10);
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
    let play = |seed| saved(&format!("--games 40 --seed {seed}"), ["easy", "random"]);
    assert_eq!(play(7), play(7));
    assert_ne!(play(7).1, play(8).1);
}

#[test]
fn the_text_has_the_interval_and_the_move_that_lost_the_shortest_game() {
    let text = with_bots("match --games 100", &["perfect", "perfect"]).ok();
    // With two wins and two losses added: 0.5 ± 1.96 × √((27/104 − 0.25) / 104).
    assert!(text.contains("50.0%   48.1 to 51.9"), "{text}");

    let players = [&*player(&weak()), "perfect"];
    let record = saved("--games 4", players).0["shortest_loss"]["record"].take();
    let table = Table::classic();
    let mistake = replay(&table, &[record.as_str().unwrap().into()])[0].last_mistake().unwrap();
    let text = with_bots("match --games 4 --timeout 60", &players).ok();
    let line = format!("The losing move, {} at ply {}:", mistake.played.mv(), mistake.ply);
    assert!(text.contains("Its shortest loss") && text.contains(&line), "{text}");
}

#[test]
fn a_fault_loses_that_game_and_is_counted_under_its_name() {
    let kinds = "illegal_moves crashes timeouts";
    for (action, expected) in [
        ("echo \"$board\"", json!([1, 0, 0])),
        ("kill -KILL $$", json!([0, 1, 0])),
        ("sleep 600", json!([0, 0, 1])),
    ] {
        // Only game 1 has it move on the first board.
        let faulty = player(&perfect_except(&[(Table::classic().start(), action.to_owned())]));
        let report = with_bots("match --json --games 1 --timeout 4", &[&faulty, "perfect"]).ok();
        let report = &serde_json::from_str::<Value>(&report).unwrap()["matches"][0];
        assert_eq!((&report["losses"], fields(report, kinds)), (&json!(1), expected));
    }
    let (report, records) = saved("--games 4", [&player(&perfect()), "sh -c 'exit 5'"]);
    assert_eq!(fields(&report, "wins crashes"), json!([4, 0]));
    assert_eq!(fields(&report["opponent_forfeits"], kinds), json!([0, 4, 0]));
    assert!(lgame(&["review"], &records[0]).ok().contains("* forfeits: the program crashed"));
}

#[test]
fn no_shell_reads_a_player() {
    let scratch = Scratch::new();
    let command = format!("echo 'a  b' $HOME > {}", scratch.path("file"));
    let text = with_bots("match --games 1", &[&command, "easy"]).ok();
    assert!(text.contains("output: a  b $HOME > "), "{text}");
    assert_eq!(scratch.file_count(), 0);
    lgame(&["match", "easy", "no-such-program"], "").says(3, &["cannot run"]);
    lgame(&["match", "easy", "--save", &scratch.file("file", "")], "").says(3, &["file"]);
}

#[test]
fn the_levels_play_where_a_position_has_millions_of_moves() {
    let scratch = Scratch::new();
    let table = scratch.file("table", lgt(&solve("8x8n8-sudden")));
    let report = matches(&format!("--games 4 --table {table}"), &["hard"]);
    let draws: Vec<_> = report.as_array().unwrap().iter().map(|it| &it["draws"]).collect();
    assert_eq!(draws, [4; 5]);
}

#[test]
fn games_run_on_all_cores() {
    // 16 games are 8 batches. No run of the bot moves until as many have started as can.
    let (scratch, cores) = (Scratch::new(), std::thread::available_parallelism().unwrap().get());
    let (folder, runs) = (scratch.path(""), cores.min(8));
    let wait = format!("until [ $(ls {folder} | wc -l) -ge {runs} ]; do sleep 0.05; done");
    let script = format!("touch {folder}$$; {wait}; {}", perfect());
    let report = matches("--games 16", &[&player(&script), "perfect"]);
    assert_eq!(fields(&report[0], "draws timeouts"), json!([16, 0]));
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

#[test]
fn a_command_without_its_quotes_is_refused_before_any_game() {
    let scratch = Scratch::new();
    let script = scratch.file("bot.py", "");
    lgame(&["match", "python3", &script], "").says(3, &["in quotes", "'python3 bot.py'"]);
    lgame(&["match", "python3", "bot.py", "hard"], "").says(2, &["in quotes"]);
    lgame(&["beat", "--", "python3", "bot.py"], "").says(2, &["in quotes"]);
}

#[test]
fn the_starts_are_different_draws_whether_those_are_common_or_rare() {
    for (rules, count, expected) in
        [("classic", 500, 500), ("4x4n3", 500, 500), ("sudden", 5000, 1200), ("classic", 1, 1)]
    {
        let table = solve(rules);
        let starts = match_starts(&table, count, 1).unwrap();
        assert_eq!((starts[0], starts.len()), (table.start(), expected), "{rules}");
        assert_eq!(HashSet::<_>::from_iter(&starts).len(), expected, "{rules}");
        assert!(starts.iter().all(|&it| table.probe_value(it) == Ok(lgame::Value::Draw)));
    }
}
