//! `solve`, `pancake`, and how a board is given.

use crate::support::*;

#[test]
fn solve_answers_the_samples_however_they_are_given() {
    let scratch = Scratch::new();
    let answers = [WIN_ANSWER, "No winning move\nDraw\n", "No winning move\nLosing\n"];
    for (board, answer) in [WIN, DRAW, LOSS].into_iter().zip(answers) {
        let text = board.replace('/', "\n") + "\n";
        let (file, table) = (scratch.file("#board.txt", &text), in_repository("tables/lgame.bin"));
        for arguments in [&[][..], &["solve"], &["solve", "-"], &["--table", &table]] {
            assert_eq!(lgame(arguments, &text).ok(), answer);
        }
        for arguments in [&["solve", board][..], &["solve", &file], &["solve", "--", board]] {
            assert_eq!(lgame(arguments, "").ok(), answer);
        }
    }
    for form in saved_forms("Position:\n.***\n#*.x\n###.\nx...\n") {
        assert_eq!(lgame(&["solve"], form).ok(), WIN_ANSWER);
    }
}

#[test]
fn solve_names_what_is_wrong() {
    lgame(&["solve"], "").says(1, &["standard input", "empty", "x##./.*#./.*#./.**x"]);
    lgame(&["solve"], format!("{WIN}\n{DRAW}\n"))
        .says(1, &["line 2", "second board", "lgame batch"]);
    lgame(&["solve", ".***/#*./###./x..."], "")
        .says(1, &["is no file and no board", "row 2 has 3 squares"]);
    lgame(&["solve", ".***/#*.o/###./o..."], "")
        .says(1, &["is no file and no board", "column 9", "'o'"]);
    lgame(&["solve", "3 1 W 1 1"], "").says(1, &["is no file and no board", "course notation"]);
    lgame(&["solve", "missing.txt"], "").says(1, &["'missing.txt' is no file"]);
    lgame(&["solve"], format!("{WIN:65535}\n")).ok();
    lgame(&["solve"], format!("{WIN:65535}\n\n")).says(1, &["longer than 64 KiB"]);
    lgame(&["solve"], b".***/#*.\xd7/###./x...").says(1, &["bytes that are not UTF-8"]);
    lgame(&["solve", &in_repository("tests")], "").says(1, &["tests"]);
}

#[test]
fn boards_in_other_symbols_need_a_mover() {
    for (board, mover, other, answer) in [
        ("1112122233000000", "1", "2", "draw\t-"),
        ("[[4,0,0,0],[1,2,2,2],[1,1,1,2],[0,0,0,4]]", "1", "2", "draw\t-"),
        ("e e n e/b b b e/r e b e/r r r n", "r", "b", "loss\t0"),
        ("3 0 0 0/-1 1 1 1/-1 -1 -1 1/0 0 0 3", "-1", "1", "draw\t-"),
    ] {
        assert!(lgame(&["batch", "--mover", mover], board).ok().contains(answer));
        for command in ["solve", "analyze"] {
            let as_argument = lgame(&[command, "--mover", mover, board], "").ok();
            assert_eq!(lgame(&[command, "--mover", mover], board).ok(), as_argument);
            let names = [mover, other].map(|name| format!("'{name}'"));
            lgame(&[command, board], "").says(1, &[&names[0], &names[1], "--mover"]);
        }
    }
    let tie = "1112/1222/3030/0303";
    let table = Scratch::new();
    let table = table.path("table");
    run(std::process::Command::new(LGAME_GEN).args(["--rules", "4x4n4", "-o", &table]), "");
    lgame(&["solve", "--table", &table, "--mover", "1", tie], "").says(1, &["--neutral SYMBOL"]);
    assert_eq!(
        lgame(&["solve", "--table", &table, "--mover", "1", "--neutral", "3", tie], "").ok(),
        lgame(&["solve", "--table", &table, "###*/#***/x.x./.x.x"], "").ok()
    );
}

#[test]
fn a_board_of_other_rules_names_the_option() {
    let board = "#xx.x/###../***../x.*..";
    lgame(&["solve", board], "").says(1, &["row 1 has 5 squares", "--rules 5x4n4"]);
    let run = lgame(&["batch"], board);
    assert!(run.code == 1 && run.out.starts_with("error\t") && run.out.contains("--rules 5x4n4"));
    lgame(&["solve", "--rules", "5x4n4", board], "").ok();
    lgame(&["solve", "--rules", "5x4n4"], WIN).says(1, &["--rules classic"]);
    lgame(&["analyze"], board.replace('x', "."))
        .says(1, &["lgame-gen --rules 5x4n0", "LGAME_RULES=5x4n0"]);
}

#[test]
fn analyze_s_own_drawing_is_read() {
    for options in [&["--rules", "classic"], &["--notation", "course"]] {
        let text = lgame(&[&["analyze", WIN], &options[..]].concat(), "").ok();
        assert_eq!(lgame(&["solve"], text.split("\n\n").next().unwrap()).ok(), WIN_ANSWER);
    }
}

