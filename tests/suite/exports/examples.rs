//! The examples in other languages, and the programs in docs/exports.md, run as a user would.

use std::collections::HashSet;

use lgame::analysis::RatedMove;
use lgame::{Board, Outcome, Table, Tablebase};

use super::cases::{after, or_dash};
use super::user::{attempt, succeeds};
use crate::naive;
use crate::support::*;

#[test]
#[ignore = "needs node and a C++ compiler"]
fn the_small_examples_print_what_lgame_does() {
    let scratch = Scratch::new();
    let run = |line: &str| succeeds(&scratch, &line.replace('@', "\"$ROOT\"/"));
    run("cc -std=c99 -Wall -Wextra -Werror -I @tables @examples/rate_moves.c -o rate");
    assert_eq!(run(&format!("./rate '{WIN}'")), "1 win, 79 draw, 37 lose\n");

    run("c++ -std=c++17 -Wall -Wextra -Werror -I @tables @examples/contest.cpp -o contest");
    run("lgame grade --protocol contest --sample 11 --timeout 60 -- ./contest");

    let table = Table::classic();
    let moves = table.analyze(position(WIN).into()).unwrap().main_line();
    let line: String = moves.iter().map(|rated| rated.mv().to_string() + "\n").collect();
    assert_eq!(
        run(&format!("node @examples/main_line.mjs '{WIN}'")),
        format!("win in 5 plies\n{line}")
    );
}

#[test]
#[ignore = "needs java"]
fn java_reads_every_position_of_lgame_bin() {
    let (scratch, table) = (Scratch::new(), Table::classic());
    let line = "lgame list | java \"$ROOT/examples/Lookup.java\" \"$ROOT/tables/lgame.bin\"";
    let printed = succeeds(&scratch, line);
    assert_eq!(printed.lines().count(), 18_368);
    for (line, board) in printed.lines().zip(table.boards()) {
        let entry = table.probe(board).unwrap();
        let best = or_dash(entry.best_move().map(|mv| after(board, mv)));
        assert_eq!(line, format!("{} {} {best}", entry.outcome(), or_dash(entry.plies())));
    }
}

#[test]
#[ignore = "needs python3 with numpy"]
fn the_agent_is_beaten_after_a_little_training_and_not_after_more() {
    let train = |games: &str| {
        let line =
            format!("PYTHONPATH=\"$ROOT/tables\" python3 \"$ROOT/examples/train.py\" {games}");
        attempt(&Scratch::new(), &line)
    };
    let (novice, expert) = (train("200"), train(""));
    assert!(novice.code == 1 && novice.out.contains("the losing move"), "{novice:?}");
    assert!(expert.code == 0 && expert.out.contains("cannot be beaten"), "{expert:?}");
    assert!(expert.out.contains("95% interval"), "{expert:?}");
}

/// Runs each program of the manual in `language` that is followed by its output.
fn assert_manual_is_right(language: &str, file: &str, line: &str, count: usize) {
    let manual = include_str!("../../../docs/exports.md");
    let fence = format!("```{language}\n");
    let blocks = manual.split(&fence).skip(1).map(|rest| rest.split_once("```").unwrap());
    let shown: Vec<(&str, &str)> = blocks
        .filter_map(|(program, rest)| Some((program, rest.strip_prefix("\n\n```text\n")?)))
        .collect();
    assert_eq!(shown.len(), count);
    for (program, rest) in shown {
        let scratch = Scratch::new();
        scratch.file(file, program);
        let links = "mkdir node_modules && ln -s \"$ROOT/tables\" node_modules/lgame && ln -s \"$ROOT/tables\"";
        let output = succeeds(&scratch, &format!("{links} tables && {line}"));
        assert_eq!(output, rest.split_once("```").unwrap().0);
    }
}

