//! A bot that does as it is told on every system, and ways to run `grade`, `match` and `beat`.
//!
//! The bot is this test program, started again with rules such as `3=warn oops;exit 9`. Before the
//! `=` stands `start`, `end`, `each`, a board, the number of a question, or `again` for a board
//! that it has seen. Where no rule fits, it plays the best move.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use lgame::notation::Notation;
use lgame::{Board, Table, Tablebase};
use serde_json::Value;

use crate::support::*;

/// The test harness prints "running 1 test" first, so each run has one line to be passed over.
const AS_BOT: [&str; 4] = ["--quiet", "--exact", "cli::bots::this_program_is_a_bot", "as-bot"];

#[test]
fn this_program_is_a_bot() {
    if env::args().any(|word| word == "as-bot") {
        play_by(env::args().filter(|word| word.contains('=')).collect());
    }
    let program = env::current_exe().unwrap();
    let words = [&["grade", "--timeout=60", "--", program.to_str().unwrap()], &AS_BOT[..]].concat();
    assert!(lgame(&words, "").ok().contains("Passed 200 of 200"));
}

fn play_by(rules: Vec<String>) -> ! {
    let rule = |when: &str| rules.iter().find_map(|it| it.strip_prefix(when)?.strip_prefix('='));
    let open = |path| Table::from_bytes(&fs::read(path).unwrap()).unwrap();
    let (table, mut seen) = (rule("table").map_or_else(Table::classic, open), HashSet::new());
    act(rule("start").unwrap_or_default(), "");
    for (line, number) in io::stdin().lines().map(Result::unwrap).zip(1..) {
        let board = Board::parse(&line, table.rules()).unwrap();
        let again = if seen.insert(board) { None } else { rule("again") };
        let actions = rule(&line).or(rule(&number.to_string())).or(again).or(rule("each"));
        let mut actions = actions.unwrap_or("say BEST").to_owned();
        for word in ["BEST", "AFTER", "COURSE", "FIRST", "LAZY"] {
            if actions.contains(word) {
                actions = actions.replace(word, &answer(word, &table, board));
            }
        }
        act(&actions, &line);
    }
    act(rule("end").unwrap_or_default(), "");
    process::exit(0)
}

fn answer(word: &str, table: &Table, board: Board) -> String {
    let entry = table.probe(board).unwrap();
    let best = entry.best_move().unwrap();
    match word {
        "BEST" => best.to_string(),
        "AFTER" => board.play(best).unwrap().swapped().to_string(),
        "COURSE" => Notation::Course.mv(best).to_string(),
        "FIRST" => board.moves().next().unwrap().to_string(),
        // The last of the slowest moves that keep the outcome.
        _ => {
            let safe =
                table.rate_moves(board).unwrap().filter(|it| it.outcome() == entry.outcome());
            safe.max_by_key(|it| it.plies()).unwrap().mv().to_string()
        }
    }
}

fn act(actions: &str, input: &str) {
    for (action, text) in actions.split(';').filter_map(|action| action.split_once(' ')) {
        let mut out = io::stdout();
        match action {
            "say" => writeln!(out, "{}", text.replace("INPUT", input)).unwrap(),
            "mumble" => write!(out, "{text}").and_then(|()| out.flush()).unwrap(),
            "flood" => while write!(out, "{text}").is_ok() {},
            "warn" => io::stderr().write_all(format!("{text}\n").as_bytes()).unwrap(),
            "exit" => process::exit(text.parse().unwrap()),
            "sleep" => thread::sleep(Duration::from_secs_f64(text.parse().unwrap())),
            "log" => {
                let mut log = File::options().create(true).append(true).open(text).unwrap();
                log.write_all(format!("{input}\n").as_bytes()).unwrap();
            }
            "lock" => {
                let file = Box::leak(Box::new(File::create(text).unwrap()));
                file.try_lock().unwrap();
            }
            "await-three-in" => {
                while logged(text).len() < 3 {
                    thread::sleep(Duration::from_millis(10));
                }
            }
            "leave-a-child-locking" => {
                let mut child = Command::new(env::current_exe().unwrap());
                child.args(AS_BOT).arg(format!("start=lock {text};say ready;sleep 600"));
                let said = child.stdout(Stdio::piped()).spawn().unwrap().stdout.unwrap();
                assert!(BufReader::new(said).lines().any(|line| line.unwrap() == "ready"));
            }
            // The parent is the lgame that the test started.
            #[cfg(unix)]
            "signal" => _ = shell(&format!("kill -{text} {}", std::os::unix::process::parent_id())),
            _ => panic!("no action {action}"),
        }
    }
}

/// The PLAYER that follows these rules.
pub fn bot(rules: &[&str]) -> String {
    let program = env::current_exe().unwrap();
    let words = [&[program.to_str().unwrap()], &AS_BOT[..], rules].concat();
    words.iter().map(|word| format!("'{word}' ")).collect()
}

pub fn logged(path: &str) -> Vec<String> {
    fs::read_to_string(path).unwrap().lines().map(Into::into).collect()
}

/// Runs a command with options that hold no blanks. Bots get a minute, unless those say otherwise.
pub fn with_bots(options: &str, rest: &[&str]) -> Run {
    let patience: &[&str] = if options.contains("--timeout") { &[] } else { &["--timeout=60"] };
    lgame(&[&Vec::from_iter(options.split_whitespace()), patience, rest].concat(), "")
}

/// The same with `--json`. Gives the exit code and the report.
pub fn reported(options: &str, rest: &[&str]) -> (i32, Value) {
    let found = with_bots(&format!("{options} --json"), rest);
    (found.code, serde_json::from_str(&found.out).unwrap_or_else(|_| panic!("{found:?}")))
}

/// The values at these paths of a report, such as `wins crashes/count`.
pub fn fields(report: &Value, paths: &str) -> Value {
    let field = |path| report.pointer(&format!("/{path}")).unwrap_or_else(|| panic!("{report}"));
    paths.split(' ').map(|path| field(path).clone()).collect()
}