#[test]
fn course_notation_is_written_everywhere_or_refused() {
    let forms =
        [&["analyze"][..], &["analyze", "--all"], &["analyze", "--json"], &["analyze", "--svg"]];
    for form in forms.into_iter().chain([&["batch"][..], &["batch", "--json"], &["batch", "--all"]])
    {
        let arguments = [form, &["--notation", "course"]].concat();
        let text = lgame(&arguments, WIN).ok();
        let has_squares =
            text.as_bytes().windows(3).any(|w| matches!(w, [b'a'..=b'd', b'1'..=b'4', b'-']));
        assert!(text.contains("3 3 N 1 4 1 2") && !has_squares, "{text}");
        lgame(&[&arguments[..], &["--rules", "5x4n4"]].concat(), "").says(2, &["4×4 board only"]);
    }
}

#[test]
fn columns_of_moves_fit_two_neutral_pieces() {
    for notation in ["squares", "course"] {
        let text =
            lgame(&["analyze", "--all", "--rules", "sudden", "--notation", notation, WIN], "").ok();
        let verdicts = text.split("rated for #:\n").nth(1).unwrap().lines();
        let starts =
            verdicts.map(|line| ["win", "draw", "loss"].iter().find_map(|word| line.find(word)));
        assert_eq!(starts.collect::<std::collections::HashSet<_>>().len(), 1, "{text}");
    }
}

#[test]
fn the_picture_shows_the_pieces_and_the_best_move() {
    let svg = lgame(&["analyze", "--svg", WIN], "").ok();
    assert!(svg.starts_with("<svg xmlns=") && svg.ends_with("</svg>\n"));
    // Squares are 60 wide: the new L has its corner on c2, and the arrow leaves a1 upwards.
    assert!(svg.contains("168,168 168,72 132,72 132,132 12,132 12,168"), "{svg}");
    assert!(
        svg.contains("matrix(0.000 -1.000 1.000 0.000 30 210)") && svg.contains("win in 5 plies")
    );
    let shapes =
        |svg: &str| ["<polygon", "<circle", "matrix("].map(|shape| svg.matches(shape).count());
    assert_eq!(shapes(&svg), [3, 3, 1]);
    assert_eq!(
        shapes(&lgame(&["analyze", "--svg", "--rules", "sudden", DRAW], "").ok()),
        [3, 4, 2]
    );
    assert_eq!(shapes(&lgame(&["analyze", "--svg", "..x./***./#.*./###x"], "").ok()), [2, 2, 0]);
    assert_eq!(lgame(&["analyze", "--svg", "--json", WIN], "").code, 2);
}

#[test]
fn a_pancake_case_may_be_the_arguments() {
    for (words, flips) in [
        (&["---+-++-", "3"][..], 3),
        (&["---+-++- 3"], 3),
        (&["+---+-++-", "3"], 3),
        (&["--", "2"], 1),
        (&["-", "1"], 1),
    ] {
        assert_eq!(lgame(&[&["pancake"], words].concat(), "").ok(), format!("Case #1: {flips}\n"));
    }
    lgame(&["pancake", "+-+"], "").says(1, &["ends before the number K"]);
    lgame(&["pancake", "--what"], "").says(2, &["unexpected argument '--what'"]);
}

#[test]
fn a_board_without_a_command_is_analyzed() {
    for words in [
        &[WIN][..],
        &["--rules", "sudden", "opening", "--json"],
        &["--mover", "1", "0222120311103000"],
    ] {
        assert_eq!(lgame(words, "").ok(), lgame(&[&["analyze"], words].concat(), "").ok());
    }
    lgame(&[".***/#*./###./x..."], "").says(1, &["row 2 has 3 squares"]);
    lgame(&["opening", "--rules", "5x4"], "").err.find("not the name of a rule set").unwrap();
    lgame(&["opening", "--jsno"], "").err.find("unexpected argument '--jsno'").unwrap();
    for words in [&["analyse"][..], &["anlyze", WIN]] {
        let run = lgame(words, "");
        assert!(run.code == 2 && run.err.contains("'analyze'"), "{run:?}");
    }
}

#[test]
fn moves_after_a_board_are_rated_and_each_player_keeps_one_symbol() {
    let json = |words: &[&str], input: &str| -> serde_json::Value {
        serde_json::from_str(&lgame(&[words, &["--json"]].concat(), input).ok()).unwrap()
    };
    let mut reached = json(&["..../xx#./###*/.***"], "");
    reached["played"] =
        json(&["review"], &format!("board: {WIN}\na2b2c2c3 a1-a3\nb1c1d1d2 d3-b3"))["moves"].take();
    for moves in [
        "a2b2c2c3 a1-a3|b1c1d1d2 d3-b3",
        "a2b2c2c3|a1a3|b1c1d1d2|d3-b3",
        "a2|b2|c2|c3|a1-a3|4|4|N|4|2|2|2",
    ] {
        assert_eq!(json(&[vec![WIN], moves.split('|').collect()].concat(), ""), reached);
    }
    let text = lgame(&[WIN, "a2b2c2c3", "b1c1d1d2", "a1-b3"], "").ok();
    assert_has(&text, &["?? gave up a win\nBetter: a2b2c2c3 a1-a3", "# to move wins in 1 ply"]);
    let text = lgame(&[WIN, "a2b2c2c3", "a1-a3"], "").ok();
    assert_has(&text, &["3  x * # x\n", "* to move loses in 4", "2. * ", "rated for *:"]);
    assert_has(&lgame(&[WIN, "a2b2c2c3", "--svg"], "").ok(), &["* to move: draw"]);
    for (second, parts) in [
        ("c1c2c3d3", ["move 2 (c1c2c3d3) is illegal", "cannot cover c3"]),
        ("a1b1c1d1", ["move 2 (a1b1c1d1)", "form no L"]),
    ] {
        lgame(&["opening", "c2c3c4d4", second], "").says(1, &parts);
    }
}

