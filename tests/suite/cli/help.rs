//! `lgame --help`

use std::collections::BTreeSet;

use crate::support::*;

#[test]
fn help_leads_with_analyze_and_play_and_groups_every_command() {
    let help = lgame(&["--help"], "").ok();
    let groups = help.split_once("Start here:").unwrap().1.split_once("Options:").unwrap().0;
    let lines = groups.lines().filter(|line| line.starts_with("  "));
    let listed: Vec<&str> = lines.flat_map(|line| line.split_whitespace().next()).collect();
    assert_eq!(listed[..2], ["analyze", "play"]);

    // The completions come from the parser itself, so they know every command.
    let script = lgame(&["completions", "fish"], "").ok();
    let lines = script.lines().filter(|line| line.contains("needs_command\" -f -a"));
    let known = lines.flat_map(|line| line.split('"').nth(3)).filter(|&name| name != "help");
    assert_eq!(BTreeSet::from_iter(listed), known.collect());
}
