//! Which boards `batch` finds in its input.

use crate::support::*;

const OPENING: &str = "x##./.*#./.*#./.**x";
/// A in the symbols of another program, whose mover is 1.
const GRID: &str = "[[0,2,2,2],[1,2,0,3],[1,1,1,0],[3,0,0,0]]";

/// Runs `batch` on a file in which `<A>` and `<B>` are boards, and `<a>` and `<b>` are the same on
/// four lines. Gives the start of each line of output: `A`, `B`, or an error's message.
fn batch(options: &[&str], text: &str) -> (String, String) {
    let mut input = text.replace("<grid>", GRID);
    for (name, board) in [("<A>", WIN), ("<B>", OPENING)] {
        input = input.replace(name, board).replace(&name.to_lowercase(), &board.replace('/', "\n"));
    }
    let scratch = Scratch::new();
    let Run { code, out, err } =
        lgame(&[&["batch", &scratch.file("in", input)], options].concat(), "");
    let has_failed = out.contains("error\t") || out.is_empty();
    assert_eq!(code, i32::from(has_failed), "{text}\n{out}{err}");
    let starts = out.lines().map(|line| match line.split_once('\t').unwrap() {
        (WIN, _) => "A",
        (OPENING, _) => "B",
        ("error", message) => message,
        (other, _) => other,
    });
    (starts.collect::<Vec<_>>().join("\n"), err)
}

/// Checks each input's output, where `|` parts the lines and an error need only start alike.
#[track_caller]
fn assert_finds(options: &[&str], cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let (found, notes) = batch(options, text);
        let starts_alike = found.lines().zip(expected.split('|')).all(|(a, b)| a.starts_with(b));
        let is_right = starts_alike && found.lines().count() == expected.split('|').count();
        assert!(is_right && notes.is_empty(), "{text}\ngives\n{found}\n{notes}");
    }
}

#[test]
fn it_reads_its_own_output_and_the_exports() {
    let answers = lgame(&["batch"], lgame(&["list"], "").ok()).ok();
    let [csv, json] = ["csv", "json"].map(|format| lgame(&["export", "--format", format], "").ok());
    for export in [csv, json.replace('\n', "")] {
        assert!(lgame(&["batch"], export).ok() == answers);
    }
    let some: String = answers.split_inclusive('\n').step_by(50).collect();
    let grepped: String = json.split_inclusive('\n').skip(1).step_by(50).collect();
    for input in [&some, &lgame(&["batch", "--json"], &some).ok(), &grepped] {
        assert_eq!(lgame(&["batch"], input).ok(), some);
    }
    assert_eq!(batch(&[], &lgame(&["batch", "--all"], WIN).ok()).0, "A");
}

