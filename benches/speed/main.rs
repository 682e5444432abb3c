//! Measures each path beside its baseline, in one run, and prints the ratios.
//!
//! `cargo bench --bench speed` runs all groups; `-- pancake batch` runs only those.
//! docs/performance.md describes the method.

mod baselines;
mod bots;
mod builds;
mod commands;
mod exports;
mod measure;
mod tables;

use std::env;

use measure::Bench;

type Group = (&'static str, fn(&Bench));

const GROUPS: [Group; 13] = [
    ("solve", commands::solve),
    ("rust", exports::rust),
    ("c", exports::c),
    ("python", exports::python),
    ("js", exports::javascript),
    ("batch", commands::batch),
    ("pancake", commands::pancake),
    ("gen", commands::generator),
    ("solving", tables::solving),
    ("tables", tables::using),
    ("match", bots::matches),
    ("arrays", exports::arrays),
    ("script", builds::script),
];

fn main() {
    let arguments: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    // Baselines are whole processes too, so this program runs itself for them.
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--scalar", input] => baselines::pancake::run(input),
        ["--graph", output] => baselines::move_graph::run(output),
        ["--half-move", width, height, neutrals, output] => {
            let [width, height, neutrals] = [width, height, neutrals].map(|n| n.parse().unwrap());
            baselines::half_move::run(width, height, neutrals, output);
        }
        ["--peak", ref command @ ..] => measure::print_peak_memory(command),
        ref chosen => {
            let names = GROUPS.map(|(name, _)| name);
            assert!(chosen.iter().all(|name| names.contains(name)), "the groups are {names:?}");
            let bench = Bench::new();
            let groups =
                GROUPS.iter().filter(|(name, _)| chosen.is_empty() || chosen.contains(name));
            groups.for_each(|(_, run)| run(&bench));
        }
    }
}
