//! Building lgame: from a fresh clone, with `LGAME_RULES`, and as a dependency.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::measure::{
    Bench, LGAME_GEN, ROOT, Target, command, compare, compare_processes, output, text, time,
};
use crate::release;

/// The README's first command, with the dependencies already downloaded.
pub fn clean(bench: &Bench) {
    let build = |source: &Path, target: &Path| {
        let _ = fs::remove_dir_all(target);
        output(command(env!("CARGO"), &["fetch", "--locked"]).current_dir(source));
        let options = ["build", "--release", "--locked", "--target-dir", text(target)];
        time(command(env!("CARGO"), &options).current_dir(source))
    };
    let [ours, theirs] = ["ours", "theirs"].map(|name| bench.on_disk(name));
    compare(
        ["a clean `cargo build --release`", release::NAME],
        Target::AtMost(0.5),
        1,
        || build(Path::new(ROOT), &ours),
        || build(&release::source(), &theirs),
    );

    for rules in ["5x5n6", "6x6n9"] {
        let mut script = build_script(&ours.join("release"), bench);
        script.env("LGAME_RULES", rules);
        let table = bench.in_memory("table");
        let generator = command(LGAME_GEN, &["--rules", rules, "-o", text(&table)]);
        let names = [&format!("the build script with `LGAME_RULES={rules}`"), "`lgame-gen`"];
        compare_processes(names, Target::None, 1, [script, generator]);
    }
}

/// The command that runs the build script which Cargo has compiled into `profile_folder`.
fn build_script(profile_folder: &Path, bench: &Bench) -> Command {
    let builds = fs::read_dir(profile_folder.join("build")).unwrap().map(Result::unwrap);
    let builds = builds.filter(|build| build.file_name().to_string_lossy().starts_with("lgame-"));
    let script =
        builds.map(|build| build.path().join("build-script-build")).find(|path| path.exists());
    let (mut script, out_dir) = (command(script.unwrap(), &[]), bench.on_disk("out"));
    script.current_dir(ROOT).env("OUT_DIR", &out_dir).env_remove("LGAME_TABLES_DIR");
    fs::create_dir_all(out_dir).unwrap();
    script
}

/// Makes a package with this one dependency, and gives the command that builds it.
fn package(folder: &Path, name: &str, dependency: &str) -> Command {
    // Cargo compiles build dependencies without debug information.
    let manifest = format!(
        "[package]\nname = 'user'\nedition = '2024'\n[workspace]\n[profile.dev]\ndebug = 0\n\
         [dependencies]\n{name} = {dependency}\n"
    );
    fs::create_dir_all(folder.join("src")).unwrap();
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::write(folder.join("src/lib.rs"), "").unwrap();
    fs::copy(format!("{ROOT}/Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    let mut cargo =
        command(env!("CARGO"), &["build", "--offline", "--target-dir", "target", "-p", name]);
    cargo.current_dir(folder).env("LGAME_TABLES_DIR", "");
    cargo
}

/// The build script, as a program that depends on lgame runs it.
pub fn script(bench: &Bench) {
    let [user, clean] = ["user", "clean"].map(|name| bench.on_disk(name));
    // `built-in` solves more rule sets. Short of that, `export` is the script's most work.
    let lgame = format!("{{ path = '{ROOT}', default-features = false, features = ['export'] }}");
    output(&mut package(&user, "lgame", &lgame));
    let mut script = build_script(&user.join("target/debug"), bench);

    let mut compile = package(&clean, "phf_codegen", "'*'");
    let from_scratch = || {
        let elapsed = time(&mut compile);
        fs::remove_dir_all(clean.join("target")).unwrap();
        elapsed
    };
    let names = ["the build script, unoptimised", "compiling `phf_codegen` and its dependencies"];
    compare(names, Target::AtMost(0.25), 7, || time(&mut script), from_scratch);
}
