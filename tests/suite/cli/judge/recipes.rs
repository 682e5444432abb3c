//! The recipes of docs/judging.md, taken from that page and run as each system runs them.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use lgame::export::Format;
use lgame::{Board, Outcome, Table};

use super::WRONG;
use crate::support::*;

/// The first shell block below a heading.
fn recipe(heading: &str) -> String {
    let page = fs::read_to_string(in_repository("docs/judging.md")).unwrap();
    let (_, section) = page.split_once(&format!("\n## {heading}")).unwrap();
    let (_, block) = section.split_once("```sh\n").unwrap();
    block.split_once("```").unwrap().0.to_owned()
}

/// A command that runs in `scratch`, and finds lgame on its PATH.
fn command(scratch: &Scratch, program: &str) -> Command {
    let folder = Path::new(LGAME).parent().unwrap().display();
    let mut command = Command::new(program);
    command.env("PATH", format!("{folder}:{}", env::var("PATH").unwrap()));
    command.current_dir(scratch.path(""));
    command
}

fn write(scratch: &Scratch, name: &str, contents: &str) -> String {
    fs::create_dir_all(Path::new(&scratch.path(name)).parent().unwrap()).unwrap();
    scratch.file(name, contents)
}

fn call_script(scratch: &Scratch, heading: &str, arguments: &[&str]) -> Run {
    let script = scratch.file("checker", recipe(heading));
    run(command(scratch, "sh").arg(script).args(arguments), "")
}

fn with_test_files() -> Scratch {
    let scratch = Scratch::new();
    for (name, text) in [("in", WIN), ("right", WIN_ANSWER), ("wrong", WRONG), ("inf", "a = 1")] {
        scratch.file(name, text);
    }
    scratch
}

#[test]
fn ejudge_keeps_its_inf_file() {
    let scratch = with_test_files();
    for more in [&[][..], &["inf"], &["right", "inf"], &["right", "inf", "folder", "folder"]] {
        for (output, code) in [("right", 0), ("wrong", 1), ("in", 2), ("missing", 2)] {
            let run = call_script(&scratch, "ejudge", &[&["in", output], more].concat());
            assert_eq!(run.code, code, "{output} {more:?}");
        }
    }
    assert_eq!(fs::read_to_string(scratch.path("inf")).unwrap(), "a = 1");
}

#[test]
fn the_scripts_for_cms_and_testlib_pass_their_arguments_on() {
    let scratch = with_test_files();
    assert_eq!(call_script(&scratch, "CMS", &["in", "wrong", "right", "batch"]).out, "1.0\n");
    assert_eq!(call_script(&scratch, "Other systems", &["in", "wrong", "right"]).code, 1);
}

#[test]
#[ignore = "needs verifyproblem, from problemtools"]
fn kattis_accepts_a_winning_move_that_is_not_the_jury_s() {
    let table = Table::classic();
    let (board, other_answer) = table
        .boards()
        .find_map(|board| {
            let jury = table.contest_answer(board).unwrap();
            let wins = |after: &Board| table.probe(*after).unwrap().outcome() == Outcome::Loss;
            let answers = board.moves().map(|mv| board.play(mv).unwrap()).filter(wins);
            let mut answers = answers.map(|after| format!("{:#}\n", after.swapped()));
            Some((board, answers.find(|answer| *answer != jury)?))
        })
        .unwrap();
    let program =
        |output: &str| format!("#include <stdio.h>\nint main() {{ puts({output:?}); }}\n");
    for (settings, validators) in [
        ("validation: custom", "output_validators"),
        ("problem_format_version: 2023-07-draft\nname: L", "output_validator"),
    ] {
        let scratch = Scratch::new();
        let file = |name: &str, text: &str| write(&scratch, &format!("problem/{name}"), text);
        file("problem.yaml", &format!("{settings}\n"));
        for group in ["sample", "secret"] {
            file(&format!("data/{group}/1.in"), &format!("{board:#}\n"));
            file(&format!("data/{group}/1.ans"), &table.contest_answer(board).unwrap());
        }
        file("submissions/accepted/other.c", &program(&other_answer));
        file("submissions/wrong_answer/draw.c", &program(WRONG));
        let steps = recipe("Kattis").replace("output_validators", validators);
        run(command(&scratch, "sh").args(["-ec", &format!("cd problem\n{steps}")]), "").ok();

        let verify = || {
            let parts = ["-p", "submissions", "-t", "10"];
            run(command(&scratch, "verifyproblem").arg(scratch.path("problem")).args(parts), "")
        };
        let with_recipe = verify();
        assert!(with_recipe.code == 0 && with_recipe.out.contains("other.c"), "{with_recipe:?}");
        let build = scratch.path(&format!("problem/{validators}/lgame/build"));
        fs::set_permissions(build, fs::Permissions::from_mode(0o644)).unwrap();
        assert_ne!(verify().code, 0, "the recipe's build script is not needed");
    }
}

