//! Solves 5×4 with four neutral pieces into `OUT_DIR`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let path = format!("{}/table.lgt", std::env::var("OUT_DIR")?);
    Ok(lgame::Table::solve("5x4n4".parse()?)?.save_lgt(path)?)
}
