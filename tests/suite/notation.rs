//! Boards and moves as text.

mod drawings;

use lgame::notation::{ErrorKind, Notation};
use lgame::{Board, IllegalMove, Move, Position, PositionError, Rules};
use proptest::prelude::*;

use crate::support::*;

#[test]
fn every_position_survives_printing() {
    for position in Position::all() {
        assert_eq!(position.to_string().parse(), Ok(position));
        assert_eq!(format!("{position:#}").parse(), Ok(position));
    }
}

#[test]
fn boards_are_read_as_people_write_them() {
    for text in [
        ".*** #*.x ###. x...",
        ".***#*.x###.x...",
        ". * * *\n# * . x\n# # # .\nx . . .",
        ". * * * # * . x # # # . x . . .",
        ". * * * / # * . x / # # # . / x . . .",
        ". * * *  # * . x  # # # .  x …",
        ".***/#*.X/###./×…",
        ".*** #*.x\n###. x...",
        ".***/\n#*.x/\n###./\nx.../\n",
        "```text\n.***\n#*.x\n###.\nx...\n```\n",
        " `.***/#*.x/###./x...`",
        "```.***\n#*.x\n###.\nx...```",
        "1 3 N 4 2 1 4 2 1 S",
        "1 3 n\n1 4 4 2\n2 1 s\n",
        "１　３　Ｎ　４　２　１　４　２　１　Ｓ",
    ] {
        assert_eq!(text.parse(), Ok(position(WIN)), "{text}");
    }
    assert_eq!("3 1 W 1 1 4 4 2 4 E".parse(), Ok(Position::OPENING));
}

#[test]
fn course_notation_names_each_l_once() {
    let squares = (1..=4).flat_map(|x| (1..=4).map(move |y| (x, y)));
    let texts =
        squares.flat_map(|(x, y)| ["N", "E", "S", "W"].map(|foot| format!("{x} {y} {foot}")));
    let moves: Vec<Move> = texts.filter_map(|text| text.parse().ok()).collect();
    assert_eq!(moves.len(), 48);
    assert_eq!(moves.iter().collect::<std::collections::HashSet<_>>().len(), 48);
}

#[test]
fn a_bad_board_gets_its_place_and_cause() {
    for (text, message) in [
        ("", "the input is empty"),
        (" \r\n\u{1a}", "the input is empty"),
        ("Board:\n.***\n#*.x\n###.\nx...", "line 1, column 1: found 'B'"),
        ("1\n.***\n#*.x\n###.\nx...", "line 1, column 1: found '1'"),
        (".***\r\n#*o.\r\n###.\r\nx...", "line 2, column 3: found 'o'"),
        ("\u{feff}.**\u{1a}*/#*.x/###./x...", "line 1, column 4: found '\\u{1a}' (U+001A)"),
        ("```c++\n.***\n#*o.\n```", "line 3, column 3: found 'o'"),
        (".\0*\0*\0", "line 1, column 2: found a NUL byte"),
        (".***\r#*.\r###.\rx...", "line 2, column 1: row 2 has 3 squares"),
        (".***\n#*.\nx###.\nx...", "line 2, column 1: row 2 has 3 squares"),
        (
            ".*** #*. x###. x...",
            "line 1, column 1: the blanks cut the board into rows of the wrong",
        ),
        (".***#/*.x/###./x...", "line 1, column 1: row 1 has 5 squares"),
        (".***#*.x\n###.x...", "line 1, column 1: row 1 has 8 squares"),
        (". * * * # * . x\n# # # . x . . .", "line 1, column 1: row 1 has 8 squares"),
        (".***#*.x ###.x...", "line 1, column 1: the blanks cut the board"),
        (".***#*.x###.x..", "line 1, column 1: the board has 15 squares"),
        (".***\n#*.x\n###.", "the board ends after 3 rows"),
        (".***/.*.x/####/x...", "line 1, column 11: the four '#' form no L"),
        (".**./#*.x/###./x...", "line 1, column 2: the board has 3 '*'"),
        (".***/#*.x/###./x..x", "line 1, column 19: the board has 3 neutral pieces ('x'), not 2"),
        (".***/#*.x/###./....", "the board has 1 neutral piece ('x'), not 2"),
        (".***\n#*.x\n###.\nx...\n\n.***", "line 6, column 1: the input goes on after"),
        (".***#*.x###.x...\n.***#*.x###.x...", "line 2, column 1: a second board"),
        (".*** #*.x ###. x... ..", "line 1, column 1: the board has 18 squares"),
        ("3 1 N 1 1 4 4 2 4 E", "line 1, column 5: the foot of this L points off the board"),
        ("3 1 W 1 5 4 4 2 4 E", "line 1, column 9: found '5' in place of a row from 1 to 4"),
        ("3 1 W 11 4 4 2 4 E", "line 1, column 8: found '1' in place of a blank"),
        ("3 1 W 1 1 4 4 2 4", "the input ends before N, E, S or W"),
        ("3 1 W 3 1 4 4 2 4 E", "two pieces overlap"),
        ("3 1 W 1 1 1 1 2 4 E", "two pieces overlap"),
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{text:?}: {error}");
        assert!(error.contains("; expected ") && error.contains("such as"), "{error}");
    }
}

