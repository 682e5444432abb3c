//! Solving and using the tables of other rule sets.

use std::fs;
use std::process::Command;

use crate::measure::{
    Bench, LGAME, LGAME_GEN, Target, command, compare, compare_processes, output, peak_memory,
    text, time,
};

fn solve(bench: &Bench, rules: &str) -> Command {
    command(LGAME_GEN, &["--rules", rules, "-o", text(&bench.in_memory(rules))])
}

/// No plain solver can do these, so the baseline is lgame's own time on a middling game.
pub fn solving(bench: &Bench) {
    for rules in ["5x5n8", "6x6n9", "7x7n13", "8x6n13", "8x7n15"] {
        let work = format!("`lgame-gen --rules {rules}`");
        let pair = [solve(bench, rules), solve(bench, "5x5n6")];
        compare_processes([&work, "solving `5x5n6`"], Target::None, 3, pair);
        peak_memory(&work, 1024.0, &solve(bench, rules));
    }
}

pub fn using(bench: &Bench) {
    let on_table = |rules: &str, words: &[&str]| {
        command(LGAME, &[words, &["--table", text(&bench.in_memory(rules))]].concat())
    };
    for rules in ["5x5n6", "8x7n15"] {
        output(&mut solve(bench, rules));
        let work = format!("`lgame verify` on `{rules}`");
        let pair = [on_table(rules, &["verify"]), solve(bench, rules)];
        compare_processes([&work, "solving it"], Target::None, 3, pair);
    }

    let cases = bench.in_memory("cases");
    for (rules, words) in [
        ("5x5n8", "list --only-move --outcome win --sample 5"),
        ("5x5n8", "match easy hard --games 2"),
        ("8x8n8-sudden", "tests cases"),
    ] {
        output(&mut solve(bench, rules));
        let mut waiting = on_table(rules, &words.split(' ').collect::<Vec<_>>());
        let wait = || {
            let _ = fs::remove_dir_all(&cases);
            time(waiting.current_dir(bench.in_memory("")))
        };
        let names = [&format!("`lgame {words}` on `{rules}`"), "solving `5x5n8`"];
        compare(names, Target::AtMost(1.0), 3, wait, || time(&mut solve(bench, "5x5n8")));
    }

    output(&mut solve(bench, "6x5n7"));
    let boards = bench.on_disk("boards");
    let sample = ["list", "--outcome", "win", "--sample", "100000", "--seed", "1"];
    fs::write(&boards, output(&mut on_table("6x5n7", &sample))).unwrap();
    let pair = [on_table("6x5n7", &["batch", text(&boards)]), solve(bench, "6x5n7")];
    compare_processes(
        ["`lgame batch`, 100,000 wins of `6x5n7`", "solving it"],
        Target::None,
        5,
        pair,
    );
}
