//! `play`, `match`, `beat` and `grade` on tables that are far too large to walk through.

use lgame::analysis::Filter;
use lgame::{Outcome, Table};
use serde_json::json;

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

    let (_, report) = reported(&format!("match --games 4 --table {file}"), &["perfect"]);
    let losses: Vec<_> = (0..5).map(|index| &report["matches"][index]["losses"]).collect();
    assert_eq!(losses, [0; 5]);

    with_bots(&format!("beat --table {file}"), &["perfect"]).says(4, &["no verdict", "grade"]);

    let (code, report) = reported(&format!("grade --sample 9 --table {file}"), &["perfect"]);
    assert_eq!((code, &report["passed"]), (0, &json!(9)));
    assert!(report["choices"]["positions"].as_u64().unwrap() >= 3, "{report}");
    with_bots(&format!("grade --all --table {file}"), &["easy"]).says(2, &["--sample N"]);
}

#[test]
fn a_table_of_751_trillion_positions() {
    works_on(&solve("7x7n13"));
}

#[test]
#[ignore = "takes long"]
fn a_large_table_of_sudden_death() {
    works_on(&solve("7x5n8-sudden"));
}

#[test]
fn a_table_with_millions_of_moves_in_a_position_and_only_draws() {
    let scratch = Scratch::new();
    let file = scratch.file("table", lgt(&solve("8x8n8-sudden")));
    let player = bot(&[&format!("table={file}")]);
    let (_, report) = reported(&format!("match --games 2 --table {file}"), &["hard", "easy"]);
    assert_eq!(report["matches"][0]["draws"], 2);
    let (code, report) = reported(&format!("grade --sample 3 --table {file}"), &[&player]);
    assert_eq!((code, fields(&report, "passed choices/positions")), (0, json!([3, 0])));
    with_bots(&format!("beat --table {file}"), &[&player]).says(4, &["100 positions"]);
}
