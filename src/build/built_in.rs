//! Solves the other rule sets that the library compiles in.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use super::MEMORY_LIMIT;
use super::exports::File;
use crate::game::rules::Rules;
use crate::solver;
use crate::store::file::v2;

const ALWAYS: [&str; 5] = ["misere", "forced", "sudden", "4x4n3", "5x4n4"];
const VARIABLE: &str = "LGAME_RULES";

/// Writes each table, and the list that `src/bin/lgame/table_choice.rs` includes.
pub(crate) fn write(out_dir: &Path) -> Result<Vec<File>, Box<dyn Error>> {
    let (mut list, mut files) = (String::new(), Vec::new());
    for rules in chosen()? {
        let (name, mut bytes) = (rules.name().to_string(), Vec::new());
        let table = solver::solve(rules, MEMORY_LIMIT, &mut |_, _| {}).map_err(|error| {
            format!(
                "cannot build {name} in: {error}. Take it out of {VARIABLE}, run \
                 `lgame-gen --rules {name}`, and use `--table {name}.lgt`"
            )
        })?;
        v2::write(&table, &mut bytes)?;
        fs::write(out_dir.join(format!("{name}.lgt")), &bytes)?;
        list +=
            &format!("({name:?}, include_bytes!(concat!(env!(\"OUT_DIR\"), \"/{name}.lgt\"))),\n");
        files.push((format!("{name}.lgt"), bytes));
    }
    fs::write(out_dir.join("built_in.rs"), format!("[\n{list}]"))?;
    Ok(files)
}

/// Warns of each table in `folder` that is not among those written, since it may be out of date.
pub(super) fn warn_of_strays(folder: &Path, written: &[File]) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.ends_with(".lgt") && written.iter().all(|(known, _)| *known != name) {
            println!(
                "cargo::warning=the build does not write or check {name:?} in tables/. \
                 Move it away, or add its rules to {VARIABLE} in .cargo/config.toml"
            );
        }
    }
}

/// Every name is checked before any is solved.
fn chosen() -> Result<Vec<Rules>, String> {
    println!("cargo::rerun-if-env-changed={VARIABLE}");
    let more = env::var_os(VARIABLE).unwrap_or_default().to_string_lossy().into_owned();
    let more = more.split([',', ';', ' ', '\t', '\r', '\n']).filter(|name| !name.is_empty());
    let mut chosen = Vec::new();
    for name in ALWAYS.into_iter().chain(more) {
        let rules: Rules = name.parse().map_err(|error| {
            format!("{VARIABLE} has {name:?}: {error}. Separate several names with commas")
        })?;
        if rules != Rules::CLASSIC && !chosen.contains(&rules) {
            chosen.push(rules);
        }
    }
    Ok(chosen)
}
