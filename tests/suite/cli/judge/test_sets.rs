//! `tests`, and the wrong solutions that its cases must catch.

use std::collections::HashSet;
use std::fs;

use lgame::analysis::Verdict;
use lgame::{Board, Outcome, Table, Tablebase};

use crate::support::*;

const DRAWN: &str = "No winning move\nDraw\n";
const LOSING: &str = "No winning move\nLosing\n";

/// Writes a set, checks its names and answers, and gives its boards.
fn cases(table: &Table, options: &[&str], digits: usize) -> Vec<Board> {
    let scratch = Scratch::new();
    lgame(&[&["tests", &scratch.path("")], options].concat(), "").ok();
    let case = |number| {
        let read = |end| fs::read_to_string(scratch.path(&format!("{number:0digits$}.{end}")));
        let board = Board::parse(&read("in").unwrap(), table.rules()).unwrap();
        assert_eq!(read("in").unwrap(), board.to_string().replace('/', "\n") + "\n");
        assert_eq!(read("ans").unwrap(), table.contest_answer(board).unwrap());
        board
    };
    let boards: Vec<Board> = (1..=scratch.file_count() / 2).map(case).collect();
    assert_eq!(HashSet::<_>::from_iter(&boards).len(), boards.len());
    boards
}

fn assert_wrong_solutions_fail(table: &Table, boards: &[Board]) {
    let right = |board| table.contest_answer(board).unwrap();
    let fails = |name: &str, solution: &dyn Fn(Board) -> String| {
        let is_accepted = |&board: &Board| {
            let verdict = table.judge(board, solution(board).as_bytes(), Default::default());
            matches!(verdict, Ok(Verdict::Accepted(_)))
        };
        assert!(!boards.iter().all(is_accepted), "{name} passes {boards:?}");
    };
    for depth in 0..table.stats().distances.last().unwrap().plies {
        let sees_the_end = |board| table.probe_value(board).unwrap().plies() <= Some(depth);
        fails("a short search", &|it| if sees_the_end(it) { right(it) } else { DRAWN.into() });
    }
    fails("no draws", &|board| right(board).replace(DRAWN, LOSING));
    fails("no losses", &|board| right(board).replace(LOSING, DRAWN));
    fails("losing only when stuck", &|board| {
        right(board).replace(LOSING, if board.move_count() == 0 { LOSING } else { DRAWN })
    });
    // These two are as strong as they can be: only the move that they print is restricted.
    for (name, moves_neutral) in [("always a neutral move", true), ("never one", false)] {
        fails(name, &|board| {
            let wins = table.rate_moves(board).unwrap().filter(|it| it.outcome() == Outcome::Win);
            let mut allowed = wins.filter(|it| it.mv().neutral().is_some() == moves_neutral);
            match allowed.next() {
                Some(rated) => format!("{:#}\n", rated.next().swapped()),
                None if right(board) == LOSING => LOSING.into(),
                None => DRAWN.into(),
            }
        });
    }
}

#[test]
fn with_any_seed_seven_cases_catch_the_usual_wrong_solutions() {
    let (table, mut sets) = (Table::classic(), HashSet::new());
    for seed in ["0", "1", "2", "3", "2002", "18446744073709551615"] {
        let boards = cases(&table, &["--seed", seed], 2);
        assert_eq!(boards.len(), 30);
        assert_wrong_solutions_fail(&table, &boards[..7]);
        sets.insert(boards);
    }
    assert!(sets.len() == 6 && sets.contains(&cases(&table, &[], 2)));

    // This game has more distances than a set has cases.
    let file = in_repository("tables/5x4n4.lgt");
    let table = Table::load(&file).unwrap();
    assert_wrong_solutions_fail(&table, &cases(&table, &["--table", &file, "--count=7"], 2));
}

#[test]
fn the_count_sets_the_digits_and_has_limits() {
    assert_eq!(cases(&solve("misere"), &["--rules=misere", "--count=100"], 3).len(), 100);
    let scratch = Scratch::new();
    let tests = |count| lgame(&["tests", &scratch.path("data"), "--count", count], "");
    tests("18369").says(2, &["only 18368 positions"]);
    assert_eq!((tests("0").code, tests("100001").code, scratch.file_count()), (2, 2, 0));
}

#[test]
fn a_file_in_the_way_is_kept_and_no_case_is_left() {
    let scratch = Scratch::new();
    let mine = scratch.file("17.ans", "mine");
    lgame(&["tests", &scratch.path("")], "").says(1, &["17.ans", "no case was written"]);
    lgame(&["tests", &mine], "").says(1, &["17.ans", "no case was written"]);
    lgame(&["tests", "--count=100", &scratch.path("")], "").says(1, &["17.ans", "3 digits"]);
    assert_eq!((fs::read(mine).unwrap(), scratch.file_count()), (b"mine".to_vec(), 1));
}
