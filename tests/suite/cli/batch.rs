//! `batch`

mod structured;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use lgame::notation::Symbols;
use lgame::{Position, Rules, probe};
use serde_json::{Value, json};

use crate::support::*;

const WIN_LINE: &str = ".***/#*.x/###./x...\twin\t5\ta2b2c2c3 a1-a3\t.***/x*#x/###./....\n";

/// Blanks around `/` keep a board from the fast path.
#[test]
fn the_fast_path_and_the_general_one_answer_every_position() {
    let line = |position: Position| {
        let entry = probe(position);
        let plies = entry.plies().map_or("-".to_owned(), |plies| plies.to_string());
        let best = |mv| format!("{mv}\t{}", position.play(mv).unwrap().swapped());
        format!(
            "{position}\t{}\t{plies}\t{}\n",
            entry.outcome(),
            entry.best_move().map_or("-\t-".into(), best)
        )
    };
    let boards: String = Position::all().map(|position| format!("{position}\n")).collect();
    let spellings = ["/", " ", "", " / ", "/"];
    let input = spellings.map(|row_end| boards.replace('/', row_end)).concat();
    let expected = Position::all().map(line).collect::<String>().repeat(spellings.len());
    assert!(lgame(&["batch"], &input).ok() == expected);
    let numbered = lgame(&["batch"], (input + "?").replace('\n', "\r\n")).out;
    let error = numbered.strip_prefix(&expected).expect("CRLF gives the same answers");
    assert!(error.starts_with(&format!("error\tline {},", 5 * 18_368 + 1)), "{error}");
}

#[test]
fn the_fast_path_takes_no_line_that_is_one_byte_off() {
    let bytes = (0..=255).filter(|byte| !b"\r\n".contains(byte));
    let changed = bytes.flat_map(|byte| {
        (0..19).map(move |at| {
            [&WIN.as_bytes()[..at], &[byte], &WIN.as_bytes()[at + 1..], b"\n"].concat()
        })
    });
    let input: Vec<Vec<u8>> =
        [format!("{WIN}\n").into_bytes()].into_iter().chain(changed).collect();
    let output = lgame(&["batch"], input.concat()).out;
    assert_eq!(output.lines().count(), input.len());
    for (line, answer) in input.iter().zip(output.lines()) {
        // A blank in front keeps a text from the fast reader.
        let text = format!(" {}", String::from_utf8_lossy(line));
        let board = Symbols::default().parse(&text, Rules::CLASSIC);
        let expected = board.map_or("error".to_owned(), |board| board.to_string());
        assert_eq!(answer.split('\t').next(), Some(expected.as_str()), "{text:?}");
    }
}

#[test]
fn a_bad_line_gives_an_error_in_its_place() {
    let run = lgame(&["batch"], format!("{WIN}\n\nwhat\nwhat\n{}\n{WIN}", "x".repeat(9000)));
    let lines: Vec<&str> = run.out.split_inclusive('\n').collect();
    assert_eq!((run.code, lines.len(), lines[0], lines[4]), (1, 5, WIN_LINE, WIN_LINE));
    assert!(lines[1].starts_with("error\tline 3, column 1: found 'w'"));
    assert!(lines[2].starts_with("error\tline 4, column 1: found 'w'"));
    assert!(lines[3].starts_with("error\tline 5, column 1: the line is longer than 4 KiB"));
}

#[test]
fn every_format_and_rule_set_is_the_same_on_both_paths() {
    for rules in ["classic", "sudden", "misere", "5x4n4"] {
        let boards = lgame(&["list", "--rules", rules, "--sample", "3000", "--seed", "1"], "").ok();
        let course = &["--notation", if rules == "5x4n4" { "squares" } else { "course" }];
        for options in [&[][..], &["--json"], course] {
            let batch =
                |input: String| lgame(&[&["batch", "--rules", rules], options].concat(), input);
            let general = batch(boards.replace('/', " / ")).ok();
            assert_eq!(general.lines().count(), 3000);
            assert!(batch(boards.repeat(2)).ok() == general.repeat(2), "{rules} {options:?}");
        }
    }
}

#[test]
fn all_gives_the_object_of_analyze() {
    for notation in ["squares", "course"] {
        let analyze = |board| lgame(&["analyze", "--json", "--notation", notation, board], "").ok();
        let run = lgame(&["batch", "--all", "--notation", notation], format!("{WIN}\n{DRAW}\n?"));
        let error = run.out.strip_prefix(&(analyze(WIN) + &analyze(DRAW))).unwrap();
        assert_eq!(
            (run.code, &serde_json::from_str::<Value>(error).unwrap()["line"]),
            (1, &json!(3))
        );
    }
}

#[test]
fn no_boards_give_a_note_and_no_lines() {
    let run = lgame(&["batch"], "\n \n");
    run.says(0, &["the input is empty"]);
    assert_eq!(run.out, "");
}

#[test]
fn json_lines_have_null_for_what_is_absent() {
    let stuck = lgame(&["list", "--plies", "0"], "").ok().lines().next().unwrap().to_owned();
    let run = lgame(&["batch", "--json"], format!("{WIN}\n{stuck}\n\n\"\n{DRAW}\n"));
    let lines: Vec<Value> =
        run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let win = json!({"board": WIN, "outcome": "win", "plies": 5, "move": "a2b2c2c3 a1-a3",
        "after": ".***/x*#x/###./....", "next": LOSS});
    let loss = json!({"board": stuck, "outcome": "loss", "plies": 0, "move": null, "after": null, "next": null});
    assert_eq!((run.code, &lines[0], &lines[1]), (1, &win, &loss));
    assert_eq!(lines[2], json!({"line": 4, "error": lines[2]["error"].as_str().unwrap()}));
    assert_eq!((&lines[3]["outcome"], &lines[3]["plies"]), (&json!("draw"), &Value::Null));
}

#[test]
fn another_program_can_drive_it_line_by_line() {
    let mut command = Command::new(LGAME);
    let mut child =
        command.arg("batch").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = BufReader::new(output).lines();
    // The first question ends with the start of the next, which must not hold its answer back.
    for (question, answer) in
        [(format!("{WIN}\nwh"), WIN), ("at\r".to_owned(), "error"), (format!("\n{DRAW}\n"), DRAW)]
    {
        input.write_all(question.as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(answer));
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
