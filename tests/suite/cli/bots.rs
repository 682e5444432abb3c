//! Bots written as shell lines, and ways to run `grade`, `match` and `beat` on them.

use std::process::Command;

use super::test_positions::positions_to_grade;
use lgame::{Board, Table};
use serde_json::Value;

use crate::support::*;

pub const MOVES: &str = "--protocol moves --timeout 60";

/// A bot that runs `action` for each `$board`, with the table's `$move` and the board `$after` it.
pub fn bot(action: &str) -> String {
    format!(
        "\"$LGAME\" batch $RULES | while IFS='\t' read -r board outcome plies move after; do {action}; done"
    )
}

pub fn perfect() -> String {
    bot("echo \"$move\"")
}

/// A bot that plays the best move, except that on each of these boards it runs another command.
pub fn perfect_except(cases: &[(Board, String)]) -> String {
    let cases: String = cases.iter().map(|(board, run)| format!("'{board}') {run};; ")).collect();
    bot(&format!("case $board in {cases}*) echo \"$move\";; esac"))
}

/// A weak bot that always answers a position alike: it plays the best move of the misère game.
pub fn weak() -> String {
    perfect().replace("$RULES", "--rules misere")
}

/// A shell line as a PLAYER argument.
pub fn player(script: &str) -> String {
    format!("sh -c '{}'", script.replace('\'', "'\\''"))
}

/// Runs lgame. A bot finds it as `$LGAME`, and a last option `--rules` or `--table` as `$RULES`.
pub fn with_bots(options: &str, rest: &[&str]) -> Run {
    let start = options.find("--rules").or(options.find("--table"));
    let mut command = Command::new(LGAME);
    command.args(options.split_whitespace()).args(rest);
    run(command.env("LGAME", LGAME).env("RULES", start.map_or("", |at| &options[at..])), "")
}

pub fn grade_text(options: &str, script: &str) -> Run {
    with_bots(&format!("grade {options}"), &["--", "sh", "-c", script])
}

/// Grades a shell line, and gives the exit code and the report.
pub fn grade(options: &str, script: &str) -> (i32, Value) {
    let found = grade_text(&format!("--json {options}"), script);
    (found.code, serde_json::from_str(&found.out).unwrap_or_else(|_| panic!("{found:?}")))
}

/// The boards that `grade --protocol moves --sample COUNT` asks about, in order.
pub fn graded_boards(count: usize) -> Vec<Board> {
    positions_to_grade(&Table::classic(), count, true, 0).unwrap()
}
