//! The exports as numpy sees them: Python's `arrays()`, and the CSV file.

use std::collections::HashMap;

use lgame::{Board, Outcome, Table, Tablebase};

use super::user::{attempt, succeeds};
use crate::naive;
use crate::support::*;

fn print_arrays(table: &Table) -> Run {
    let scratch = Scratch::new();
    scratch.file("table.lgt", lgt(table));
    let driver = "python3 \"$ROOT/tests/drivers/arrays.py\" table.lgt";
    attempt(&scratch, &format!("PYTHONPATH=\"$ROOT/tables\" {driver}"))
}

#[test]
#[ignore = "needs python3 with numpy"]
fn arrays_agree_with_the_library() {
    for name in ["classic", "5x3n2-misere-forced-sudden", "3x5n3", "4x4n8-forced", "2x4n0", "5x5n0"]
    {
        let table = solve(name);
        let numbers: HashMap<String, usize> =
            table.boards().map(|board| board.to_string()).zip(0..).collect();
        let describe = |board: Board| {
            let value = table.probe_value(board).unwrap();
            let outcome = match value.outcome() {
                Outcome::Win => 1,
                Outcome::Draw => 0,
                Outcome::Loss => -1,
            };
            let plies = value.plies().map_or(-1, i32::from);
            let images = naive::images(&board.to_string());
            let canonical = images.iter().map(|image| numbers[image]).min().unwrap();
            let mut faced: Vec<usize> =
                board.moves().map(|mv| numbers[&board.play(mv).unwrap().to_string()]).collect();
            faced.sort();
            format!("{board} {outcome} {plies} {canonical} {faced:?}")
        };
        let printed = print_arrays(&table).ok();
        assert_eq!(printed.lines().count(), numbers.len(), "{name}");
        for (line, board) in printed.lines().zip(table.boards()) {
            assert_eq!(line, describe(board), "{name}");
        }
    }
}

#[test]
#[ignore = "needs python3 with numpy"]
fn arrays_refuse_a_table_past_either_limit() {
    print_arrays(&solve("8x8n8")).says(1, &["8x8n8", "positions", "5 million"]);
    print_arrays(&solve("5x5n2-sudden")).says(1, &["5x5n2-sudden", "moves", "300 million"]);
}

/// By default numpy takes `#` for the start of a comment, and silently drops most columns.
#[test]
#[ignore = "needs python3 with numpy"]
fn the_manuals_call_of_loadtxt_reads_the_whole_csv() {
    let manual = include_str!("../../../docs/exports.md");
    let call = manual.lines().find(|line| line.starts_with("data = numpy.loadtxt(")).unwrap();
    let scratch = Scratch::new();
    scratch
        .file("read.py", format!("import numpy\n{call}\nfor line in data: print(','.join(line))"));
    let csv = succeeds(&scratch, "lgame export --format csv | tee lgame.csv");
    assert!(succeeds(&scratch, "python3 read.py") == csv.split_once('\n').unwrap().1);
}
