//! How `batch` finds the board in a line of CSV or JSON.

use crate::support::*;

/// A win in 5 plies.
const A: &str = WIN;
/// A draw.
const B: &str = "x##./.*#./.*#./.**x";

/// Checks that the output is the answers to these boards, and nothing else.
#[track_caller]
fn assert_answers(options: &[&str], input: &str, boards: &[&str]) {
    let expected = lgame(&["batch"], boards.join("\n")).ok();
    assert_eq!(lgame(&[&["batch"], options].concat(), input).ok(), expected, "{input}");
}

/// Checks that the output is one error, with this cause.
#[track_caller]
fn assert_refuses(input: &str, cause: &str) {
    let Run { code, out, .. } = lgame(&["batch"], input);
    assert_eq!((code, out.lines().count()), (1, 1), "{input}\n{out}");
    assert!(out.starts_with("error\t") && out.contains(cause), "{input}\n{out}");
}

#[test]
fn it_reads_its_own_output_and_the_exports() {
    let answers = lgame(&["batch"], lgame(&["list"], "").ok()).ok();
    let [csv, json] = ["csv", "json"].map(|format| lgame(&["export", "--format", format], "").ok());
    for input in [&answers, &csv, &json, &lgame(&["batch", "--json"], &csv).ok()] {
        assert!(lgame(&["batch"], input).ok() == answers);
    }
}

#[test]
fn without_a_header_the_first_field_with_a_board_is_read() {
    for input in [
        format!("\"{A}\"\r\n"),
        format!("\"a, b\"\t{A}\t{B}"),
        format!("'{A}',"),
        format!("{{\"position\": \"{A}\", \"after\": \"{B}\"}}"),
        format!("[7, \"{A}\"]"),
        format!("[\"{}\"]", A.replace('/', "\", \"")),
        "1,\".,*,*,*,#,*,.,x,#,#,#,.,x,.,.,.\",win".to_owned(),
        ".,*,*,*,#,*,.,x,#,#,#,.,x,.,.,.".to_owned(),
        ". * * * # * . x # # # .\tx . . .".to_owned(),
    ] {
        assert_answers(&[], &input, &[A]);
    }
}

#[test]
fn under_a_header_the_board_column_is_read() {
    for input in [
        format!("\u{feff}\"Board\"\r\n\"{A}\"\r\n"),
        format!("\n#; BOARD ;note\n1;{A};\"# is to move; see {B}\"\n"),
        format!("after,board\n{B},{A}"),
        format!("id,board\n#1,{A}"),
        format!("id,board\n,\n1,{A}\n\"\";\"\"\n"),
        format!("share;after;Board;next\r\n0,5;{B};{A};{B}\r\n"),
        format!("\"a, b\",\"after\",\"board\"\n\"*, \"\"c\"\",\",\"{B}\",\"{A}\""),
        format!("note,board\n\"compare\n{B}\n\",{A}"),
        format!("id,board\n1,\"{}\"", A.replace('/', "\n")),
        format!("| after | board |\n|---|:-:|\n| {B} | {A} |"),
        format!("sep=;\nafter;board\n{B};{A}"),
        format!("```csv\nafter,board\n{B},{A}\n```\n"),
        format!("\tafter\tboard\n\t{B}\t{A}"),
        format!("[\"after\", \"board\"]\n[\"{B}\", \"{A}\"]"),
    ] {
        assert_answers(&[], &input, &[A]);
    }
    assert_answers(&[], &format!("board,after\n3 1 W 1 1 4 4 2 4 E,{A}"), &[B]);
}

#[test]
fn under_a_header_no_other_column_stands_in() {
    assert_refuses(&format!("board,after\nN/A,{A}"), "line 2, column 1: found 'N'");
    assert_refuses(&format!("after,board\n{B},"), "the board field is empty");
    assert_refuses(&format!("board;after\n\"\";{B}"), "the board field is empty");
    assert_refuses(
        &format!("id,board,after\n12,.***/#*./###./x...,{A}"),
        "line 2, column 9: row 2",
    );
    assert_refuses(&format!("prev,board\n1,{A},{B}"), "the row has 3 fields, but the header has 2");
    assert_refuses(&format!("prev,board\n{A}"), "the row has 1 field, but the header has 2");
}

