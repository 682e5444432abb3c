//! The C header.

use std::fs;
use std::process::Command;

use lgame::Table;
use lgame::export::Format;

use super::cases::{CASES, Case, Dialogue, Driver};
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

fn with_header(table: &Table) -> Scratch {
    let scratch = Scratch::new();
    export(table, Format::C, scratch.path("lgame.h"));
    scratch
}

/// Builds against the header in `scratch`. `compiler` starts with the compiler's name.
fn compile(scratch: &Scratch, compiler: &[&str], sources: &[&str]) -> Command {
    let program = scratch.path("program");
    let mut command = Command::new(compiler[0]);
    command.args(STRICT).args(&compiler[1..]).args(["-I", &scratch.path(""), "-o", &program]);
    run(command.args(sources.iter().map(|source| in_repository(source))), "").ok();
    Command::new(program)
}

fn assert_agrees(case: &Case, compiler: &[&str]) {
    let mut dialogue = Dialogue::new(Driver::C, &case.table);
    dialogue.ask_about(case, 1);
    dialogue.ask_about_levels(case);
    if case.table.rules() == lgame::Rules::CLASSIC {
        dialogue.ask_what_is_a_board();
    }
    let (scratch, driver) =
        (with_header(&case.table), ["tests/drivers/answers.c", "tests/drivers/masks.c"]);
    dialogue.hold_with(&mut compile(&scratch, compiler, &driver));
}

#[test]
fn c_agrees_with_the_library() {
    CASES.iter().for_each(|case| assert_agrees(case, &["cc", "-std=c99"]));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_agrees_with_the_library() {
    for case in CASES.iter().step_by(3) {
        assert_agrees(case, &["c++", "-std=c++11", "-xc++"]);
    }
}

/// Clang fixes the width of each type for a 16-bit processor, and then builds that for this one.
#[test]
#[ignore = "needs clang"]
fn c_answers_the_same_where_int_has_16_bits() {
    let (narrow, main) = ("tests/drivers/narrow.c", "tests/drivers/digests.c");
    for case in CASES.iter().filter(|case| case.table.rules().positions() < 100_000) {
        let scratch = with_header(&case.table);
        let boards: String = case.boards.iter().step_by(7).map(|it| format!("{it}\n")).collect();
        let expected = run(&mut compile(&scratch, &["cc"], &[narrow, main]), &boards).ok();

        scratch.file("string.h", "#include <stddef.h>\n_Static_assert(sizeof(int) == 2, \"\");\n");
        let [code, program] = ["narrow.ll", "narrow"].map(|name| scratch.path(name));
        let mut clang = Command::new("clang");
        clang.args(["--target=msp430", "-ffreestanding", "-S", "-emit-llvm", "-Wall", "-Werror"]);
        clang.args(["-fsanitize=shift,signed-integer-overflow", "-fsanitize-trap=all"]);
        run(clang.args(["-I", &scratch.path(""), "-o", &code, &in_repository(narrow)]), "").ok();
        let text = fs::read_to_string(&code).unwrap();
        let portable: Vec<&str> = text.lines().filter(|it| !it.starts_with("target ")).collect();
        fs::write(&code, portable.join("\n")).unwrap();
        run(Command::new("clang").args(["-w", "-o", &program, &code, &in_repository(main)]), "")
            .ok();
        assert!(
            run(&mut Command::new(program), &boards).ok() == expected,
            "{}",
            case.table.rules()
        );
    }
}

#[test]
fn a_file_cannot_include_the_headers_of_two_rule_sets() {
    let scratch = with_header(&Table::classic());
    export(&solve("misere"), Format::C, scratch.path("misere.h"));
    let both = scratch.file("both.c", "#include \"lgame.h\"\n#include \"misere.h\"\n");
    let result = run(Command::new("cc").args(["-fsyntax-only", &both]), "");
    assert!(result.code != 0 && result.err.contains("other rules"), "{result:?}");
}

#[test]
fn the_c_example_counts_the_outcomes() {
    let scratch = with_header(&Table::classic());
    let mut program = compile(&scratch, &["cc", "-std=c99"], &["examples/rate_moves.c"]);
    assert_eq!(run(program.arg(WIN), "").ok(), "1 win, 79 draw, 37 lose\n");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_cpp_example_solves_the_contest() {
    let scratch = with_header(&Table::classic());
    let mut program = compile(&scratch, &["c++", "-std=c++17"], &["examples/contest.cpp"]);
    for board in [WIN, DRAW, LOSS].map(|board| board.replace('/', "\r\n")) {
        assert_eq!(run(&mut program, &board).ok(), lgame(&["solve"], &board).ok());
    }
}
