//! `review`, and the game record.

use lgame::Table;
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
    let expected = review(&[], format!("board: {WIN}\na2b2c2c3 a1-a3"));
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
    for (rules, seed) in Table::built_in_rules().zip(1..) {
        let table = Table::built_in(rules).unwrap();
        let (mut game, mut bot) = (Game::new(&table), Bot::new(Level::Medium, seed));
        while let Some(mv) = bot.choose(&game).filter(|_| game.moves().len() < 40) {
            game.play(mv).unwrap();
        }
        for notation in
            [Notation::Squares, Notation::Course].into_iter().filter(|it| it.fits(rules))
        {
            let record = Record::read(game.record(notation).as_bytes()).unwrap();
            assert_eq!(record.rules(), Some(rules));
            assert_eq!(record.replay(&table, &Symbols::default()).unwrap().moves(), game.moves());
        }
    }
}