#[test]
fn an_unclosed_quote_costs_only_its_own_line() {
    let run = lgame(&["batch"], format!("id,board\n\"1,{A}\n2,{B}\n"));
    let first_fields: Vec<_> = run.out.lines().flat_map(|line| line.split('\t').next()).collect();
    assert_eq!((run.code, first_fields), (1, vec!["error", B]));
}

#[test]
fn a_header_comes_once_and_before_any_board() {
    assert_refuses("board\nboard", "line 2,");
    assert_eq!(lgame(&["batch"], format!("{A}\nboard")).code, 1);
    assert_eq!(lgame(&["batch"], format!("boards\n{A}")).code, 1);
    assert_refuses(",\n", "line 1");
    lgame(&["batch"], "id,board\n").says(0, &["no board follows the header"]);
}

#[test]
fn a_title_gets_an_error_and_the_header_below_it_still_counts() {
    let run = lgame(&["batch"], format!("Games of May\nafter,board\n{B},{A}"));
    let (title, rest) = run.out.split_once('\n').unwrap();
    assert!(run.code == 1 && title.contains("if it is a title"), "{title}");
    assert_eq!(rest, lgame(&["batch"], A).ok());
}

#[test]
fn json_is_read_by_the_key_board() {
    for input in [
        format!(r#"{{"after":"{B}","board":"{A}"}}"#),
        format!(r#"{{"after":"{B}","board":"{A}"}}"#).replace('/', "\\/"),
        format!(r#"{{"note":"\"board\": {B}","board":"{}"}}"#, A.replace('#', "\\u0023")),
        format!(r#"{{"after":"{B}","plies":NaN,"board":"{A}"}}"#),
        format!(r#"{{"after":"{B}","state":{{"board":"{A}"}}}}"#),
        format!(r#"{{"moves":[{{"board":"{B}"}}],"board":"{A}"}}"#),
        format!(r#"{{"after":"{B}","board":["{}"]}}"#, A.replace('/', "\",\"")),
        format!("{{'after': '{B}', 'plies': None, 'board': '{A}'}}"),
        format!(r#"[{{"board":"{A}"}}]"#),
        format!("[\n  {{\n    \"after\": \"{B}\",\n    \"board\": \"{A}\"\n  }}\n]\n"),
    ] {
        assert_answers(&[], &input, &[A]);
    }
}

#[test]
fn bad_json_is_an_error_even_on_the_first_line() {
    assert_refuses(r#"{"board":".***/#*.x/###./x.."}"#, "row 4 has 3 squares");
    assert_refuses(&format!(r#"{{"after":"{B}","board":null}}"#), "null");
    assert_refuses(&format!(r#"{{"after":"{B}","board":"{A}""#), "not valid JSON");
}

#[test]
fn several_boards_on_one_line_are_an_error() {
    for input in [
        format!(r#"["{A}", "{B}"]"#),
        format!(r#"["{A}", ".***/#*.x/###./x.."]"#),
        format!(r#"[{{"board":"{A}"}},{{"board":"{B}"}}]"#),
        format!(r#"{{"board":["{A}","{B}"]}}"#),
        format!(r#"{{"board":{{"0":"{A}","1":"{B}"}}}}"#),
    ] {
        assert_refuses(&input, "one line holds several boards");
    }
}

#[test]
fn other_symbols_are_read_in_fields_too() {
    let list = "[[0,2,2,2],[1,2,0,3],[1,1,1,0],[3,0,0,0]]";
    for input in [
        format!("id,board\n1,0222120311103000\n2,\"{list}\"\n"),
        format!("1,0222120311103000\n{list}\n"),
        format!("{{\"board\":{list}}}\n{{\"board\":\"0222120311103000\"}}"),
    ] {
        assert_answers(&["--mover", "1"], &input, &[A, A]);
        let refused = lgame(&["batch"], &input).out;
        assert_eq!(refused.matches("the Ls are '2' and '1'").count(), 2, "{refused}");
        assert_eq!(refused.matches("--mover").count(), 2, "{refused}");
    }
    assert_answers(&["--mover", "1"], "before,board\n1112122233000000,0222120311103000", &[A]);
    for input in
        ["n00  10  10  11n\n 11101 n000 n   ", "id,board\n1,n00  10  10  11n\n2, 11101 n000 n   "]
    {
        assert_answers(&["--mover", "0"], input, &[B, A]);
    }
}
