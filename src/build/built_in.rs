//! Solves the other rule sets that the library compiles in.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use super::File;
use crate::format::v2;
use crate::game::rules::Rules;
use crate::solver;
use crate::store::ells;

const ALWAYS: [&str; 5] = ["misere", "forced", "sudden", "4x4n3", "5x4n4"];
const VARIABLE: &str = "LGAME_RULES";
/// A build has one thread and shows no progress. This lets in 6×5 with 7 neutral pieces.
const MAX_ROWS: u64 = 25_000_000;

/// Writes each table, and the list that `src/table/built_in.rs` includes.
pub(crate) fn write(out_dir: &Path) -> Result<Vec<File>, Box<dyn Error>> {
    let (mut list, mut files) = (String::new(), Vec::new());
    for rules in chosen()? {
        let (name, mut bytes) = (rules.name().to_string(), Vec::new());
        v2::write(&super::solve(rules).map_err(|error| format!("{name}: {error}"))?, &mut bytes)?;
        fs::write(out_dir.join(format!("{name}.lgt")), &bytes)?;
        list +=
            &format!("({name:?}, include_bytes!(concat!(env!(\"OUT_DIR\"), \"/{name}.lgt\"))),\n");
        files.push((format!("{name}.lgt"), bytes));
    }
    fs::write(out_dir.join("built_in.rs"), format!("[\n{list}]"))?;
    Ok(files)
}

/// Every name is checked before any is solved.
fn chosen() -> Result<Vec<Rules>, String> {
    println!("cargo::rerun-if-env-changed={VARIABLE}");
    let more = env::var_os(VARIABLE).unwrap_or_default().to_string_lossy().into_owned();
    let more = more.split([',', ';', ' ', '\t', '\r', '\n']).filter(|name| !name.is_empty());
    let mut chosen = Vec::new();
    for name in ALWAYS.into_iter().chain(more) {
        let rules: Rules = name.parse().map_err(|error| {
            format!("{VARIABLE} has {name:?}: {error}. Mend it; commas part the names")
        })?;
        let (name, rows) = (rules.name(), ells::row_count(rules));
        if rows > MAX_ROWS && !solver::is_all_drawn(rules) {
            return Err(format!(
                "{VARIABLE} has {name}, which is too large for a build: it has {rows} rows, and \
                 the limit is {MAX_ROWS}. Take it out, run `lgame-gen --rules {name} -o {name}.lgt`, \
                 and use `--table {name}.lgt`"
            ));
        }
        if rules != Rules::CLASSIC && !chosen.contains(&rules) {
            chosen.push(rules);
        }
    }
    Ok(chosen)
}
