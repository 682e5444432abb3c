//! Tables by rows, against the first release, which is built from git.

use std::fs;
use std::path::{Path, PathBuf};

use lgame::Table;
use lgame::analysis::Filter;

use crate::measure::{
    Bench, Target, command, compare_memory, compare_processes, output, peak_memory, text,
};

const RELEASE: &str = "5908959c3a18deb68856fcb5e81cf1b3980f448d";
const BASELINE: &str = "the first release";

/// The two binaries of one version, and the ending of its table files.
struct Version {
    lgame: PathBuf,
    generator: PathBuf,
    ending: &'static str,
}

/// The build is kept, so only the first run waits for it.
fn released() -> Version {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("release");
    if !folder.join("Cargo.toml").exists() {
        let root = env!("CARGO_MANIFEST_DIR");
        output(&mut command("git", &["clone", "--no-checkout", root, text(&folder)]));
        output(command("git", &["checkout", RELEASE]).current_dir(&folder));
    }
    let build = ["build", "--release", "--locked", "--target-dir", "target"];
    output(command(env!("CARGO"), &build).current_dir(&folder));
    let [lgame, generator] =
        ["lgame", "lgame-gen"].map(|name| folder.join("target/release").join(name));
    Version { lgame, generator, ending: "bin" }
}

pub fn run(bench: &Bench) {
    let [lgame, generator] =
        [env!("CARGO_BIN_EXE_lgame"), env!("CARGO_BIN_EXE_lgame-gen")].map(PathBuf::from);
    let versions = [Version { lgame, generator, ending: "lgt" }, released()];
    let file = |version: &Version, size: [&str; 2]| {
        bench.in_memory(&format!("{}n{}.{}", size[0], size[1], version.ending))
    };
    let solving = |version: &Version, size @ [board, neutrals]: [&str; 2]| {
        let options = ["--board", board, "--neutrals", neutrals, "-o"];
        let mut generator = command(&version.generator, &options);
        generator.arg(file(version, size));
        generator
    };
    let using = |version: &Version, size: [&str; 2], words: &[&str]| {
        let mut lgame = command(&version.lgame, words);
        lgame.arg("--table").arg(file(version, size));
        lgame
    };
    let compare_solving = |work: &str, target, size| {
        compare_processes(
            [work, BASELINE],
            target,
            5,
            versions.each_ref().map(|v| solving(v, size)),
        );
    };
    let compare_using = |work: &str, target, runs, size, words: &[&str]| {
        let mut pair = versions.each_ref().map(|version| using(version, size, words));
        // `verify` answers by its exit code, which every run checks.
        if words != ["verify"] {
            assert!(output(&mut pair[0]) == output(&mut pair[1]), "{work}: the answers differ");
        }
        compare_processes([work, BASELINE], target, runs, pair);
    };

    let sparse = ["6x5", "7"];
    compare_solving("`lgame-gen`, 6×5 with 7", Target::Faster(4.0), sparse);
    compare_memory(
        ["`lgame-gen`, 6×5 with 7", BASELINE],
        0.25,
        versions.each_ref().map(|v| solving(v, sparse)),
    );
    let won = Table::load(file(&versions[0], sparse)).unwrap().stats().longest_win.unwrap().0;
    compare_using(
        "`lgame solve --table`, 6×5 with 7",
        Target::Faster(100.0),
        11,
        sparse,
        &["solve", &won.to_string()],
    );
    fs::remove_file(file(&versions[1], sparse)).unwrap();
    compare_solving("`lgame-gen`, 5×5 with 8, which is dense", Target::AtMost(1.25), ["5x5", "8"]);

    let (middle, boards) = (["5x5", "6"], bench.on_disk("5x5-boards"));
    versions.iter().for_each(|version| drop(output(&mut solving(version, middle))));
    let sample = Table::load(file(&versions[0], middle))
        .unwrap()
        .sample(Filter::default(), 200_000, 1)
        .unwrap();
    fs::write(&boards, sample.iter().map(|board| format!("{board}\n")).collect::<String>())
        .unwrap();
    let work = "`lgame batch --table`, 200,000 random boards of 5×5 with 6";
    compare_using(work, Target::AtMost(1.5), 9, middle, &["batch", text(&boards)]);
    compare_using(
        "`lgame stats`, 5×5 with 6",
        Target::Faster(5.0),
        9,
        middle,
        &["stats", "--json"],
    );
    compare_using("`lgame verify`, 5×5 with 6", Target::Faster(10.0), 3, middle, &["verify"]);

    let (ours, largest) = (&versions[0], file(&versions[0], ["6x6", "9"]));
    let solve = [text(&ours.generator), "--rules", "6x6n9", "-o", text(&largest)];
    peak_memory("`lgame-gen`, 6×6 with 9", 4096.0, &solve);
    let names = ["`lgame verify`, 6×6 with 9", "solving it"];
    let pair = [command(&ours.lgame, &["verify", text(&largest)]), command(solve[0], &solve[1..])];
    compare_processes(names, Target::None, 5, pair);
}
