//! `judge`, as each contest system calls it, and `tests`.

#[cfg(unix)]
mod recipes;
mod test_sets;

use std::fs;
use std::process::Command;

use crate::support::*;

const WRONG: &str = "No winning move\nDraw\n";

#[test]
fn testlib_s_whole_command_line_is_taken() {
    let scratch = Scratch::new();
    let (input, report) = (scratch.file("in", WIN), scratch.path("report"));
    let answer = scratch.file("answer", WIN_ANSWER);
    let judge = |input: &str, output: &str, more: &[&str]| {
        let start = ["judge", "--testset", "tests", "--group", "1", input, "-", &answer, &report];
        (lgame(&[&start, more].concat(), output).code, fs::read_to_string(&report).unwrap())
    };
    let reason = "a2b2c2c3 a1-a3 (win in 5 plies) is a winning move";
    assert_eq!(judge(&input, WIN_ANSWER, &[]), (0, format!("ok {reason}\n")));
    assert!(judge(&input, WIN_ANSWER, &["--notation", "course"]).1.starts_with("ok 3 3 N 1 4 1 2"));
    for (input, output, code, outcome) in [
        (&*input, WIN_ANSWER, 0, "accepted"),
        (&input, WRONG, 1, "wrong-answer"),
        (&input, "No winning move\n</result>&\x1b\0é\u{ffff}", 2, "presentation-error"),
        ("<missing\x1b\u{fffe}>", "", 3, "fail"),
    ] {
        let (found, xml) = judge(input, output, &["-appes"]);
        let text = xml.strip_prefix(&format!("<result outcome = \"{outcome}\">")).unwrap();
        let text = text.strip_suffix("</result>\n").unwrap();
        let text = ["&lt;", "&gt;", "&amp;", "&quot;", "&#233;"]
            .iter()
            .fold(text.to_owned(), |text, it| text.replace(it, ""));
        assert!(text.chars().all(|c| (' '..='~').contains(&c) && !"<>&".contains(c)), "{xml}");
        assert_eq!(found, code);
    }
    lgame(&["judge", &input, &answer, &answer, &report, "-other"], "").says(3, &["FAIL", "-appes"]);
    lgame(&["judge", &input, &answer, &answer, &scratch.path("no/report")], "").says(3, &["FAIL"]);
}

#[test]
fn only_an_empty_file_or_an_earlier_report_is_replaced() {
    let scratch = Scratch::new();
    let report = scratch.file("report", "");
    let judge = |input, output| lgame(&["judge", input, "-", "answer", &report], output);
    for (input, output) in [(WIN, WRONG), (WIN, "?"), ("missing", ""), (DRAW, WRONG), (WIN, WRONG)]
    {
        assert_eq!(judge(input, output).err, fs::read_to_string(&report).unwrap());
    }
    let others = [WRONG, WIN_ANSWER, "a = 1", "ok\n", "ok so far\nbut see test 3\n"];
    for text in others.map(str::as_bytes).into_iter().chain([&b"ok \xff"[..]]) {
        scratch.file("report", text);
        for (input, code) in [(DRAW, 0), (WIN, 1), ("missing", 3)] {
            let run = judge(input, WRONG);
            assert!(run.code == code && run.err.contains("report' was left"), "{run:?}");
            assert_eq!(fs::read(&report).unwrap(), text);
        }
    }
}

#[test]
fn ejudge_s_further_arguments_are_never_written() {
    let scratch = Scratch::new();
    let (empty, folder) = (&*scratch.file("1.inf", ""), &*scratch.path(""));
    for more in [&[empty][..], &[empty, folder, folder], &[folder, folder]] {
        let mut judge = Command::new(LGAME);
        judge.args(["judge", WIN, "-", "answer"]).args(more).env("EJUDGE", "1");
        run(&mut judge, WRONG).says(1, &["wrong answer"]);
    }
    assert_eq!(fs::read(empty).unwrap(), b"");
}

