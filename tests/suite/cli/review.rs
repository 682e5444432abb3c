//! `review`, and the game record.

use lgame::Tablebase;
use lgame::analysis::{Bot, Game, Level, Record};
use lgame::notation::{Notation, Symbols};
use serde_json::{Value, json};

use crate::support::*;

const CLASSIC: &str = include_str!("../../fixtures/game-classic.txt");

fn review(options: &[&str], record: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&lgame(&[&["review", "--json"], options].concat(), record).ok()).unwrap()
}

#[test]
fn the_fixtures_open() {
    let report = review(&[], CLASSIC);
    assert_eq!(report["board"], WIN);
    assert_eq!(
        report["moves"][0],
        json!({"move": "a2b2c2c3", "next": ".###/.#*x/***./x...", "outcome": "draw", "plies": null,
               "best": "a2b2c2c3 a1-a3", "mistake": true})
    );
    let rest =
        [1, 2].map(|ply| ["outcome", "plies", "mistake"].map(|key| &report["moves"][ply][key]));
    assert_eq!(json!(rest), json!([["loss", 2, true], ["win", 1, false]]));

    let sudden = review(&[&in_repository("tests/fixtures/game-sudden.txt")], "");
    assert_eq!(sudden["moves"][0]["next"], ".*../.***/x###/.x.#");
    assert_eq!(sudden["moves"][0]["plies"], 1);
}

/// The released programs wrote or opened these. A `.saved` file shows what its record holds, and
/// any other record is written back as it is.
#[test]
fn each_stored_record_opens_whole() {
    let files = std::fs::read_dir(in_repository("tests/fixtures/records")).unwrap();
    let paths = files.map(|file| file.unwrap().path());
    let records: Vec<_> = paths.filter(|path| path.extension().unwrap() == "txt").collect();
    assert!(records.len() >= 11);
    for path in records {
        let text = std::fs::read_to_string(&path).unwrap();
        let record = Record::read(text.as_bytes()).unwrap();
        let table = solve(&record.rules().unwrap_or(lgame::Rules::CLASSIC).name().to_string());
        let game = record.replay(&table, &Symbols::default()).unwrap();
        let saved = std::fs::read_to_string(path.with_extension("saved")).unwrap_or(text);
        assert_eq!(record.comments(&game).record(&game, Notation::Squares), saved, "{path:?}");
    }
}

#[test]
fn mistakes_are_marked_and_the_better_move_is_drawn() {
    let text = lgame(&["review"], CLASSIC).ok();
    for (part, count) in [
        (
            "1. # a2b2c2c3        draw  ?? gave up a win\nBetter: a2b2c2c3 a1-a3  win in 5 plies\n",
            1,
        ),
        ("2. * b1c1d1d2 a1-b3  loss in 2 plies  ?? gave up a draw\n", 1),
        ("3  # * . x   ->   3  x * # x\n", 1),
        ("Better:", 2),
        (
            "* cannot move, and so has lost.\n# made 1 mistake in 2 moves.\n* made 1 mistake in 1 move.\n",
            1,
        ),
    ] {
        assert_eq!(text.matches(part).count(), count, "{part} in {text}");
    }
    assert_eq!(review(&["--notation", "course"], CLASSIC)["moves"][0]["best"], "3 3 N 1 4 1 2");
}

#[test]
fn a_record_is_read_as_people_write_it() {
    let expected = review(&[], CLASSIC);
    for form in saved_forms(CLASSIC) {
        assert_eq!(review(&[], &form), expected, "{}", String::from_utf8_lossy(&form));
    }
    assert_eq!(review(&[], format!("```text\n{CLASSIC}```\n")), expected);
    let expected = review(&[], format!("board: {WIN}\na2b2c2c3 a1-a3"));
    let coloured = format!("board: {WIN}\n1. a2b2c2c3 a1-a3").replace('#', "\x1b[1;36m#\x1b[0m");
    assert_eq!(review(&[], coloured.replace("1. ", "\x1b[1m1. ") + "\x1b[m"), expected);
    assert_eq!(review(&[], format!("`board: {WIN}`\n1. `a2b2c2c3 a1-a3`")), expected);
    for number in ["1.", "1. ", " 12) ", "1: ", "1... ", "1 ", "1\t", "1,"] {
        for mv in ["a2b2c2c3 a1-a3", "3 3 N 1 4 1 2", "(3, 3, 'N', 1, 4, 1, 2)"] {
            assert_eq!(review(&[], format!("BOARD : {WIN};x\n{number}{mv};x: 1")), expected);
        }
    }
    assert_eq!(review(&["--mover", "1"], "board: 0222 1203 1110 3000\n3 3 N 1 4 1 2"), expected);
    assert_eq!(review(&[], "c2c3c4d4")["board"], "x##./.*#./.*#./.**x");
}

