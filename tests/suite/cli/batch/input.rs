//! Which boards `batch` finds in its input.

use fastrand::Rng;
use lgame::Position;
use serde_json::{Value, json};

use crate::support::*;

const OPENING: &str = "x##./.*#./.*#./.**x";
/// A in the symbols of another program, whose mover is 1.
const GRID: &str = "[[0,2,2,2],[1,2,0,3],[1,1,1,0],[3,0,0,0]]";

/// Runs `batch` on a text in which `<A>` and `<B>` are boards, and `<a>` and `<b>` are the same on
/// four lines. Gives the start of each line of output: `A`, `B`, or an error's message.
fn batch(options: &[&str], text: &str) -> (String, String) {
    let mut input = text.replace("<grid>", GRID);
    for (name, board) in [("<A>", WIN), ("<B>", OPENING)] {
        input = input.replace(name, board).replace(&name.to_lowercase(), &board.replace('/', "\n"));
    }
    let Run { code, out, err } = lgame(&[&["batch"], options].concat(), input);
    assert_eq!(code, i32::from(out.contains("error\t")), "{text}\n{out}{err}");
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
fn json_gives_the_boards_that_are_named_or_else_all() {
    assert_finds(
        &[],
        &[
            (r#"{"boards":["<A>","<B>"]}"#, "A|B"),
            ("{\n  \"boards\": [\n    \"<A>\",\n    \"<B>\"\n  ]\n}\n", "A|B"),
            (r#"{"first":"<A>","second":"<B>","at":"2024-01-01T00:00:00"}"#, "A|B"),
            (r#"[{"board":"<A>"},{"board":"<B>"}]"#, "A|B"),
            (r#"{"tests":[{"board":"<A>","after":"<B>"},{"Board":"<B>"}]}"#, "A|B"),
            (r#"{"note":"\"board\": <B>","plies":NaN,"board":".***\/#*.x\/###.\/x..."}"#, "A"),
            (r##"{"after":"<B>","board":["x##.",".*#.",".*#.",".**x"]}"##, "B"),
            ("{'after': '<B>', 'plies': None, 'board': '<A>'}", "A"),
            ("```json\n[{\"board\": \"<A>\"},\n {\"board\": \"opening\"}]\n```", "A|B"),
            ("[\"after\", \"board\"]\n[\"<B>\", \"<A>\"]", "A"),
            // What pandas writes in each `orient`.
            (
                r#"{"columns":["a","board"],"index":[0,1],"data":[["<B>","<A>"],["<A>","<B>"]]}"#,
                "A|B",
            ),
            (r#"{"9":{"a":"<B>","board":"<A>"},"10":{"a":"<A>","board":"<B>"}}"#, "A|B"),
            (r#"{"a":{"9":"<B>","10":"<A>"},"board":{"9":"<A>","10":"<B>"}}"#, "A|B"),
            (r#"[[1,"<A>"],[2,"<B>"],[3,"opening"]]"#, "A|B|B"),
            (
                r#"{"schema":{"fields":[{"name":"board"}]},"data":[{"board":"<A>"},{"board":"<B>"}]}"#,
                "A|B",
            ),
        ],
    );
    let state = r#"{"state":{"grid":[[4,0,0,0],[1,2,2,2],[1,1,1,2],[0,0,0,4]]}}"#;
    assert_finds(
        &["--mover", "1"],
        &[
            (state, "x.../#***/###*/...x"),
            ("[<grid>,1704067211111,<grid>]", "A|A"),
            (r#"{"first":<grid>,"rest":[[7,"0222/1203/1110/3000","easy"]]}"#, "A|A"),
        ],
    );
}

#[test]
fn bad_json_gets_an_error_and_the_rest_is_answered() {
    assert_finds(
        &[],
        &[
            ("{\"id\":1,\n{\"board\":\"<A>\"}", "line 1: this is not valid JSON|A"),
            ("{\"a\":\"<B>\"}\n{\"board\":\"<A>\"}\n<B>", "line 1: this has no key|A|line 3"),
            (r#"[{"baord":"<B>"},{"board":"<A>"}]"#, "line 1: this has no key|A"),
            (r#"{"a":"<B>","board":null}"#, "line 1: the value of \"board\" holds no board"),
            (r##"{"board":".***\n#*.\n###.\nx..."}"##, "line 1, column 17: row 2"),
            (r#"{"board":["N/A","<A>"]}"#, "line 1, column 12: found 'N'|A"),
            ("[\n\"<A>\",\n\".***/#*.x/###./x..\"\n]", "A|line 3, column 17: row 4 has 3 squares"),
            ("[\n\"<A>\",\n\"<B>\",\n\"<A>\" 1]", "line 4: this is not valid JSON"),
            (r#"{"<A>":"<B>"}"#, "B|line 1: a board is a key"),
            (&("[".repeat(10_000) + &"]".repeat(10_000)), "line 1: the JSON is nested"),
        ],
    );
}

#[test]
fn a_key_board_far_down_in_json_lines_is_an_error() {
    let text = "{\"prev\":\"<B>\"}\n".repeat(50) + r#"{"board":"<A>"}"#;
    assert_finds(&[], &[(&text, &("B|".repeat(50) + "line 51: this has a key"))]);
}

#[test]
fn under_a_header_only_the_board_column_is_read() {
    assert_finds(
        &[],
        &[
            ("\u{feff}\"Board\"\r\n\"<A>\"\r\n", "A"),
            ("\n#; BOARD ;note\r1;<A>;\"# is to move; see <B>\"\r;;\r", "A"),
            ("\tboard\n0\t<A>", "A"),
            ("id,position\n", "line 1: this is neither a board nor a header"),
            ("   board\n0  <A>", "line 2: only blanks part the board"),
            ("prev,board,\"long\nnote\"\n<B>,<A>,", "A"),
            ("\"prev\nboard\",board\n<B>,<A>", "A"),
            ("\"a, b\",\"after\",\"board\"\n\"*, \"\"c\"\",\",\"<B>\",\"<A>\"", "A"),
            ("note,board\n\"compare\n<B>\n\",\"<a>\"\nnote,board\n5\" disk,<B>", "A|B"),
            ("| after | board |\n|---|:-:|\n| <B> | `<A>` |", "A"),
            ("```csv\n\tafter\tboard\n\t<A>\t3 1 W 1 1 4 4 2 4 E\n```\n", "B"),
            (
                "board,after\nN/A,<A>\n,<A>",
                "line 2, column 1: found 'N'|line 3: the board field is empty",
            ),
            ("id,board\n12,.***/#*./###./x...", "line 2, column 9: row 2"),
            (
                "prev,board\n1,<A>,<B>\n<A>",
                "line 2: the row has 3 fields|line 3: the row has 1 field",
            ),
            ("board,note\n<A>,\"one\n<B>,\"two\"", "line 2: a double quote is never closed|B"),
        ],
    );
}

#[test]
fn a_line_without_a_header_holds_one_board() {
    assert_finds(
        &[],
        &[
            ("\"<A>\"\n'<B>',\n7;<A>;3 3 N 1 4 1 2\n,,\n`<B>`\nopening", "A|B|A|B|B"),
            ("1,\".,*,*,*,#,*,.,x,#,#,#,.,x,.,.,.\",win\n.***,#*.x,###.,x...", "A|A"),
            (
                "<A>,<B>\n<A>\t.***/#*.x",
                "line 1: the line holds several|line 2: the line holds several",
            ),
            ("<A>,board\n<B>,board", "A|B"),
            ("0,\"<a>\"\n1,\"<b>\"", "A|B"),
            (&("Some words, ".repeat(6000) + "<A>\n<B>"), "line 1: the line is longer|B"),
            ("<A>\twin\t5\ta2b2c2c3\t<B>", "line 1: the line holds several"),
            ("('<A>', '<B>')", "line 1: the line holds several"),
            (
                "1,0222120311103000\n<grid>",
                "line 1, column 3: the Ls are|line 2, column 1: the Ls are",
            ),
        ],
    );
    assert_finds(&["--mover", "1"], &[("1,0222120311103000\n<grid>\n2,\"<grid>\"", "A|A|A")]);
    assert_finds(&["--mover", "0"], &[("n00  10  10  11n\n2, 11101 n000 n   ", "B|A")]);
}

#[test]
fn a_title_is_skipped_with_a_note_and_a_mistyped_board_is_none() {
    for (title, body) in [
        ("Games of May\n", "after,board\n<B>,<A>"),
        ("# Export\n########\nDate;2024-01-01 00:00:00\nSheet;board\nsep=;\n", "a;board\n<B>;<A>"),
        ("position\n", "<A>"),
        ("position,note\n", "<A>,\"two\nlines\""),
        (",0\n", "0,<A>"),
        ("Games\n1\n", "<a>"),
        ("Board\n", "<a>"),
        ("id,position,note\n", "7,\"<a>\",easy"),
        ("Games of May\nSaved by the club\nAll are hard\n", "id,after,board\n1,<B>,<A>"),
        ("[draft]\n", "{\"board\":\"<A>\"}"),
    ] {
        let (found, notes) = batch(&[], &format!("{title}{body}"));
        assert_eq!((&*found, notes.matches("as a title").count()), ("A", title.lines().count()));
    }
    for typo in
        [".***/#*.x/###./x..", ".**/", "x,.***/#o.x/###./x...", "3 1 W 1 1", "022212031110300"]
    {
        assert_finds(&[], &[(&format!("{typo}\n<A>"), "line 1|A")]);
    }
}

#[test]
fn a_board_may_take_one_line_for_each_row() {
    assert_finds(
        &[],
        &[
            ("<a>\n<b>\n---\n<a>", "A|B|A"),
            ("```text\n<a>\n\n\n<b>\n```", "A|B"),
            (".***\n\n#*.x\n\n###.\n\nx...\n\n<B>", "A|B"),
            (".**\n#*.x\n###.\nx...\n<b>", "line 1, column 1: row 1 has 3 squares|B"),
            ("<a>\n\nx##.\n.*#.\n.**x\n\n<b>\nGame 4\n<a>", "A|line 6|B|line 14|A"),
        ],
    );
    assert_finds(
        &["--mover", "R"],
        &[
            ("NRR-\n-BR-\n-BR-\n-BBN", "B"),
            ("NRRe\neBRe\neBRe\neBBN", "B"),
            ("N R R e\ne B R e\ne B R e\ne B B N", "B"),
        ],
    );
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

/// A random table: its names, and rows of boards and other things.
fn random_table(random: &mut Rng) -> (Vec<&'static str>, Vec<Vec<String>>) {
    let mut names = ["board", "prev", "position", "id", "note"];
    random.shuffle(&mut names);
    let names = names[..random.usize(1..=4)].to_vec();
    let notes = ["", "# to move", "a, \"b\"; c|d", "two\nlines", "2024-01-01 00:00:00", "win"];
    let row = |_| {
        let cell = |name: &&str| match *name {
            "id" => random.u32(..).to_string(),
            "note" => random.choice(notes).unwrap().to_owned(),
            _ => Position::from_index(random.usize(..Position::COUNT)).unwrap().to_string(),
        };
        names.iter().map(cell).collect()
    };
    let rows = (0..3).map(row).collect();
    (names, rows)
}

/// The table as CSV or as JSON, in one of their shapes.
fn write_table(random: &mut Rng, names: &[&str], rows: &[Vec<String>]) -> String {
    let record = |row: &Vec<String>| Value::from_iter(names.iter().copied().zip(row.clone()));
    let records: Vec<Value> = rows.iter().map(record).collect();
    let column = |at: usize| Value::from_iter(rows.iter().map(|row| row[at].clone()));
    let document = match random.u8(..8) {
        0 => json!(records),
        1 => json!({"count": 3, "tests": records}),
        2 => json!({"columns": names, "index": [0, 1, 2], "data": rows}),
        3 => Value::from_iter(names.iter().copied().zip((0..names.len()).map(column))),
        4 => return records.iter().map(|record| format!("{record}\n")).collect(),
        _ => {
            let mut builder = csv::WriterBuilder::new();
            let mut csv = builder.delimiter(*random.choice(b",;\t|").unwrap()).from_writer(vec![]);
            csv.write_record(names).unwrap();
            rows.iter().for_each(|row| csv.write_record(row).unwrap());
            let title = random.choice(["", "Games of May\n\n", "Rows,3\n,\n"]).unwrap();
            return format!("{title}{}", String::from_utf8(csv.into_inner().unwrap()).unwrap());
        }
    };
    if random.bool() { format!("{document:#}") } else { document.to_string() }
}

#[test]
fn exactly_the_named_boards_are_answered_and_otherwise_none_is_dropped() {
    let mut random = Rng::with_seed(2002);
    for _ in 0..300 {
        let (names, rows) = random_table(&mut random);
        let text = write_table(&mut random, &names, &rows);
        let Run { code, out, .. } = lgame(&["batch"], &text);
        let answered: Vec<&str> = out.lines().flat_map(|line| line.split('\t').next()).collect();
        if let Some(column) = names.iter().position(|&name| name == "board") {
            let named: Vec<&str> = rows.iter().map(|row| &*row[column]).collect();
            assert_eq!((code, answered), (0, named), "{text}");
            continue;
        }
        for board in rows.iter().flatten().filter(|cell| cell.parse::<Position>().is_ok()) {
            // An error names the first line of its row.
            let (at, line) = text.lines().enumerate().find(|(_, it)| it.contains(board)).unwrap();
            let line = at + usize::from(!line.starts_with("lines"));
            let has_error =
                [':', ','].iter().any(|end| out.contains(&format!("\tline {line}{end}")));
            assert!(answered.contains(&&**board) || has_error && code == 1, "{text}\n{out}");
        }
    }
}
