//! `export`

use std::fs;

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn csv_and_json_hold_what_batch_says() {
    let batch = lgame(&["batch"], lgame(&["list"], "").ok()).ok();
    let csv = lgame(&["export", "--format", "csv"], "").ok();
    let json: Vec<Value> =
        serde_json::from_str(&lgame(&["export", "--format", "json"], "").ok()).unwrap();
    assert_eq!(csv.lines().next(), Some("index,board,outcome,plies,move,after"));
    assert_eq!((csv.lines().count(), json.len()), (18_369, 18_368));
    for (index, (line, row)) in batch.lines().zip(csv.lines().skip(1)).enumerate() {
        let fields: Vec<Option<&str>> = line.split('\t').map(|f| (f != "-").then_some(f)).collect();
        let cells: Vec<&str> = fields.iter().map(|field| field.unwrap_or("")).collect();
        assert_eq!(row, format!("{index},{}", cells.join(",")));
        assert_eq!(position(cells[0]).index(), index);
        let expected = json!({"index": index, "board": fields[0], "outcome": fields[1],
            "plies": cells[2].parse::<u16>().ok(), "move": fields[3], "after": fields[4]});
        assert_eq!(json[index], expected);
    }
}

#[test]
fn moves_can_be_in_course_notation() {
    let csv = lgame(&["export", "--format", "csv", "--notation", "course"], "").ok();
    assert!(csv.contains(&format!(",{WIN},win,5,3 3 N 1 4 1 2,")) && !csv.contains('\r'));
    lgame(&["export", "--format", "c", "--notation", "course"], "").says(2, &["csv and json"]);
}

#[test]
fn both_versions_of_a_table_give_the_same_sources() {
    let scratch = Scratch::new();
    for fixture in ["v1-classic.bin", "v1-5x3-wide.bin"] {
        let (old, new) = (in_repository(&format!("tests/fixtures/{fixture}")), scratch.path("new"));
        lgame(&["export", "--format", "lgt", "--table", &old, "-o", &new], "").ok();
        for format in ["c", "python", "js", "html"] {
            let export = |table| lgame(&["export", "--format", format, "--table", table], "").ok();
            assert!(export(&old) == export(&new), "{fixture} as {format}");
        }
    }
}

#[test]
fn the_format_follows_the_name() {
    let scratch = Scratch::new();
    for (name, format) in [("t.CSV", "csv"), ("t.h", "c"), ("t.py", "python"), ("t.mjs", "js")] {
        lgame(&["export", "-o", &scratch.path(name)], "").ok();
        let expected = lgame(&["export", "--format", format], "").ok();
        assert!(fs::read_to_string(scratch.path(name)).unwrap() == expected, "{name}");
    }
    lgame(&["export", "-o", &scratch.path("t.txt")], "").says(2, &["--format", ".csv"]);
    lgame(&["export"], "").says(2, &["--format"]);
}

#[test]
fn a_table_is_not_replaced_by_its_own_export() {
    let (scratch, bytes) = (Scratch::new(), lgt(&solve("4x3n1")));
    let table = scratch.file("k.lgt", &bytes);
    for output in [&table, &scratch.path("./k.lgt")] {
        lgame(&["export", "--format", "csv", "--table", &table, "-o", output], "")
            .says(1, &["the table that is being read"]);
    }
    assert_eq!(fs::read(&table).unwrap(), bytes);
}

#[test]
fn a_file_is_replaced_whole_or_kept() {
    let scratch = Scratch::new();
    let path = scratch.file("out", "old");
    let tables = Scratch::new();
    let export = |format, rules: &str| {
        let table = tables.path(rules);
        lgame::Table::solve(rules.parse().unwrap()).unwrap().save_lgt(&table).unwrap();
        lgame(&["export", "--format", format, "--table", &table, "-o", &path], "")
    };
    for format in ["csv", "json"] {
        export(format, "8x8n8").says(1, &["8x8n8", "two billion", "--format lgt"]);
    }
    export("bin", "sudden").says(1, &["classic game only", "--format lgt"]);
    assert_eq!((fs::read(&path).unwrap(), scratch.file_count()), (b"old".to_vec(), 1));
    lgame(&["export", "--format", "bin", "-o", &path], "").ok();
    assert_eq!(fs::read(&path).unwrap(), fs::read(in_repository("tables/lgame.bin")).unwrap());
    for unwritable in ["no/folder", "", "new/"] {
        lgame(&["export", "--format", "c", "-o", &scratch.path(unwritable)], "")
            .says(1, &["cannot write"]);
    }
    assert_eq!(scratch.file_count(), 1);
}

#[test]
#[cfg(unix)]
fn links_and_devices_are_written_through() {
    let (scratch, header) = (Scratch::new(), lgame(&["export", "--format", "c"], "").ok());
    std::os::unix::fs::symlink("target", scratch.path("link")).unwrap();
    // The link dangles the first time.
    for _ in 0..2 {
        lgame(&["export", "--format", "c", "-o", &scratch.path("link")], "").ok();
        assert_eq!(fs::read_to_string(scratch.path("target")).unwrap(), header);
        assert!(fs::symlink_metadata(scratch.path("link")).unwrap().is_symlink());
    }
    assert_eq!(lgame(&["export", "--format", "c", "-o", "/dev/stdout"], "").ok(), header);
    for stream in ["/dev/stdout", "/dev/fd/1", "-"] {
        let log = scratch.file("log", "kept\n");
        shell(&format!("\"$LGAME\" export --format c -o {stream} >> {log}")).ok();
        assert_eq!(fs::read_to_string(log).unwrap(), format!("kept\n{header}"));
        let table = in_repository("tests/fixtures/v2-4x4n2.lgt");
        shell(&format!("\"$GEN\" -o {stream} 2> /dev/null | cmp - {table}")).ok();
    }
}

#[test]
fn the_page_is_one_file() {
    let page = lgame(&["export", "--format", "html"], "").ok();
    assert!(page.contains("function probe(") && page.contains("<style>"));
    assert!(![" src=", "rel=\"stylesheet\"", "\nimport "].iter().any(|part| page.contains(part)));
}