#[test]
#[ignore = "needs node, and python3 with numpy"]
fn the_manuals_programs_print_what_it_shows() {
    assert_manual_is_right("python", "main.py", "PYTHONPATH=tables python3 main.py", 2);
    assert_manual_is_right("js", "main.mjs", "node main.mjs", 1);
    assert_manual_is_right("c", "main.c", "cc -I tables main.c && ./a.out", 1);
}

fn puzzles(options: &str) -> Run {
    attempt(&Scratch::new(), &format!("python3 \"$ROOT/examples/puzzles.py\" {options}"))
}

/// The caption and the board of each picture on a part of the sheet.
fn figures<'a>(html: &'a str, table: &Table) -> Vec<(&'a str, Board)> {
    let between = |text: &'a str, start, end: &[char]| {
        text.split_once(start).unwrap().1.split(end).next().unwrap()
    };
    let read = |figure| {
        let board = Board::parse(between(figure, "<title>", &[':', '<']), table.rules()).unwrap();
        (between(figure, "</b> ", &['<']), board)
    };
    html.split("<figure>").skip(1).map(read).collect()
}

/// Checks every puzzle of a sheet. Gives the plies that each needs its solver to look ahead.
fn check_sheet(sheet: &str, table: &Table) -> Vec<u16> {
    let (questions, answers) = sheet.split_once("<div id=\"answers\">").unwrap();
    assert!(!questions.contains("Best move") && !questions.contains("dasharray"));
    let (questions, answers) = (figures(questions, table), figures(answers, table));
    assert_eq!(questions.len(), answers.len());
    let (mut endings, mut depths) = (HashSet::new(), Vec::new());
    for ((task, board), answer) in questions.into_iter().zip(answers) {
        let moves: Vec<RatedMove> = table.analyze(board).unwrap().moves().collect::<Vec<_>>();
        let (best, next_best) = (moves[0], moves[1]);
        assert_ne!(best.outcome(), next_best.outcome(), "{board}");
        assert_eq!(answer, (best.mv().to_string().as_str(), board));
        if best.outcome() == Outcome::Win {
            assert_eq!(task.to_lowercase(), table.probe_value(board).unwrap().to_string());
        } else {
            assert_eq!((task, best.outcome()), ("Hold the draw", Outcome::Draw));
        }
        let ending = naive::images(&best.next().to_string()).into_iter().min();
        assert!(endings.insert(ending), "{board} repeats an answer");
        depths.push(best.plies().or(next_best.plies()).unwrap());
    }
    assert!(depths.is_sorted(), "{depths:?}");
    depths
}

#[test]
#[ignore = "needs python3"]
fn the_puzzle_sheet_is_varied_and_starts_easy() {
    let sheet = puzzles("").ok();
    let depths = check_sheet(&sheet, &Table::classic());
    assert_eq!((depths.len(), depths[0], depths[11]), (12, 1, 5));
    assert!(sheet.contains("Hold the draw") && sheet.contains("Win in 3 plies"));
    assert!(sheet == puzzles("--seed 0").ok() && sheet != puzzles("--seed 1").ok());
}

#[test]
#[ignore = "needs python3"]
fn puzzles_keep_to_short_games_and_say_when_they_run_out() {
    let depths = check_sheet(&puzzles("--rules 5x4n4 --count 30").ok(), &solve("5x4n4"));
    assert_eq!((depths.len(), depths[29]), (30, 5));
    let sheet = puzzles("--plies 3 --count 4 \"$ROOT/tables/sudden.lgt\"").ok();
    assert!(check_sheet(&sheet, &solve("sudden")).iter().all(|&depth| depth <= 3));
    assert!(sheet.contains("one or two round pieces"));

    let all = puzzles("--count 100 --plies 10");
    all.says(0, &["only 35 different answers"]);
    assert_eq!(check_sheet(&all.out, &Table::classic()).len(), 35);
    puzzles("--rules misere").says(1, &["no puzzle"]);
    puzzles("missing.lgt").says(1, &["missing.lgt"]);
}
