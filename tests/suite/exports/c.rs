//! The C header.

use std::process::Command;

use lgame::export::Format;
use lgame::{Table, Tablebase};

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

/// An Arduino Uno has the first chip. The other has RAM for the moves of larger games.
#[test]
#[ignore = "needs gcc-avr, avr-libc and simavr"]
fn an_8_bit_chip_answers_as_this_computer_does() {
    for (rules, chip, step) in [
        ("classic", "atmega328p", 1),
        ("sudden", "atmega1284p", 61),
        ("5x4n2-misere-forced", "atmega1284p", 601),
        ("7x5n0", "atmega1284p", 61),
    ] {
        let table = solve(rules);
        let (scratch, count) = (with_header(&table), table.rules().positions().div_ceil(step));
        let build = format!("-DSTEP={step} -Wall -Werror -I . \"$ROOT/tests/drivers/digest.c\"");
        let expected = succeeds(&scratch, &format!("cc {build} && ./a.out"));
        assert!(expected.starts_with(&format!("{count} positions give")), "{expected}");
        for compiler in ["avr-gcc -std=c99 -pedantic", "avr-g++ -std=gnu++11 -xc++"] {
            let simulate = format!("timeout 600 simavr -m {chip} -f 16000000 a.out 2>&1");
            let line = format!("{compiler} -mmcu={chip} -Os {build} && {simulate}");
            let printed = succeeds(&scratch, &line);
            assert!(printed.contains(expected.trim_end()), "{rules}, {compiler}: {printed}");
        }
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