#[test]
fn the_example_in_a_message_is_a_board_of_those_rules() {
    for rules in [Rules::CLASSIC, Rules::new(4, 4, 3).unwrap(), Rules::new(2, 5, 0).unwrap()] {
        let message = Board::parse("?", rules).unwrap_err().to_string();
        let example = message.split("such as ").nth(1).unwrap().split(' ').next().unwrap();
        assert!(Board::parse(example, rules).is_ok(), "{message}");
    }
    for rules in (0..=8).map(|neutrals| Rules::new(4, 4, neutrals).unwrap()) {
        let message = Board::parse("1", rules).unwrap_err().to_string();
        assert!(
            Board::parse(message.split("such as ").nth(1).unwrap(), rules).is_ok(),
            "{message}"
        );
    }
}

#[test]
fn moves_are_read_in_any_order_and_case() {
    for text in [
        "C3B2A2C2 A1-A3",
        " a2 b2 c2 c3\ta1 - a3\r\n",
        "ａ2b2c2c3a1−a3",
        "a2b2c2c3 a1–a3",
        "3 3 n 1 4 1 2",
        "(3, 3, 'N', 1, 4, 1, 2)",
        r#"[[3,3,"N"],[1,4],[1,2]]"#,
        "`a2b2c2c3 a1a3`",
        "a2,b2,c2,c3 a1-a3",
        "a2b2c2c3 a1 -> a3",
    ] {
        assert_eq!(text.parse::<Move>().unwrap().to_string(), "a2b2c2c3 a1-a3");
    }
    for (text, message) in [
        ("a2b2c2", "the input ends before a square"),
        ("a2b2c2d2", "the squares form no L"),
        ("a2a2b2c2", "the squares form no L"),
        ("a2b2c2c9", "line 1, column 8: found '9' in place of the digit of a square"),
        ("a2b2c2c3 a1+a3", "line 1, column 12: found '+' in place of a square"),
        ("a2b2c2c3 a1-a1", "the neutral piece must leave a1"),
        ("a2b2c2c3 a1-a3 b1", "the input ends before a square"),
        ("a2b2c2c3 a1-a3 d3-d1 b1", "line 1, column 22: found 'b' in place of the end of the move"),
        ("3 3 N 1 4 1 2 1 4 4 4", "both neutral moves name 1 4; two pieces go"),
        ("3 3 N 1 4", "the input ends before a column"),
    ] {
        let error = text.parse::<Move>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{text:?}: {error}");
    }
    let error = Move::parse("3 3 N", Rules::new(5, 4, 2).unwrap()).unwrap_err();
    assert!(error.to_string().starts_with("course notation is for the 4×4 board only"));
}

#[test]
fn a_neutral_piece_may_stay_and_two_may_move() {
    for (text, mv) in [
        ("3 3 N 1 4 1 4", "a2b2c2c3"),
        ("3 3 N 1 4 1 4 4 2 4 4", "a2b2c2c3 d3-d1"),
        ("3 3 N 1 4 1 2 4 2 4 4", "a2b2c2c3 a1-a3 d3-d1"),
        ("a2b2c2c3 d3a3 a1d1", "a2b2c2c3 a1-a3 d3-d1"),
    ] {
        assert_eq!(text.parse::<Move>().unwrap().to_string(), mv);
    }
}

