//! `play`, `match`, `beat` and `grade` on tables that are far too large to walk through.

use lgame::analysis::Filter;
use lgame::{Outcome, Table};
use serde_json::{Value, json};

use super::bots::*;
use crate::support::*;

fn works_on(table: &Table) {
    let scratch = Scratch::new();
    let file = scratch.file("table", lgt(table));

    let mut wins = Filter::default();
    (wins.outcome, wins.distinct) = (Some(Outcome::Win), true);
    let won = table.select(wins).next().unwrap().to_string();
    for level in ["hard", "perfect"] {
        let words = ["play", "--table", &file, &won, "--side", "second", "--level", level];
        let text = lgame(&words, "").ok();
        assert!(text.contains("lgame plays") && !text.contains("threw away"), "{text}");
    }

    let report = with_bots(&format!("match --json --games 4 --table {file}"), &["perfect"]).ok();
    let report: Value = serde_json::from_str(&report).unwrap();
    let losses: Vec<_> = (0..5).map(|index| &report["matches"][index]["losses"]).collect();
    assert_eq!(losses, [0; 5]);

    with_bots(&format!("beat --table {file}"), &["perfect"]).says(4, &["no verdict", "grade"]);

    let (code, report) = grade(&format!("{MOVES} --sample 9 --table {file}"), &perfect());
    assert_eq!((code, &report["passed"]), (0, &json!(9)));
    assert!(report["choices"]["positions"].as_u64().unwrap() >= 3, "{report}");
    grade_text(&format!("--all --table {file}"), "true").says(2, &["--sample N"]);
}

#[test]
fn a_table_of_751_trillion_positions() {
    works_on(&solve("7x7n13"));
}

#[test]
fn a_large_table_of_sudden_death() {
    works_on(&solve("7x5n8-sudden"));
}
