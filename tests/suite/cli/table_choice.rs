//! `--table`, `--rules`, `rules` and `verify`.

use crate::support::*;

const TABLE: &[u8] = include_bytes!("../../fixtures/v1-4x3-misere-forced.bin");

#[test]
fn verify_says_which_table_it_proved() {
    let damaged = &TABLE[..100];
    let embedded = lgame(&["verify"], damaged).ok();
    assert!(
        embedded.contains("compiled-in table 'classic'") && embedded.contains("no file was read")
    );
    for words in [&["verify", "-"][..], &["verify", "--table", "-"]] {
        assert!(lgame(words, TABLE).ok().starts_with("ok: the table on standard input"));
        lgame(words, damaged).says(1, &["standard input", "cut short"]);
    }
}

#[test]
fn standard_input_serves_one_purpose() {
    let classic = include_bytes!("../../fixtures/v1-classic.bin");
    assert_eq!(lgame(&["solve", WIN, "--table", "-"], classic).ok(), WIN_ANSWER);
    for command in ["solve", "batch", "analyze", "play"] {
        lgame(&[command, "--table", "-"], classic).says(2, &["standard input"]);
    }
    lgame(&["review", "--table", "-"], "c2c3c4d4").says(2, &["standard input"]);
    lgame(&["judge", WIN, "-", "--table", "-"], classic).says(3, &["standard input"]);
}

#[test]
fn each_listed_rule_set_can_be_chosen() {
    let listing = lgame(&["rules"], "").ok();
    let names: Vec<&str> = listing.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(names[..6], ["classic", "misere", "forced", "sudden", "4x4n3", "5x4n4"]);
    for name in &names[..6] {
        assert!(lgame(&["--rules", name, "verify"], "").ok().contains(&format!("'{name}'")));
    }
    assert_eq!(lgame(&["--rules", "4x4n2-SUDDEN"], DRAW).ok(), ".#..\n.###\nx***\n.x.*\n");
}

#[test]
fn a_bad_choice_says_what_to_do() {
    lgame(&["stats", "--rules", "7x7n7"], "")
        .says(1, &["lgame-gen --rules 7x7n7", "LGAME_RULES=7x7n7"]);
    lgame(&["--rules", "misere", "stats", "--table", "any"], "").says(2, &["not both"]);
    lgame(&["--rules", "misere", "pancake"], "").says(2, &["uses none"]);
    let unknown = run(
        std::process::Command::new(LGAME)
            .args(["stats", "--rules", "\x1b[5m"])
            .env("CLICOLOR_FORCE", "1"),
        "",
    );
    assert!(unknown.code == 2 && unknown.err.contains("\\u{1b}[5m"), "{unknown:?}");
}

#[test]
fn only_commands_with_a_table_offer_to_choose_one() {
    for (command, has_table) in [
        ("solve", true),
        ("grade", true),
        ("pancake", false),
        ("rules", false),
        ("completions", false),
    ] {
        assert_eq!(lgame(&[command, "--help"], "").ok().contains("--table"), has_table);
    }
}
