//! Which table a command uses.

use std::ffi::{OsStr, OsString};

use lgame::{Rules, Table};

use crate::failure::Failure;
use crate::progress;
use crate::source::Source;

/// The name and the `.lgt` file of each other rule set that `build.rs` has solved.
static COMPILED_IN: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Choosing the table")]
pub struct TableChoice {
    /// Use this compiled-in rule set; `lgame rules` lists them
    #[arg(long, value_name = "NAME")]
    rules: Option<Rules>,
    /// Use this table file from lgame-gen, and its rules; - is standard input
    #[arg(long, value_name = "FILE")]
    table: Option<OsString>,
}

impl TableChoice {
    /// Joins the options before a command's name with those after it, which count first.
    pub fn or(self, earlier: TableChoice) -> TableChoice {
        TableChoice { rules: self.rules.or(earlier.rules), table: self.table.or(earlier.table) }
    }

    pub fn is_explicit(&self) -> bool {
        self.rules.is_some() || self.table.is_some()
    }

    pub fn file(&self) -> Option<&OsStr> {
        self.table.as_deref()
    }

    pub fn open(&self) -> Result<Table, Failure> {
        self.open_or(Rules::CLASSIC)
    }

    /// The chosen table, or else the compiled-in one for these rules.
    pub fn open_or(&self, default: Rules) -> Result<Table, Failure> {
        match (self.file(), self.rules) {
            (Some(_), Some(_)) => {
                Err(Failure::usage("give --rules NAME or --table FILE, not both"))
            }
            (Some(file), None) => read(file),
            (None, rules) => built_in(rules.unwrap_or(default)),
        }
    }
}

pub fn read(file: &OsStr) -> Result<Table, Failure> {
    let Source { name, reader, is_terminal } = Source::open(Some(file))?;
    if is_terminal {
        return Err(Failure::usage("a table cannot be typed; name its file, or pipe it in"));
    }
    progress::show("Opening the table", |_| Table::read(reader))
        .map_err(|error| Failure::within(name, error))
}

/// The classic rules, five more, and then those that `LGAME_RULES` named for the build.
pub fn built_in_rules() -> impl Iterator<Item = Rules> {
    let others = COMPILED_IN.iter().map(|(name, _)| name.parse().expect("the build wrote it"));
    [Rules::CLASSIC].into_iter().chain(others)
}

pub fn built_in(rules: Rules) -> Result<Table, Failure> {
    if rules == Rules::CLASSIC {
        return Ok(Table::classic());
    }
    match COMPILED_IN.iter().find(|(name, _)| name.parse() == Ok(rules)) {
        Some((name, file)) => Table::from_bytes(file).map_err(|error| Failure::within(name, error)),
        None => Err(Failure::new(format_args!(
            "the rules {} are not compiled in; {}",
            rules.name(),
            how_to_get(rules)
        ))),
    }
}

/// Both ways to a table that is not compiled in.
pub fn how_to_get(rules: Rules) -> String {
    let name = rules.name();
    format!(
        "run `lgame-gen --rules {name}` and use --table {name}.lgt, \
         or build with `LGAME_RULES={name} cargo build --release \
         --config profile.release.package.lgame.opt-level=3` and use --rules {name}"
    )
}
