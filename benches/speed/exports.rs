//! The crate and the files in `tables/`, each beside what a user of its language would write.
//!
//! A script in `exports/` checks that both sides agree. Then it reads names of loops, one on a
//! line, and prints the seconds that each takes.

use std::cell::RefCell;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::measure::Target::{self, AtMost};
use crate::measure::{Bench, ROOT, command, compare, compare_processes, output, text};

/// The names of the work and of its baseline: for the reader, and then in the script.
type Row = ([&'static str; 2], [&'static str; 2], Target);

fn script(name: &str) -> String {
    format!("{ROOT}/benches/speed/exports/{name}")
}

fn seconds(text: &str) -> Duration {
    Duration::from_secs_f64(text.parse().unwrap())
}

fn compare_loops(mut script: Command, rows: &[Row]) {
    let mut process = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let times = RefCell::new(BufReader::new(process.stdout.take().unwrap()).lines());
    let time = |name| {
        writeln!(process.stdin.as_ref().unwrap(), "{name}").unwrap();
        seconds(&times.borrow_mut().next().expect("the script has failed").unwrap())
    };
    for &(names, [ours, theirs], target) in rows {
        compare(names, target, 21, || time(ours), || time(theirs));
    }
    assert!(process.wait().unwrap().success());
}

pub fn rust(bench: &Bench) {
    let (folder, source) = (bench.on_disk("rust"), script("loops.rs"));
    let manifest = format!(
        "[package]\nname = 'loops'\nedition = '2024'\n[workspace]\n[[bin]]\nname = 'loops'\n\
         path = '{source}'\n[dependencies]\nfastrand = '2'\n\
         lgame = {{ path = '{ROOT}', default-features = false }}\n"
    );
    fs::create_dir(&folder).and_then(|()| fs::write(folder.join("Cargo.toml"), manifest)).unwrap();
    let build = ["build", "--release", "--offline", "--target-dir", "target"];
    output(command(env!("CARGO"), &build).current_dir(&folder));
    let (walk, masks) = ("Rust: every position 3 plies on, by `Position`", "a loop over masks");
    let rate = ["Rust: `rate_moves`, 18,368 positions", "that loop, with `probe_value`"];
    let probe = ["Rust: `probe`, a million positions", "a `HashMap` of every position"];
    let rows = [
        ([walk, masks], ["position", "plain_walk"], AtMost(3.0)),
        (["Rust: the same by `Board`", masks], ["board", "plain_walk"], AtMost(3.5)),
        (rate, ["rate_moves", "plain_rate"], AtMost(1.25)),
        (["Rust: parse 18,368 boards", "a loop over bytes"], ["parse", "plain_parse"], AtMost(1.0)),
        (probe, ["probe", "hashed"], AtMost(3.0)),
        (
            ["Rust: `probe_value`, the same", "`probe`"],
            ["probe_value", "probe"],
            Target::Faster(3.0),
        ),
    ];
    compare_loops(command(folder.join("target/release/loops"), &[]), &rows);
}

pub fn c(bench: &Bench) {
    let (tables, program) = (format!("{ROOT}/tables"), bench.on_disk("loops"));
    output(&mut command("cc", &["-O2", "-I", &tables, &script("loops.c"), "-o", text(&program)]));
    let search = "C: `lgame_probe_masks` after each of `lgame_moves`, 18,368 positions";
    let probes = "C: `lgame_probe_masks`, a million positions";
    let rows = [
        ([search, "a loop over masks, and an array"], ["search", "plain_search"], AtMost(3.5)),
        ([probes, "an array, given each position's number"], ["probes", "reads"], Target::None),
    ];
    compare_loops(command(program, &[]), &rows);
}

pub fn python(bench: &Bench) {
    let python = |arguments: &[&str]| {
        let mut python = command("python3", arguments);
        python.env("PYTHONPATH", format!("{ROOT}/tables")).env_remove("PYTHONDONTWRITEBYTECODE");
        python.env("PYTHONPYCACHEPREFIX", bench.on_disk("pycache"));
        python
    };
    let (search, both) = ("Python: `value(swap(after))` for each of `moves`", "slicing and a dict");
    let (first, first_search) = ("Python: `value`, first sight", "Python: that search, new table");
    let rows = [
        ([search, both], ["search", "plain_search"], AtMost(1.5)),
        ([first_search, both], ["first_search", "plain_search"], Target::None),
        (["Python: `rated_moves`", both], ["rated_moves", "plain_search"], AtMost(3.0)),
        (["Python: `moves`", "string slicing"], ["moves", "plain_moves"], AtMost(1.5)),
        (["Python: `value`, seen before", "a dict"], ["value", "plain_value"], AtMost(3.0)),
        (["Python: `probe`, seen before", "a dict"], ["probe", "plain_probe"], AtMost(3.0)),
        (["Python: `swap`, seen before", "a dict"], ["swap", "plain_swap"], AtMost(3.0)),
        ([first, "a dict"], ["first_value", "plain_value"], Target::None),
    ];
    compare_loops(python(&[&script("loops.py")]), &rows);
    let programs = ["import lgame", "pass"].map(|program| python(&["-c", program]));
    compare_processes(["Python: `import lgame`", "an empty program"], Target::None, 21, programs);
}

pub fn javascript(_: &Bench) {
    let search = "JavaScript: `value(swap(after))` for each of `moves`";
    let (first, both) = ("JavaScript: `value`, first sight", "slicing and a `Map`");
    let rows = [
        ([search, both], ["search", "plainSearch"], AtMost(1.5)),
        (["JavaScript: `ratedMoves`", both], ["ratedMoves", "plainSearch"], AtMost(3.0)),
        ([first, "a `Map`"], ["firstValue", "map"], Target::None),
    ];
    compare_loops(command("node", &[&script("loops.mjs")]), &rows);
}

/// Needs a `python3` with numpy.
pub fn arrays(_: &Bench) {
    let printed = output(&mut command("python3", &[&script("arrays.py")]));
    let times: Vec<Duration> = printed.split_whitespace().map(seconds).collect();
    let names = ["Python: `arrays()`", "the same through `moves()`"];
    compare(names, Target::Faster(10.0), 1, || times[0], || times[1]);
}
