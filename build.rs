//! Solves the L Game and writes the tables that the library compiles in.

#![allow(dead_code, reason = "the library uses the parts of its modules that a build does not")]

#[path = "src"]
mod library {
    pub(crate) mod build;
    #[cfg(feature = "export")]
    pub(crate) mod format;
    pub(crate) mod game;
    pub(crate) mod hash;
    pub(crate) mod pack;
    pub(crate) mod solver;
    #[cfg(feature = "export")]
    #[path = "export/sources/mod.rs"]
    pub(crate) mod sources;
    pub(crate) mod store;
    pub(crate) mod workers;
}

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use library::*;

fn main() {
    // Cargo knows the sources of this script. Without a line like this it watches every file.
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "cli")]
    build::linking::speed_up_start();
    if let Err(error) = run() {
        println!("cargo::error={error}");
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    let classic = build::solve(game::rules::Rules::CLASSIC)?;
    build::rust::write(&classic, fs::File::create(out_dir.join("embedded.rs"))?)?;
    #[cfg(feature = "export")]
    build::exports::write(&classic, &out_dir)?;
    Ok(())
}
