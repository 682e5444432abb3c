//! Solves the L Game and writes the tables that the library compiles in.

#![allow(dead_code, reason = "the library uses the parts of its modules that a build does not")]

#[path = "src"]
mod library {
    pub(crate) mod build;
    pub(crate) mod game;
    pub(crate) mod proof {
        pub(crate) mod plain;
    }
    pub(crate) mod solver;
    #[cfg(feature = "export")]
    #[path = "export/sources/mod.rs"]
    pub(crate) mod sources;
    pub(crate) mod store;
    pub(crate) mod workers;
}

use std::env;
use std::error::Error;
use std::path::PathBuf;

use library::*;

fn main() {
    // Cargo knows the sources of this script. Without a line like this it watches every file.
    println!("cargo::rerun-if-changed=build.rs");
    // Tells the modules above when the library compiles them, which may be without `std`.
    println!("cargo::rustc-cfg=in_library");
    if let Err(error) = run() {
        println!("cargo::error={error}");
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    let classic = build::classic::solve()?;
    build::classic::write(&classic, &out_dir)?;
    #[cfg(feature = "export")]
    build::exports::write(&classic, &out_dir)?;
    Ok(())
}
