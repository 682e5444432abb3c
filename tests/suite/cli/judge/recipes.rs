//! The recipes of docs/judging.md, taken from that page and run as each system runs them.

use std::fs;
use std::process::Command;

use lgame::{Board, Table, Tablebase};

use super::WRONG;
use crate::exports::user::{attempt, succeeds};
use crate::support::*;

/// The first shell block below a heading, with the lgame under test in place of the installed one.
fn recipe(heading: &str) -> String {
    let page = fs::read_to_string(in_repository("docs/judging.md")).unwrap();
    let (_, section) = page.split_once(&format!("\n## {heading}")).unwrap();
    let (_, block) = section.split_once("```sh\n").unwrap();
    block.split_once("```").unwrap().0.replace("/usr/local/bin/lgame", LGAME)
}

#[test]
fn the_scripts_for_cms_and_testlib_pass_their_arguments_on() {
    let scratch = Scratch::new();
    let scripts = [("cms", &*recipe("CMS")), ("testlib", &recipe("ejudge"))];
    for (name, text) in
        [("in", WIN), ("right", WIN_ANSWER), ("wrong", WRONG)].iter().chain(&scripts)
    {
        scratch.file(name, text);
    }
    assert_eq!(succeeds(&scratch, "sh cms in wrong right batch"), "1.0\n");
    assert_eq!(attempt(&scratch, "sh testlib in wrong right").code, 1);
}

/// With lgame.h, a right solution that plays the last winning move, and so differs from the jury.
const OTHER_MOVES: &str = r#"
#include <stdio.h>
int main(void) {
    char text[99] = "";
    lgame_position board, after[LGAME_MAX_MOVES];
    lgame_value value;
    if (!fread(text, 1, 98, stdin) || lgame_parse(text, &board)) return 1;
    for (int move = lgame_moves(board, after) - 1; move >= 0; move--) {
        if (lgame_probe_masks(lgame_swap(after[move]), &value) || value.outcome != LGAME_LOSS) continue;
        lgame_format(after[move], text);
        return printf("%.4s\n%.4s\n%.4s\n%.4s\n", text, text + 5, text + 10, text + 15) < 0;
    }
    return lgame_probe_masks(board, &value) ||
           puts(value.outcome == LGAME_DRAW ? "No winning move\nDraw" : "No winning move\nLosing") < 0;
}
"#;

#[test]
#[ignore = "needs problemtools and BAPCtools"]
fn each_kattis_layout_accepts_a_winning_move_that_is_not_the_jury_s() {
    let page = fs::read_to_string(in_repository("docs/judging.md")).unwrap();
    let rows = page.split_once("| Folder |\n").unwrap().1.lines().skip(1).take(3);
    for row in rows.map(|row| row.split('`').collect::<Vec<_>>()) {
        let (scratch, tool, setting, folder) = (Scratch::new(), row[0], row[1], row[3]);
        succeeds(&scratch, "mkdir -p game/submissions/accepted game/submissions/wrong_answer");
        scratch.file("game/problem.yaml", format!("{setting}\nname: L\n"));
        let header = fs::read_to_string(in_repository("tables/lgame.h")).unwrap();
        scratch.file("game/submissions/accepted/other.c", header + OTHER_MOVES);
        let always_a_draw = format!("#include <stdio.h>\nint main() {{ puts({WRONG:?}); }}\n");
        scratch.file("game/submissions/wrong_answer/draw.c", always_a_draw);
        let steps = recipe("Kattis").replace("output_validators/lgame", folder);
        succeeds(&scratch, &format!("set -e; cd game; lgame tests --count 1 data/sample\n{steps}"));

        // BAPCtools fails on any warning, such as the missing statement, so its verdict is read.
        // Those two variables would make it print colour codes.
        let verify = match tool {
            "| BAPCtools | " => {
                "cd game && CI= GITLAB_CI= bt run --no-bar --no-generate -t 10 2>&1 | grep 'other.c: *AC '"
            }
            _ => "verifyproblem game -p submissions -t 10",
        };
        assert!(succeeds(&scratch, verify).contains("other.c"), "{tool}");
        succeeds(&scratch, &format!("rm -r game/{folder}"));
        assert_ne!(attempt(&scratch, verify).code, 0, "{tool} passes without the validator");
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
        succeeds(&scratch, "ln -s \"$ROOT/examples\" . && mkdir tables");
        succeeds(&scratch, &format!("lgame export --rules {rules} -o tables/lgame.h"));
        let compile = "c++ -std=c++14 -Wall -Wextra -Werror -I \"$ROOT/tests/drivers/testlib\"";
        succeeds(&scratch, &format!("{}{compile} checker.cpp -o checker", recipe("Codeforces")));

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