#[test]
fn a_bad_record_is_refused_with_its_line_and_why() {
    let finished = format!("{CLASSIC}a1a2a3b1");
    for (record, parts) in [
        ("", &["empty"][..]),
        ("; only a comment", &["empty"]),
        (
            "c2c3c4d4\n\n; so\nc1c2c3d3",
            &["line 4: illegal move", "cover c3", "* is to move on x.##/"],
        ),
        ("1 1 E", &["line 1: illegal move", "cover 1 1"]),
        ("\n10. c2c3c4z4", &["line 2, column 11", "'z'"]),
        ("Club night\nc2c3c4d4", &["line 1: this is no move", "put ; before it"]),
        (&format!("Game 1\n{LOG}"), &["line 1: this is no move and no board"]),
        ("c2c3c4d4 a1b1b2b3", &["line 1"]),
        ("c2c3c4d4\nrules: classic", &["line 2", "before the moves"]),
        ("rules: classic\nrules: misere", &["line 2", "a second `rules:`"]),
        ("rules: chess\x1b", &["line 1"]),
        ("rules: 7x7n7", &["7x7n7", "lgame-gen"]),
        ("\nboard: .***/#*.?", &["line 2, column 16"]),
        ("board: 0222 1203 1110 3000", &["--mover"]),
        (&finished, &["line 8", "the game is over"]),
        (&format!("c2c3c4d4{}x", " ".repeat(5000)), &["line 1", "4 KiB"]),
        (&"\n".repeat(1 << 21), &["1 MiB"]),
    ] {
        lgame(&["review"], record).says(1, parts);
    }
    lgame(&["review", "--rules", "misere"], CLASSIC).says(1, &["line 3", "classic", "misere"]);
}

#[test]
fn every_game_is_read_back_as_it_was_written() {
    for (rules, seed) in
        ["classic", "misere", "forced", "sudden", "4x4n3", "5x4n4"].into_iter().zip(1..)
    {
        let table = solve(rules);
        let rules = table.rules();
        let (mut game, mut bot) = (Game::new(&table), Bot::new(Level::Medium, seed));
        while let Some(mv) = bot.choose(&game).filter(|_| game.moves().len() < 40) {
            game.play(mv).unwrap();
        }
        for notation in [Notation::Squares, Notation::Course] {
            if notation == Notation::Course && rules.width() != 4 {
                continue;
            }
            let record = Record::read(game.record(notation).as_bytes()).unwrap();
            assert_eq!(record.rules(), Some(rules));
            assert_eq!(record.replay(&table, &Symbols::default()).unwrap().moves(), game.moves());
        }
    }
}

#[test]
fn wins_that_get_no_nearer_are_noted() {
    let record = "board: x.../.#x./*###/***.\nb2b3b4c2 c3-d1\na1a2a3b1 a4-c3\nb2b3c2d2 c3-a4\n\
                  a1a2b1c1 d1-c3";
    let text = lgame(&["review"], record).ok();
    assert_eq!(text.matches("win in 7 plies  ?! no nearer the end").count(), 2, "{text}");
    assert!(text.contains("# played 2 winning moves that brought the end no nearer"), "{text}");
    assert!(!lgame(&["review"], CLASSIC).ok().contains("nearer"));
}

const LOG: &str = "x##./.*#./.*#./.**x\n.x##/.*.#/.*.#/.**x\n.x##/x.*#/..*#/.**.\n";

