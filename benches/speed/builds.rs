//! The build script, as a program that depends on lgame runs it.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::measure::{Bench, ROOT, Target, command, compare, output, time};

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

pub fn script(bench: &Bench) {
    let [user, clean] = ["user", "clean"].map(|name| bench.on_disk(name));
    let lgame = format!("{{ path = '{ROOT}', default-features = false }}");
    output(&mut package(&user, "lgame", &lgame));
    let mut script = build_script(&user.join("target/debug"), bench);

    let mut compile = package(&clean, "phf_codegen", "'*'");
    let from_scratch = || {
        let elapsed = time(&mut compile);
        fs::remove_dir_all(clean.join("target")).unwrap();
        elapsed
    };
    let names = ["the build script, unoptimised", "compiling `phf_codegen` and its dependencies"];
    compare(names, Target::AtMost(1.25), 7, || time(&mut script), from_scratch);
}