#[test]
fn opening_is_the_start_of_the_rules_unless_a_file_has_that_name() {
    for (rules, start) in [("classic", "x##./.*#./.*#./.**x"), ("5x4n4", "x.#../x.#../x##.*/x.***")]
    {
        for command in [&["analyze"][..], &["play", "--seed", "1"]] {
            let ask = |board| lgame(&[command, &["--rules", rules, board]].concat(), "").ok();
            assert_eq!(ask("opening"), ask(start));
        }
        assert!(
            lgame(&["review", "--json", "--rules", rules], "board: opening").ok().contains(start)
        );
    }
    let (scratch, mut solve) = (Scratch::new(), std::process::Command::new(LGAME));
    scratch.file("opening", WIN);
    assert_eq!(
        run(solve.args(["solve", "opening"]).current_dir(scratch.path("")), "").ok(),
        WIN_ANSWER
    );
}

#[test]
fn no_message_lets_a_name_drive_the_terminal() {
    let name = "no/é\x1b[2J\n\u{9b}\u{202e}b";
    for arguments in [
        &["solve", name][..],
        &["batch", name],
        &["pancake", name],
        &["verify", name],
        &["judge", WIN, name],
        &["stats", "--table", name],
        &["export", "--format", "csv", "-o", name],
    ] {
        let run = lgame(arguments, "");
        run.says(run.code.max(1), &[r"no/é\u{1b}[2J\n\u{9b}\u{202e}b"]);
    }
}

#[test]
fn pancake_prints_the_code_jam_output() {
    let (input, scratch) = ("3\n---+-++- 3\n+++++ 4\n-+-+- 4\n", Scratch::new());
    let expected = "Case #1: 3\nCase #2: 0\nCase #3: IMPOSSIBLE\n";
    assert_eq!(lgame(&["pancake"], input).ok(), expected);
    assert_eq!(lgame(&["pancake", &scratch.file("in", input)], "").ok(), expected);
    assert_eq!(
        lgame(&["pancake", "--steps"], input).ok(),
        expected.replace(": 3\n", ": 3\n  flip at: 1 5 6\n")
    );

    let long = scratch.file("long", format!("{} 1000\n", "-".repeat(1_000_000)).repeat(2) + "+ 0");
    let failed_late = lgame(&["pancake", &long], "");
    failed_late.says(1, &["line 3, column 3: K is 0"]);
    assert_eq!(failed_late.out, "Case #1: 1000\nCase #2: 1000\n");

    lgame(&["pancake", "missing.in"], "").says(1, &["cannot open 'missing.in'"]);
}

#[test]
fn judge_has_testlib_s_exit_codes() {
    let scratch = Scratch::new();
    let input = scratch.file("in", WIN.replace('/', "\n"));
    let judge =
        |output: &str| lgame(&["judge", &input, &scratch.file("out", output), "unread"], "");
    judge(WIN_ANSWER).says(0, &["ok "]);
    judge("No winning move\nDraw\n").says(1, &["wrong answer "]);
    judge("hello").says(2, &["wrong output format "]);
    lgame(&["judge", WIN, "-"], WIN_ANSWER).says(0, &["ok "]);

    lgame(&["judge", &scratch.file("bad", "?"), "-"], WIN_ANSWER).says(3, &["FAIL ", "'?'"]);
    lgame(&["judge", &input, "missing"], "").says(3, &["FAIL ", "missing"]);
    lgame(&["judge", "-", "-"], "").says(3, &["both"]);
    lgame(&["judge", "--table", &input, &input, "-"], "").says(3, &["not an lgame table"]);
    for usage in
        [&["judge"][..], &["judge", "a", "b", "--what"], &["--table", "solve", "judge", "a"]]
    {
        assert_eq!(lgame(usage, "").code, 3, "{usage:?}");
    }
}

#[test]
fn bad_usage_exits_with_2() {
    for usage in [
        &["what"][..],
        &["solve", "judge", "b"],
        &["solve", "--what"],
        &["list", "--outcome", "tie"],
        &["list", "--seed", "1"],
        &["export"],
        &["play", "-"],
        &["pancake", "--table", "a"],
        &["verify", "a", "--table", "b"],
    ] {
        let run = lgame(usage, "");
        assert!(run.code == 2 && run.out.is_empty() && !run.err.is_empty(), "{usage:?}: {run:?}");
    }
}
