//! Solving and using the tables of other rule sets, beside the last release.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use lgame::analysis::Filter;
use lgame::{Outcome, Table};

use crate::measure::Target::{self, AtMost, Faster};
use crate::measure::{
    Bench, LGAME, LGAME_GEN, command, compare_memory, compare_processes, output, peak_memory, text,
};
use crate::release;

/// Each board's first rule set with a lost position. The last release refuses them.
const LARGE: [&str; 5] = ["7x7n13", "8x5n10", "7x6n11", "8x6n13", "8x7n15"];

fn file(bench: &Bench, rules: &str) -> PathBuf {
    bench.in_memory(&format!("{rules}.lgt"))
}

pub fn solving(bench: &Bench) {
    let [_, released] = release::binaries();
    let solve = |generator: &str, rules: &str| -> Command {
        command(generator, &["--rules", rules, "-o", text(&file(bench, rules))])
    };
    let both = |rules| [LGAME_GEN, text(&released)].map(|generator| solve(generator, rules));
    for (rules, runs, most_time, most_memory) in [
        ("5x4n4", 41, 1.25, None),
        ("6x5n7", 21, 1.25, None),
        ("5x5n8", 7, 1.4, Some(1.25)),
        ("6x6n9", 11, 1.0, Some(0.2)),
    ] {
        let [ours, theirs] = both(rules).map(|mut generator| {
            output(&mut generator);
            fs::read(file(bench, rules)).unwrap()
        });
        assert!(ours == theirs, "{rules}: the tables differ");
        let names = [&format!("`lgame-gen --rules {rules}`"), release::NAME];
        compare_processes(names, AtMost(most_time), runs, both(rules));
        if let Some(most) = most_memory {
            compare_memory(names, most, both(rules));
        }
    }
    let baseline = format!("{} on `6x6n9`", release::NAME);
    for rules in LARGE {
        let work = format!("`lgame-gen --rules {rules}`");
        let pair = [solve(LGAME_GEN, rules), solve(text(&released), "6x6n9")];
        compare_processes([&work, &baseline], AtMost(10.0), 5, pair);
        peak_memory(&work, 1024.0, &solve(LGAME_GEN, rules));
    }
}

pub fn using(bench: &Bench) {
    let [released, _] = release::binaries();
    let table = |rules: &str| {
        let table = Table::solve(rules.parse().unwrap()).unwrap();
        table.save_lgt(file(bench, rules)).map(|()| table).unwrap()
    };
    let compare = |work: &str, target, runs, rules, words: &[&str]| {
        let path = file(bench, rules);
        let words = [words, &["--table", text(&path)]].concat();
        let mut pair = [LGAME, text(&released)].map(|lgame| command(lgame, &words));
        // `verify` answers by its exit code, which every run checks.
        if words[0] != "verify" {
            assert!(output(&mut pair[0]) == output(&mut pair[1]), "{work}: the answers differ");
        }
        compare_processes([work, release::NAME], target, runs, pair);
    };

    let mut wins = Filter::default();
    wins.outcome = Some(Outcome::Win);
    for (rules, count, noun, filter, target) in [
        ("6x5n7-sudden", 5_000, "wins", wins, Faster(20.0)),
        ("6x5n7", 100_000, "wins", wins, Faster(3.0)),
        ("5x5n6", 200_000, "random boards", Filter::default(), Target::None),
    ] {
        let (sample, boards) = (table(rules).sample(filter, count, 1), bench.on_disk("boards"));
        let lines: String = sample.unwrap().iter().map(|board| format!("{board}\n")).collect();
        fs::write(&boards, lines).unwrap();
        let work = format!("`lgame batch`, {count} {noun} of `{rules}`");
        compare(&work, target, 5, rules, &["batch", text(&boards)]);
    }
    compare("`lgame stats` on `5x5n6`", Target::None, 9, "5x5n6", &["stats", "--json"]);
    compare("`lgame verify` on `5x5n6`", Target::None, 5, "5x5n6", &["verify"]);

    let start = lgame::Tablebase::start(&table("8x8n16-sudden")).to_string();
    let path = file(bench, "8x8n16-sudden");
    let analyze = |lgame| command(lgame, &["analyze", "--table", text(&path), &start]);
    let names = ["`lgame analyze`, the start of `8x8n16-sudden`", release::NAME];
    compare_processes(names, Target::None, 1, [LGAME, text(&released)].map(analyze));
    compare_memory(names, 0.02, [LGAME, text(&released)].map(analyze));
}
