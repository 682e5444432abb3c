//! Builds the Rust client against each feature alone.

use std::fs;
use std::path::Path;
use std::process::Command;

/// A feature of lgame, and the parts of the client that it must serve.
const FEATURES: [(&str, &str); 9] = [
    ("", ""),
    ("lgame/std", "std"),
    ("lgame/serde", "serde"),
    ("lgame/file", "std file"),
    ("lgame/export", "std file export"),
    ("lgame/solver", "std solver"),
    ("lgame/pancake", "std pancake"),
    ("lgame/cli", "std serde file export pancake"),
    ("lgame/gen", "std file solver"),
];

#[test]
#[ignore = "needs minutes, to build each feature alone"]
fn each_feature_serves_its_part_of_the_client() {
    let root = env!("CARGO_MANIFEST_DIR");
    let package = Path::new(env!("CARGO_TARGET_TMPDIR")).join("release-client");
    let manifest = format!(
        "package = {{ name = 'client', edition = '2024' }}
        lib = {{ path = 'lib.rs' }}
        features = {{ std = [], serde = [], file = [], export = [], solver = [], pancake = [] }}
        dependencies.lgame = {{ path = '{root}', default-features = false }}
        dependencies.serde_crate = {{ package = 'serde', version = '1', default-features = false }}
        workspace = {{}}"
    );
    let source = format!(
        "#![cfg_attr(not(feature = \"std\"), no_std)]
        extern crate serde_crate as serde;
        #[path = r\"{root}/tests/release/clients/client.rs\"]
        mod client;"
    );
    fs::create_dir_all(&package).unwrap();
    fs::write(package.join("Cargo.toml"), manifest).unwrap();
    fs::write(package.join("lib.rs"), source).unwrap();
    fs::copy(Path::new(root).join("Cargo.lock"), package.join("Cargo.lock")).unwrap();
    for (feature, parts) in FEATURES {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([
            "check",
            "--target-dir",
            "target",
            "--features",
            &format!("{feature} {parts}"),
        ]);
        let output = cargo.current_dir(&package).output().unwrap();
        assert!(output.status.success(), "{feature}: {}", String::from_utf8_lossy(&output.stderr));
    }
}