#[test]
fn course_notation_is_written_as_it_is_read() {
    let written = |text: &str| Notation::Course.mv(text.parse().unwrap()).to_string();
    assert_eq!(written("b1c1d1d2 d3-b3"), "4 4 N 4 2 2 2");
    assert_eq!([written("c1d1e1e2"), written("a1b1c1c2 a5-a4")], ["c1d1e1e2", "a1b1c1c2 a5-a4"]);
    for position in Position::all().step_by(97) {
        let board = Board::parse(&position.to_string(), "sudden".parse().unwrap()).unwrap();
        for mv in board.moves() {
            assert_eq!(Notation::Course.mv(mv).to_string().parse(), Ok(mv));
            assert_eq!(Notation::Squares.mv(mv).to_string().parse(), Ok(mv));
        }
    }
}

#[test]
fn errors_about_moves_speak_the_notation_that_was_typed() {
    let example: Move = "b1c1d1d2 d3-b3".parse().unwrap();
    for (typed, illegal, mistyped, shown) in [
        ("a2b2c2c3 b1-a3", "on b1", "a2b2", "such as b1c1d1d2 d3-b3"),
        ("(3, 3, 'N', 2, 4, 1, 2)", "on 2 4", "(3, 3)", "such as 4 4 N 4 2 2 2"),
    ] {
        let error = position(WIN).play(typed.parse().unwrap()).unwrap_err();
        assert!(Notation::of(typed).illegal(error).to_string().ends_with(illegal));
        let error = mistyped.parse::<Move>().unwrap_err().with_example(example);
        assert!(error.to_string().ends_with(shown), "{error}");
    }
}

#[test]
fn programs_can_read_where_and_why() {
    let parts = |error: lgame::ParseError| (error.line().zip(error.column()), error.kind());
    for (text, place, kind) in [
        ("", None, ErrorKind::Empty),
        (".***\r\n#*o.", Some((2, 3)), ErrorKind::Character('o')),
        (".***\n#*.x", None, ErrorKind::Unfinished),
        (".***/#*./###./x...", Some((1, 6)), ErrorKind::Size),
        (".**./#*.x/###./x...", Some((1, 2)), ErrorKind::Pieces(PositionError::OtherIsNoL(3))),
    ] {
        assert_eq!(parts(text.parse::<Position>().unwrap_err()), (place, kind));
    }
    let error = "a1a2a3a4".parse::<Move>().unwrap_err();
    assert_eq!(parts(error), (None, ErrorKind::Move(IllegalMove::NotAnL)));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_spacing_gives_the_same_board(
        index in 0..Position::COUNT,
        row_end in "[ \t\u{a0}]{0,2}(\n|\r\n|\r|/|\n\n| )[ \t\u{3000}]{0,2}",
        gap in " ?",
        neutral in "[xX×ｘＸ]",
    ) {
        let position = Position::from_index(index).unwrap();
        let spaced = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(&gap);
        let rows: Vec<String> = position.to_string().split('/').map(spaced).collect();
        prop_assert_eq!(rows.join(&row_end).replace('x', &neutral).parse(), Ok(position));
    }

    #[test]
    fn a_misplaced_row_end_is_never_misread(
        index in 0..Position::COUNT,
        cuts in proptest::sample::subsequence((1..16).collect::<Vec<usize>>(), 3),
        row_end in "[ /\n]",
    ) {
        let mut text = Position::from_index(index).unwrap().to_string().replace('/', "");
        cuts.iter().rev().for_each(|&cut| text.insert_str(cut, &row_end));
        prop_assert_eq!(text.parse::<Position>().is_ok(), cuts == [4, 8, 12]);
    }

    #[test]
    fn any_text_gives_a_value_or_one_line(text in "([#*x./ \n\r1-4NESWa-d…-]|\\PC|\\s){0,40}") {
        let errors = [text.parse::<Position>().err(), text.parse::<Move>().err()];
        for message in errors.into_iter().flatten().map(|error| error.to_string()) {
            prop_assert!(!message.contains(['\n', '\r', '\t', '\u{85}', '\u{2028}']), "{}", message);
        }
    }
}
