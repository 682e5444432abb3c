//! `batch`

mod input;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use lgame::{Position, probe};
use serde_json::{Value, json};

use crate::support::*;

const WIN_LINE: &str = ".***/#*.x/###./x...\twin\t5\ta2b2c2c3 a1-a3\t.***/x*#x/###./....\n";

#[test]
fn every_position_is_answered() {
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
    let expected = Position::all().map(line).collect::<String>();
    let output = lgame(&["batch"], (boards + "?").replace('\n', "\r\n")).out;
    let error = output.strip_prefix(&expected).expect("every answer is right");
    assert!(error.starts_with(&format!("error\tline {},", 18_368 + 1)), "{error}");
}

#[test]
fn a_bad_line_gives_an_error_in_its_place() {
    let run = lgame(&["batch"], format!("{WIN}\n\nwhat\nwhat\n{}\n{WIN}", "x".repeat(200_000)));
    let lines: Vec<&str> = run.out.split_inclusive('\n').collect();
    assert_eq!((run.code, lines.len(), lines[0], lines[4]), (1, 5, WIN_LINE, WIN_LINE));
    assert!(lines[1].starts_with("error\tline 3, column 1: found 'w'"));
    assert!(lines[2].starts_with("error\tline 4, column 1: found 'w'"));
    assert!(lines[3].starts_with("error\tline 5: this is longer than 64 KiB"));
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
    for input in ["", "\n \n", "id,board\n", "[]"] {
        let run = lgame(&["batch"], input);
        run.says(0, &["the input has no board"]);
        assert_eq!(run.out, "");
    }
}

#[test]
fn json_lines_have_null_for_what_is_absent() {
    let stuck = lgame(&["list", "--plies", "0"], "").ok().lines().next().unwrap().to_owned();
    let run = lgame(&["batch", "--json"], format!("{WIN}\n{stuck}\n\n?\n{DRAW}\n"));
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
fn another_program_can_ask_one_board_at_a_time() {
    let (json, rows) = (|board| format!("{{\"board\":\"{board}\"}}\n"), WIN.replace('/', "\n"));
    let digits = ["0222\n", "1203\n", "1110\n", "3000\n"];
    for (options, dialogue) in [
        // A question may end with the start of the next, which must not hold its answer back.
        (
            "",
            [
                ("hello\n", "error"),
                (&format!("{WIN}\nwh"), WIN),
                ("at\r", "error"),
                ("\n-\n", "error"),
            ],
        ),
        (
            "",
            [
                ("what\nwhy\n", "error"),
                ("", "error"),
                ("id,board\n1,\n", "error"),
                (&format!("2,{WIN}\n"), WIN),
            ],
        ),
        (
            "--column=b",
            [("Games\n", ""), ("a,b\n", ""), ("1,\n", "error"), (&format!("2,{WIN}\n"), WIN)],
        ),
        ("", [("{board}\n", "error"), (&json(WIN), WIN), ("what\n", "error"), (&json(DRAW), DRAW)]),
        (
            "",
            [
                (&format!("{rows}\n"), WIN),
                ("x...\n\n", "error"),
                (&rows[..9], ""),
                (&format!("{}\n", &rows[9..]), WIN),
            ],
        ),
        (
            "--mover=1",
            [
                (digits[0], ""),
                (digits[1], ""),
                (&digits[2..].concat(), WIN),
                (&digits[0].repeat(4), "error"),
            ],
        ),
    ] {
        let mut command = Command::new(LGAME);
        command.arg("batch").args(options.split_whitespace());
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let mut answers = BufReader::new(output).lines();
        for (question, answer) in dialogue {
            input.write_all(question.as_bytes()).unwrap();
            assert!(answer.is_empty() || answers.next().unwrap().unwrap().starts_with(answer));
        }
        drop(input);
        assert_eq!((child.wait().unwrap().code(), answers.count()), (Some(1), 0));
    }
}
