//! Compiles and runs each exported source file, and the examples built on them.
//!
//! A driver in tests/drivers reads boards and prints what its language's table says of each.

use std::process::Command;

use lgame::{Position, probe};

use crate::support::*;

const STRICT: [&str; 9] = [
    "-O1",
    "-Wall",
    "-Wextra",
    "-Werror",
    "-pedantic",
    "-Wconversion",
    "-Wshadow",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
];

const BAD_BOARDS: [&str; 11] = [
    "",
    ".***/#*.x/###./x..",
    ".***/#*.x/###./x....",
    ".***/#*./x###./x...",
    ".***/#*.x/###./x..x",
    ".***/#*.x/###./....",
    ".***/.*.x/####/x...",
    ".**./#**x/###./x...",
    ".***/#*.x/###./x..o",
    ".***/#*.x/###./x..é",
    "................",
];

/// Checks a driver's answer, move list and turn of the board, for every position.
fn assert_matches_library(driver: &mut Command, names_moves: bool) {
    let (mut input, mut expected) = (String::new(), Vec::new());
    for position in Position::all() {
        input +=
            &position.to_string().replace('/', ["/", " ", "", "\t ", "\r"][position.index() % 5]);
        input.push('\n');
        let after = |mv| position.play(mv).unwrap().swapped().to_string();
        let (entry, absent) = (probe(position), || "-".to_owned());
        let mut moves: Vec<String> = position.moves().map(after).collect();
        moves.sort();
        let fields = [
            entry.outcome().to_string(),
            entry.plies().map_or_else(absent, |plies| plies.to_string()),
            entry.best_move().map_or_else(absent, after),
            entry.best_move().filter(|_| names_moves).map_or_else(absent, |mv| mv.to_string()),
            position.swapped().to_string(),
            moves.join(" "),
        ];
        expected.push(fields.join(","));
    }
    input += &(BAD_BOARDS.join("\n") + "\n");
    expected.extend(BAD_BOARDS.map(|_| "bad".to_owned()));
    let output = run(driver, input).ok();
    assert_eq!(output.lines().count(), expected.len());
    output.lines().zip(expected).for_each(|(found, expected)| assert_eq!(found, expected));
}

fn compile(scratch: &Scratch, compiler: &str, language: &[&str], sources: &[&str]) -> Command {
    let program = scratch.path("program");
    let mut command = Command::new(compiler);
    command.args(STRICT).args(language).args(["-I", &in_repository("tables"), "-o", &program]);
    run(command.args(sources.iter().map(|source| in_repository(source))), "").ok();
    Command::new(program)
}

const C_DRIVER: [&str; 2] = ["tests/drivers/answers.c", "tests/drivers/masks.c"];

fn python(script: &str) -> Command {
    let mut command = Command::new("python3");
    command.args(["-B", &in_repository(script)]).env("PYTHONPATH", in_repository("tables"));
    command
}

#[test]
fn sources_are_small_and_as_committed() {
    for (format, name) in [("c", "lgame.h"), ("python", "lgame.py"), ("js", "lgame.mjs")] {
        let source = lgame(&["export", "--format", format], "").ok();
        assert!(source.len() <= 32 * 1024 && source.is_ascii(), "{name}");
        assert_eq!(
            source,
            std::fs::read_to_string(in_repository(&format!("tables/{name}"))).unwrap()
        );
    }
}

#[test]
#[cfg(unix)]
fn c_agrees_with_the_library() {
    let scratch = Scratch::new();
    assert_matches_library(&mut compile(&scratch, "cc", &["-std=c99"], &C_DRIVER), false);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_agrees_with_the_library() {
    let scratch = Scratch::new();
    assert_matches_library(
        &mut compile(&scratch, "c++", &["-std=c++11", "-xc++"], &C_DRIVER),
        false,
    );
}

#[test]
#[ignore = "needs python3"]
fn python_agrees_with_the_library() {
    assert_matches_library(&mut python("tests/drivers/answers.py"), true);
    run(
        Command::new("python3").args(["-B", "-m", "doctest", &in_repository("tables/lgame.py")]),
        "",
    )
    .ok();
}

#[test]
#[ignore = "needs node"]
fn javascript_agrees_with_the_library() {
    assert_matches_library(
        Command::new("node").arg(in_repository("tests/drivers/answers.mjs")),
        true,
    );
}

#[test]
#[cfg(unix)]
fn the_c_example_counts_the_outcomes() {
    let scratch = Scratch::new();
    let mut program = compile(&scratch, "cc", &["-std=c99"], &["examples/rate_moves.c"]);
    assert_eq!(run(program.arg(WIN), "").ok(), "1 win, 79 draw, 37 lose\n");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_cpp_example_solves_the_contest() {
    let scratch = Scratch::new();
    let mut program = compile(&scratch, "c++", &["-std=c++17"], &["examples/contest.cpp"]);
    for board in [WIN, DRAW, LOSS].map(|board| board.replace('/', "\r\n")) {
        assert_eq!(run(&mut program, &board).ok(), lgame(&["solve"], &board).ok());
    }
}

#[test]
#[ignore = "needs node"]
fn the_javascript_example_follows_the_main_line() {
    let line =
        run(Command::new("node").args([&in_repository("examples/main_line.mjs"), WIN]), "").ok();
    let analysis = lgame::Table::classic().analyze(position(WIN).into()).unwrap();
    let moves: Vec<String> = analysis.line.iter().map(|rated| rated.mv().to_string()).collect();
    assert_eq!(line, format!("win in 5 plies\n{}\n", moves.join("\n")));
}
