//! Solves the L Game and writes the table that the library compiles in.

// These modules are the library's own, which uses the parts that a build does not.
#[allow(dead_code)]
#[path = "src/game/mod.rs"]
mod game;
#[allow(dead_code)]
#[path = "src/solver/mod.rs"]
mod solver;
#[allow(dead_code)]
#[path = "src/store/mod.rs"]
mod store;

#[path = "src/emit/mod.rs"]
mod emit;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo knows the sources of this script. Without a line like this it watches every file.
    println!("cargo::rerun-if-changed=build.rs");
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);

    let records = solver::solve(game::rules::Rules::CLASSIC, &solver::OneThread, &mut |_, _| {})?;
    fs::write(out_dir.join("embedded.rs"), emit::rust::render(&records))?;
    #[cfg(feature = "export")]
    emit::write_exports(&records, &out_dir)?;
    Ok(())
}
