//! The build script, as a program that depends on lgame runs it.

use std::fs;

use crate::measure::{Bench, Target, command, compare, output, text, time};

pub fn run(bench: &Bench) {
    let root = env!("CARGO_MANIFEST_DIR");
    let [user, clean, out_dir] = ["user", "clean", "out"].map(|name| bench.on_disk(name));
    // With `export`, the script does all the work that it can do.
    let manifest = format!(
        "[package]\nname = 'user'\nedition = '2024'\n[workspace]\n[dependencies]\n\
         lgame = {{ path = '{root}', default-features = false, features = ['export'] }}\n\
         [build-dependencies]\nphf_codegen = '*'\n"
    );
    fs::create_dir_all(user.join("src")).and(fs::create_dir(&out_dir)).unwrap();
    fs::write(user.join("Cargo.toml"), manifest)
        .and(fs::write(user.join("src/lib.rs"), ""))
        .unwrap();
    fs::copy(format!("{root}/Cargo.lock"), user.join("Cargo.lock")).unwrap();
    let cargo = |arguments: &[&str]| {
        let mut cargo = command(env!("CARGO"), arguments);
        cargo.current_dir(&user).env("LGAME_TABLES_DIR", "");
        cargo
    };
    output(&mut cargo(&["check", "--offline", "--target-dir", "target"]));

    let builds = fs::read_dir(user.join("target/debug/build")).unwrap().map(Result::unwrap);
    let builds = builds.filter(|build| build.file_name().to_string_lossy().starts_with("lgame-"));
    let script =
        builds.map(|build| build.path().join("build-script-build")).find(|path| path.exists());
    let mut script = command(script.unwrap(), &[]);
    script.current_dir(root).env("OUT_DIR", &out_dir).env_remove("LGAME_TABLES_DIR");

    let mut compile =
        cargo(&["build", "--offline", "-p", "phf_codegen", "--target-dir", text(&clean)]);
    let names = ["the build script, unoptimised", "compiling `phf_codegen` and its dependencies"];
    let from_scratch = || {
        let elapsed = time(&mut compile);
        fs::remove_dir_all(&clean).unwrap();
        elapsed
    };
    compare(names, Target::AtMost(0.25), 7, || time(&mut script), from_scratch);
}