#[test]
fn a_game_logged_as_boards_is_read_as_its_moves() {
    let expected = review(&[], "c4d2d3d4 a4-b4\nb1c1c2c3 d1-a3");
    let ratings = [0, 1].map(|ply| ["outcome", "mistake"].map(|key| &expected["moves"][ply][key]));
    assert_eq!(json!(ratings), json!([["loss", true], ["win", false]]));
    for form in saved_forms(LOG) {
        assert_eq!(review(&[], &form), expected, "{}", String::from_utf8_lossy(&form));
    }
    assert_eq!(review(&[], format!("rules: classic\nboard: {LOG}")), expected);

    let digits = LOG.replace('#', "1").replace('*', "2").replace('x', "3").replace('.', "0");
    let letters = LOG.replace('#', "R").replace('*', "B").replace('x', "N");
    let (unbroken, spaced) = (digits.replace('/', ""), digits.replace('/', " "));
    for (mover, log) in
        [("#", LOG), ("R", &letters), ("1", &digits), ("1", &unbroken), ("1", &spaced)]
    {
        assert_eq!(review(&["--mover", mover], log), expected, "{log}");
        for mark in [". ", ": ", ") ", " ", "\t", ","] {
            let numbered = log.lines().zip(9..).map(|(board, n)| format!("{n}{mark}{board}\n"));
            let numbered: String = numbered.collect();
            assert_eq!(review(&["--mover", mover], &numbered), expected, "{numbered}");
        }
    }
}

#[test]
fn a_logged_board_may_take_several_lines() {
    let expected = review(&[], LOG);
    let framed = |board: &str| format!("+----+\n|{}|\n+----+\n", board.replace('/', "|\n|"));
    let labelled = |board: &str| board.replace('/', "\n") + "\nabcd\n";
    let logs = [
        ("#", LOG.replace('/', "\n")),
        ("#", format!("```text\n{}```", LOG.replace('\n', "\n\n").replace('/', "\n"))),
        (
            "#",
            format!("Board:\n{}", LOG.trim_end().replace('\n', "\nPosition:\n").replace('/', "\n")),
        ),
        ("#", LOG.replacen("x##./.*#./.*#./.**x", "opening", 1).replace('/', "\n")),
        ("#", LOG.lines().map(labelled).collect()),
        ("R", LOG.lines().map(framed).collect::<String>().replace('#', "R").replace('.', " ")),
    ];
    for (mover, log) in &logs {
        assert_eq!(review(&["--mover", mover], log), expected, "{log}");
    }
    assert_eq!(review(&[], &logs[0].1), expected);
    let starred = "opening\nx##./..#./*.#./***x";
    assert_eq!(review(&["--mover", "*"], starred)["moves"][0]["move"], "a1a2b1c1");
    for (row, typo, place) in
        [(".*.#", ".*#", "line 6, column 1"), ("x##.", "x#o.", "line 1, column 3")]
    {
        lgame(&["review"], logs[0].1.replacen(row, typo, 1)).says(1, &[place]);
    }
}

#[test]
fn a_logged_board_that_no_move_reaches_is_refused_with_its_line() {
    let [start, first, second] = [0, 1, 2].map(|line| LOG.lines().nth(line).unwrap());
    for (boards, parts) in [
        (&[start, second][..], ["line 2", "both Ls have moved"]),
        (&[start, "", first, first], ["line 4", "at least one new square"]),
        (&[start, first, start], ["line 3", "the other L has moved again"]),
        (&[start, ".x##/x*.#/.*.#/.**."], ["line 2", "more than one neutral piece"]),
        (&[start, "x##./.*#./.*#./.**"], ["line 2", "3 squares"]),
        (&[start, "x##./..#./*.#./***x"], ["line 2", "--mover"]),
        (&[start, ".x**/.#.*/.#.*/.##x"], ["line 2", "no legal move of the first player"]),
        (&[start, first, second, first], ["line 4", "the game is over"]),
    ] {
        lgame(&["review"], boards.join("\n")).says(1, &parts);
    }
}

#[test]
fn a_log_is_read_under_any_rules() {
    let scratch = Scratch::new();
    for rules in ["sudden", "forced", "5x4n4", "3x5n1-misere", "7x5n8-sudden"] {
        let table = solve(rules);
        let (mut game, mut log) = (Game::new(&table), format!("{}\n", Game::new(&table).board()));
        let mut random = Bot::new(Level::Random, 4);
        while let Some(mv) = random.choose(&game).filter(|_| game.moves().len() < 12) {
            game.play(mv).unwrap();
            let seen = [game.board(), game.board().swapped()][game.moves().len() % 2];
            log += &format!("{seen}\n");
        }
        let options = ["--table", &scratch.file("table", lgt(&table))];
        let expected = review(&options, game.record(Notation::Squares));
        assert!(!game.moves().is_empty(), "{rules}");
        assert_eq!(review(&options, &log), expected, "{rules}");
        assert_eq!(review(&options, log.replace('/', "\n")), expected, "{rules}");
    }
}