/// Right and wrong outputs for a board, some of them badly formatted.
fn outputs(table: &Table, board: Board) -> Vec<Vec<u8>> {
    let right = table.contest_answer(board).unwrap();
    let moves = board.moves().step_by(9).take(12);
    let mut texts: Vec<String> =
        moves.map(|mv| format!("{:#}\n", board.play(mv).unwrap().swapped())).collect();
    texts.extend([
        format!("{board:#}"),
        format!("\u{feff}{right}"),
        format!("\n{right}"),
        format!("{right}\0"),
        format!("{right:64}"),
        format!("{right:65}"),
        right.clone() + &" ".repeat(70_000),
        "é".repeat(40),
        right.replace('\n', " \t\r\n"),
        right.replace('\n', "\r"),
        right.replace('\n', "\n\n"),
        right.replace('x', "X"),
        right.replace('x', "."),
        right.replace('#', "?").replace('*', "#").replace('?', "*"),
    ]);
    let claims = ["No winning move\nDraw", "No winning move\nLosing", "No legal move\nWinning", ""];
    texts.extend(claims.map(str::to_owned));
    let encoded = [utf16(&right, u16::to_le_bytes), right.into_bytes()];
    texts.into_iter().map(String::into_bytes).chain(encoded).collect()
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_testlib_checker_gives_the_verdicts_of_judge() {
    for rules in ["classic", "misere", "sudden", "5x4n4"] {
        let (scratch, table) = (Scratch::new(), solve(rules));
        let source = fs::read_to_string(in_repository("examples/checker.cpp")).unwrap();
        write(&scratch, "examples/checker.cpp", &source);
        export(&table, Format::C, write(&scratch, "tables/lgame.h", ""));
        run(command(&scratch, "sh").args(["-c", &recipe("Codeforces")]), "").ok();
        let options = ["-std=c++14", "-Wall", "-Wextra", "-Werror", "checker.cpp", "-o", "checker"];
        let stand_in = in_repository("tests/drivers/testlib");
        run(command(&scratch, "c++").args(options).args(["-I", &stand_in]), "").ok();

        let mut codes = Vec::new();
        let mut compare = |input: &str, output: &str| {
            let files = [&scratch.file("in", input), output, &scratch.path("in")];
            let ours = run(Command::new(scratch.path("checker")).args(files), "");
            let judge = lgame(&[&["judge", "--rules", rules], &files[..]].concat(), "");
            assert_eq!(ours.code, judge.code, "{input}\n{ours:?}\n{judge:?}");
            codes.push(ours.code);
        };
        for filter in ["--outcome=win", "--outcome=draw", "--plies=0", "--plies=2"] {
            let list = lgame(&["list", "--rules", rules, filter, "--sample=1", "--seed=1"], "").out;
            for board in list.lines().map(|text| Board::parse(text, table.rules()).unwrap()) {
                let input = format!("{board:#}\n");
                for output in outputs(&table, board) {
                    compare(&input, &scratch.file("out", output));
                }
                compare(&input, &scratch.path("missing"));
            }
        }
        compare("not a board", &scratch.path("out"));
        assert!((0..4).all(|code| codes.contains(&code)), "{rules}");
    }
}
