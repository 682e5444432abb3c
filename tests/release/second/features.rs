//! Builds client.rs against each feature alone, and inference.rs against each that has `std`.

use std::fs;
use std::path::Path;
use std::process::Command;

/// A feature of lgame, and the parts of the client that it must serve.
const FEATURES: [(&str, &str); 13] = [
    ("", ""),
    ("lgame/lgt", "lgt"),
    ("lgame/serde", "serde"),
    ("lgame/std", "std"),
    ("lgame/file", "std lgt file"),
    ("lgame/export", "std lgt serde file export"),
    ("lgame/built-in", "std lgt serde file export built-in"),
    ("lgame/parallel", "std"),
    ("lgame/solver", "std"),
    ("lgame/pancake", "std"),
    ("lgame/cli", "std lgt serde file export built-in"),
    ("lgame/gen", "std lgt file"),
    ("lgame/default", "std lgt serde file export built-in"),
];

const MANIFEST: &str = "
    package = { name = 'second-client', edition = '2024' }
    lib = { path = 'lib.rs' }
    features = { std = [], lgt = [], serde = [], file = [], export = [], built-in = [] }
    dependencies.lgame = { path = 'ROOT', default-features = false }
    dependencies.serde = { version = '1', default-features = false }
    workspace = {}";

const LIBRARY: &str = r#"
    #![cfg_attr(not(feature = "std"), no_std)]
    #[path = r"ROOT/tests/release/second/client.rs"]
    mod client;
    #[cfg(feature = "std")]
    #[path = r"ROOT/tests/release/second/inference.rs"]
    pub mod inference;"#;

#[test]
#[ignore = "needs minutes, to build each feature alone"]
fn each_feature_serves_its_part_and_leaves_inference_alone() {
    let (root, scratch) = (env!("CARGO_MANIFEST_DIR"), Path::new(env!("CARGO_TARGET_TMPDIR")));
    let package = scratch.join("second-client");
    fs::create_dir_all(&package).unwrap();
    for (name, text) in [("Cargo.toml", MANIFEST), ("lib.rs", LIBRARY)] {
        fs::write(package.join(name), text.replace("ROOT", root)).unwrap();
    }
    fs::copy(Path::new(root).join("Cargo.lock"), package.join("Cargo.lock")).unwrap();
    for (feature, parts) in FEATURES {
        let output = Command::new(env!("CARGO"))
            .args(["check", "--features", &format!("{feature} {parts}")])
            // The first release's client builds lgame there with the same features.
            .env("CARGO_TARGET_DIR", scratch.join("release-client/target"))
            .current_dir(&package)
            .output()
            .unwrap();
        assert!(output.status.success(), "{feature}: {}", String::from_utf8_lossy(&output.stderr));
    }
}