#[test]
fn json_gives_the_boards_under_one_key() {
    assert_finds(
        &[],
        &[
            (r#"["<A>","opening"]"#, "A|B"),
            ("{\n  \"boards\": [\n    \"<A>\",\n    \"<B>\"\n  ]\n}\n", "A|B"),
            ("{\n\"board\": \"<A>\"\n}\n{\n\"board\": \"<B>\"\n}", "A|B"),
            (r#"{"tests":[{"board":"<A>","after":"<B>"},{"Board":"<B>"}]}"#, "A|B"),
            (r#"{"note":"\"board\": <B>","board":".***\/#*.x\/###.\/x..."}"#, "A"),
            (r##"{"after":"<B>","board":["x##.",".*#.",".*#.",".**x"]}"##, "B"),
            ("```json\n[{\"board\": \"<A>\"},\n {\"board\": \"opening\"}]\n```", "A|B"),
            (r#"[{"position":"opening"},{"position":"<A>"}]"#, "B|A"),
            (r#"{ "board" : "<A>" , "n" : 1, "a" : [ ], "board" : "<B>" }"#, "A|B"),
            // What pandas writes.
            (r#"{"9":{"a":"<B>","board":"<A>"},"10":{"a":"<A>","board":"<B>"}}"#, "A|B"),
            (r#"{"id":{"9":1,"10":2},"position":{"9":"<A>","10":"x"}}"#, r#"A|line 1: in "x", "#),
            (r#"{"board":{"a":"<A>","b":null,"c":"x##"}}"#, r#"A|line 1: a null|line 1: in "x"#),
            (r#"{"schema":{"fields":[{"name":"board"}]},"data":[{"board":"<A>"}]}"#, "A"),
        ],
    );
    for key in ["b", "0", "#"] {
        assert_finds(
            &["--column", key],
            &[(&format!(r#"[{{"board":"<A>","{key}":"<B>"}}]"#), "B")],
        );
    }
    assert_finds(&["--column", "#"], &[(",#\n<A>,<B>", "B")]);
    assert_finds(
        &["--mover", "1"],
        &[
            (r#"{"state":{"grid":<grid>,"turn":1}}"#, "A"),
            (r#"[{"position":3110021002100223},{"position":1211122233000}]"#, "B|line 1"),
            (&format!("[{0},{0},{0},{0}]", 3110021002100223_u64), "B|B|B|B"),
        ],
    );
    let named = GRID.replace('1', "\"Fernando\"");
    assert_finds(&["--mover", "Fernando"], &[(&format!("{{\"board\":{named}}}"), "A")]);
}

#[test]
fn bad_json_gets_an_error_and_the_rest_is_answered() {
    assert_finds(
        &[],
        &[
            ("{\"id\":no}\n{\"board\":\"<A>\"}", "line 1: this is not valid JSON|A"),
            ("{\"board\":\"<B>}\n{\"board\":\"<A>\"}", "line 1: this is not valid JSON|A"),
            (
                "{\"a\":1}\n{\"b\":\"<A>\"}\n{\"c\":\"<B>\"}",
                "line 1: no key|A|line 3: this has no key",
            ),
            (
                "{\"board\":\"<A>\"}\n{\"board\":\"<B>\",\"plies\":NaN}",
                "A|line 2: this is not valid",
            ),
            (r#"{"phase":"opening","position":"x"}"#, "line 1: no key"),
            (r#"[{"baord":"<B>"},{"board":"<A>"}]"#, "line 1: this has no key|A"),
            (
                r##"{"board":".***\n#*.\n###.\nx..."}"##,
                r#"line 1: in ".***\n#*.\n###.\nx...", line 2"#,
            ),
            // pandas escapes each slash, which must not shift the column.
            (r#"{"board":".***\/#*.x\/?"}"#, r#"line 1: in ".***/#*.x/?", column 11: found '?'"#),
            ("{\"board\":{}}\n{\"board\":[]}", "line 1: a null, an object|line 2: in \"[]\""),
            (r#"{"board":["N/A","<A>"]}"#, r#"line 1: in "N/A", column 1: found 'N'|A"#),
            (
                "[\n\"<A>\",\n\".***/#*.x/###./x..\"\n]",
                r#"A|line 3: in ".***/#*.x/###./x..", column 16: row 4 has 3 squares"#,
            ),
            ("[\n\"<A>\",\n\"<B>\",\n\"<A>\" 1]", "line 4: this is not valid JSON"),
        ],
    );
}

#[test]
fn an_input_that_settles_nothing_is_refused_with_one_message() {
    let refuses = |options: &[&str], text: &str, part: &str| {
        let (found, message) = batch(options, text);
        assert_eq!((&*found, message.lines().count()), ("", 1), "{text}");
        assert_has(&message, &[part]);
    };
    for (text, part) in [
        (r#"{"first":"<A>","second":"<B>"}"#, r#""first", "second"; name one with --column"#),
        (r#"{"tags":["board","puzzle"],"games":[["<A>","<B>"]]}"#, r#": "games"; name"#),
        (r#"[{"before":"opening","after":"<A>"}]"#, r#""after", "before""#),
        (r#"[["<A>","<B>"]]"#, ": the top level;"),
        (r#"{"columns":["a","board"],"data":[["<B>","<A>"]]}"#, "orient=\"records\""),
        (&("[".repeat(10_000) + &"]".repeat(10_000)), "64 levels"),
        ("board,Board\n<A>,<B>", "several columns"),
        ("PK\x03\x04\x14\0\x06\nxl/\n\x01\x02", "save it as CSV"),
    ] {
        refuses(&[], text, part);
    }
    refuses(&["--column", "postion"], "id,position\n1,<A>\n2,<B>", "a column \"postion\"");
}

#[test]
fn under_a_header_only_the_board_column_is_read() {
    assert_finds(
        &[],
        &[
            ("\u{feff}\"Board\"\r\n\"<A>\"\r\n", "A"),
            ("\n#; BOARD ;note\r1;<A>;\"# is to move; see <B>\"\r;;\r", "A"),
            ("\tboard\n0\t<A>", "A"),
            ("# board,after\n<A>,<B>", "A"),
            ("prev,board,\"long\nnote\"\n<B>,<A>,", "A"),
            ("\"a, b\",\"after\",\"board\"\n\"*, \"\"c\"\",\",\"<B>\",\"<A>\"", "A"),
            ("note,board\n\"compare\n<B>\n\",\"<a>\"\nnote,board\n5\" disk,<B>", "A|B"),
            ("| after | board |\n|---|:-:|\n| <B> | `<A>` |", "A"),
            ("```csv\n\tafter\tboard\n\t<A>\t3 1 W 1 1 4 4 2 4 E\n```\n", "B"),
            (
                "board,after\nN/A,<A>\n,<A>",
                r#"line 2: in "N/A", column 1: found 'N'|line 3: in "", the input is empty"#,
            ),
            (
                "id,board\n12,.***/#*./###./x...",
                r#"line 2: in ".***/#*./###./x...", column 6: row 2"#,
            ),
            ("prev,board\n1,<A>,<B>\n<A>", "line 2: the table has 2|line 3: the table has 2"),
            ("id,board,after\n<A>,<B>\n1,<A>", "line 2: the table has 3|A"),
            ("id,board,\"note\n1,<A>,x", "line 1: a quote is never closed|A"),
            ("board,note\n<A>,\"one\n<B>,\"two\"", "line 2: a quote is never closed|B"),
        ],
    );
    assert_finds(&["--column", "After"], &[("board;after\n<A>;<B>", "B")]);
}

#[test]
fn without_a_header_the_first_board_shows_the_column() {
    assert_finds(
        &[],
        &[
            ("\"<A>\"\n'<B>',\n,,\n---\n`<B>`\nopening\n-", "A|B|B|B|line 7"),
            ("1,\".,*,*,*,#,*,.,x,#,#,#,.,x,.,.,.\",win\n2,<B>\n3,?,<A>", "A|B|line 3"),
            ("<A>,<B>\n?,<A>\n<B>,<A>", "line 1|line 2|line 3"),
            ("opening,<A>\n<B>,<A>", "line 1|line 2"),
            ("opening,<A>\nending,<B>\nopening,<A>", "line 1|B|A"),
            ("ada,opening\nben,<A>", "line 1|A"),
            ("nrre/ebre/ebre/ebbn\n<A>\n\"\"\n| - |", "line 1|A|line 3|line 4"),
            ("<A>,\"two\nlines\"\n<B>,", "A|B"),
            ("error\tline 1: bad\n<A>\twin\t5\ta2b2c2c3 a1-a3\t.***/x*#x/###./....", "line 1|A"),
            ("<A>\twin\t5\ta2b2c2c3\t<B>", "line 1"),
            ("id,position\n", "line 1, column 1: found 'i'"),
            ("1,0222120311103000\n<grid>", "line 1|line 2: no key"),
        ],
    );
    assert_finds(&["--mover", "1"], &[("1,0222120311103000\n2,\"<grid>\"", "A|A")]);
    assert_finds(&["--mover", "0"], &[("n00  10  10  11n\n 11101 n000 n   ", "B|A")]);
}

#[test]
fn a_title_is_skipped_with_a_note_and_a_mistyped_board_is_none() {
    for (title, body) in [
        ("# Export\n########\nDate;2024-01-01 00:00:00\nsep=;\n", "a;board\n<B>;<A>"),
        ("position\n", "<A>"),
        ("id,position\n", "1,<A>"),
        ("Games\n", "<a>"),
        ("[draft]\n", "{\"board\":\"<A>\"}"),
    ] {
        let (found, notes) = batch(&[], &format!("{title}{body}"));
        assert_eq!((&*found, notes.matches("as a title").count()), ("A", title.lines().count()));
    }
    for typo in [".***/#*.x/###./x..", ".**/", "Row,.***/#o.x/###./x...", "3 1 W 1 1", ",0", ".xx/"]
    {
        assert_finds(&[], &[(&format!("{typo}\n<A>"), "line 1|A")]);
    }
    let (found, _) = batch(&["--mover", "1"], "position\n<grid>");
    assert!(found.starts_with("line 1") && found.ends_with("--column NAME\nA"), "{found}");
    let piped = lgame(&["batch"], format!("Games\nboard\n{WIN}")).out;
    assert!(piped.starts_with("error\tline 1") && piped.contains("--column NAME\n.***"), "{piped}");
}

#[test]
fn an_error_names_the_option_that_would_read_the_board() {
    for text in ["0222120311103000", "board\n<grid>", "{\"board\":<grid>}"] {
        assert_has(&batch(&[], text).0, &["--mover SYMBOL"]);
    }
}

#[test]
fn a_board_may_take_several_lines() {
    assert_finds(
        &[],
        &[
            ("<a>\n<b>\n---\n<a>", "A|B|A"),
            ("```text\n<a>\n\n\n<b>\n```", "A|B"),
            ("| |a|b|c|d|\n|-|-|-|-|-|\n|4|.|*|*|*|\n|3|#|*|.|x|\n|2|#|#|#|.|\n|1|x|.|.|.|", "A"),
            ("<a>\n:x##.:\n:.*#.:\n:.*#.:\n:.**x:", "A|B"),
            ("Position:\n<a>\nMove 2:\n<b>", "A|B"),
            (".***\n\n#*.x\n\n###.\n\nx...\n\n<B>", "A|B"),
            ("....\n\n<a>\n\nx##.\n.*#.\n.**x\n\n<b>", "line 1|A|line 8|B"),
            ("  a b c d\n4 . * * *\n3 # * . x\n2 # # # .\n1 x . . .\n  a b c d", "A"),
        ],
    );
    let (found, notes) = batch(&[], "<a>\nx##.\n<b>\n\n<a>\nx##.\n<b>\n<a>");
    assert_eq!(found.lines().map(|line| &line[..1]).collect::<String>(), "AlAl");
    assert_has(&notes, &["skipped lines 9 to 9", "skipped lines 19 to 23"]);
    let wins = "N..N\n111.\n1.2.\n222.\nNN..\n111.\n1.2.\n222.";
    assert_eq!(lgame(&["batch", "--mover", "1"], wins).ok().matches("\twin\t9\t").count(), 2);
}

#[test]
fn rows_are_read_on_narrow_and_wide_boards() {
    let scratch = Scratch::new();
    for rules in ["2x5n1", "3x4n1", "8x3n2"] {
        let table = solve(rules);
        let words = ["batch", "--table", &scratch.file("table", lgt(&table))];
        let boards: String = table.boards().take(3).map(|board| format!("{board}\n")).collect();
        assert_eq!(lgame(&words, boards.replace('/', "\n")).ok(), lgame(&words, boards).ok());
    }
}

#[test]
fn boards_are_found_in_text_as_people_save_it() {
    for clean in [format!("{WIN}\n{DRAW}\n"), format!("{WIN}\n{DRAW}\n").replace('/', "\n")] {
        let expected = lgame(&["batch"], &clean).ok();
        assert_eq!(expected.lines().count(), 2);
        for form in saved_forms(&clean) {
            assert_eq!(lgame(&["batch"], &form).ok(), expected, "{}", form.escape_ascii());
        }
    }
}
