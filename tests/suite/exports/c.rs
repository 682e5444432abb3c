//! The C header.

use std::process::Command;

use lgame::Table;
use lgame::export::Format;

use super::cases::{CASES, Case, Dialogue, Driver};
use super::user::succeeds;
use crate::support::*;

const STRICT: [&str; 7] =
    ["-O1", "-Wall", "-Wextra", "-Werror", "-pedantic", "-Wconversion", "-Wshadow"];
const SANITIZERS: [&str; 2] = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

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

/// The classic header and that of other rules are made from different templates.
#[test]
fn both_kinds_of_header_agree_with_the_library() {
    for rules in ["classic", "5x3n2-misere-forced-sudden"] {
        assert_agrees(&Case::whole(rules, 97), &["cc", "-std=c99"]);
    }
}

#[test]
#[ignore = "needs a C++ compiler, and solves large games"]
fn c_and_cpp_agree_with_the_library_on_every_case() {
    for (number, case) in CASES.iter().enumerate() {
        assert_agrees(case, &[&["cc", "-std=c99"][..], &SANITIZERS].concat());
        if number % 3 == 0 {
            assert_agrees(case, &["c++", "-std=c++11", "-xc++"]);
        }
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
        let build = format!(
            "clang --target=msp430 -ffreestanding -S -emit-llvm -Wall -Werror -I . \"$ROOT/{narrow}\" \
               -fsanitize=shift,signed-integer-overflow -fsanitize-trap=all \
             && grep -v '^target ' narrow.ll > any.ll && clang -w any.ll \"$ROOT/{main}\""
        );
        succeeds(&scratch, &build);
        let found = run(&mut Command::new(scratch.path("a.out")), &boards).ok();
        assert!(found == expected, "{}", case.table.rules());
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
