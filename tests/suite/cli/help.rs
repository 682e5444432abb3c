//! `lgame --help`

use std::collections::BTreeSet;

use crate::support::*;

fn commands(help: &str) -> Vec<&str> {
    let groups = help.split_once("Start here:").unwrap().1.split_once("Options:").unwrap().0;
    let lines = groups.lines().filter(|line| line.starts_with("  "));
    lines.flat_map(|line| line.split_whitespace().next()).collect()
}

#[test]
fn help_leads_with_analyze_and_play_and_groups_every_command() {
    let help = lgame(&["--help"], "").ok();
    let listed = commands(&help);
    assert_eq!(listed[..2], ["analyze", "play"]);

    // The completions come from the parser itself, so they know every command.
    let script = lgame(&["completions", "fish"], "").ok();
    let lines = script.lines().filter(|line| line.contains("needs_command\" -f -a"));
    let known = lines.flat_map(|line| line.split('"').nth(3)).filter(|&name| name != "help");
    assert_eq!(BTreeSet::from_iter(listed), known.collect());
}

#[test]
fn every_help_has_an_example_and_every_command_completes() {
    let help = lgame(&["--help"], "").ok();
    assert!(help.contains("Examples:"), "{help}");
    let scripts =
        ["bash", "zsh", "fish", "powershell"].map(|shell| lgame(&["completions", shell], "").ok());
    for command in commands(&help) {
        let help = lgame(&[command, "--help"], "").ok();
        let examples = help.split("Example").nth(1).unwrap();
        assert!(examples.contains(&format!("lgame {command}")), "{help}");
        assert!(scripts.iter().all(|script| script.contains(command)));
    }
    assert!(run(std::process::Command::new(LGAME_GEN).arg("--help"), "").ok().contains("Example"));
}