#[test]
fn given_an_answer_it_reads_the_output_as_testlib_does() {
    let scratch = Scratch::new();
    let marked = scratch.file("marked", format!("\u{feff}{WIN_ANSWER}"));
    let (missing, report) = (scratch.path("missing"), scratch.path("report"));
    lgame(&["judge", WIN, &marked, "answer"], "").says(0, &["ok"]);
    lgame(&["judge", WIN, &missing, "answer", &report], "").says(2, &["is missing"]);
    assert!(fs::read_to_string(report).unwrap().contains("is missing"));
    lgame(&["judge", WIN, &marked], "").says(2, &["byte-order mark"]);
    lgame(&["judge", WIN, &missing], "").says(3, &["FAIL"]);
    lgame(&["judge", &missing, &missing, "answer"], "").says(3, &["FAIL"]);
}

#[test]
fn kattis_gets_its_exit_codes_and_message() {
    let scratch = Scratch::new();
    let (input, folder) = (scratch.file("in", WIN), scratch.path(""));
    let judge = |input: &str, output: &str| {
        let words =
            ["judge", "--host=kattis", input, "ans", &folder, "case_sensitive", "-x", "--y"];
        (lgame(&words, output).code, fs::read_to_string(scratch.path("judgemessage.txt")).unwrap())
    };
    assert_eq!(judge(&input, WIN_ANSWER).0, 42);
    assert!(matches!(judge(&input, WRONG), (43, why) if why.contains("there is a winning move")));
    assert_eq!(judge(&input, "what").0, 43);
    assert!(matches!(judge("missing", ""), (3, why) if why.contains("missing")));
}

#[test]
fn cms_has_the_contestant_s_output_last() {
    let scratch = Scratch::new();
    let [input, right, wrong] = [("in", WIN), ("right", WIN_ANSWER), ("wrong", WRONG)]
        .map(|(name, text)| scratch.file(name, text));
    let judge =
        |answer: &str, output: &str| lgame(&["judge", "--host", "cms", &input, answer, output], "");
    let run = |out: &str, err: &str| Run { code: 0, out: out.to_owned(), err: err.to_owned() };
    assert_eq!(judge(&wrong, &right), run("1.0\n", "translate:success\n"));
    assert_eq!(judge(&right, &wrong), run("0.0\n", "translate:wrong\n"));
    judge(&right, "missing").says(3, &["FAIL"]);
    lgame(&["judge", "--host", "cms", &input, &right], "").says(3, &["INPUT ANSWER OUTPUT"]);
}

#[test]
fn an_encoding_or_a_near_miss_is_named() {
    let judge = |output: &[u8]| lgame(&["judge", DRAW, "-"], output);
    judge(&utf16(WRONG, u16::to_le_bytes)).says(2, &["UTF-16"]);
    judge(&utf16(WRONG, u16::to_be_bytes)[2..]).says(2, &["UTF-16"]);
    judge(&utf16(&WRONG.repeat(2), u16::to_le_bytes)).says(1, &["UTF-16"]);
    judge(format!("\u{feff}{WRONG}").as_bytes()).says(2, &["byte-order mark"]);
    for (output, fault) in [
        ("No Winning Move\nDraw", "line 1 is \"No Winning Move\""),
        ("No winning move Draw", "line 1 is \"No winning move Draw\""),
        ("DRAW", "line 1 is \"DRAW\""),
        ("No winning move\nLoss", "followed by \"Loss\""),
        ("No winning move\n", "nothing follows"),
    ] {
        judge(output.as_bytes())
            .says(2, &[fault, "expected exactly the two lines \"No winning move\" and \"Draw\""]);
    }
}

#[test]
fn two_neutral_pieces_move_under_sudden_death_only() {
    let output = ".#..\n.###\nx***\n.x.*\n";
    lgame(&["judge", "--rules", "sudden", DRAW, "-"], output).says(0, &["a1-a2 d4-b1"]);
    lgame(&["judge", DRAW, "-"], output).says(1, &["more than one neutral piece"]);
}
