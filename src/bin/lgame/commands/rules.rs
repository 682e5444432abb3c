//! `lgame rules`

use std::io::Write;

use lgame::Table;

use crate::failure::Failure;
use crate::output::Output;

/// List the compiled-in rule sets, for --rules NAME
///
/// WxHnK is W columns, H rows and K neutral pieces. Under misere, who cannot move wins; under
/// forced, a neutral piece must move; under sudden, two may. Build with LGAME_RULES=NAME,NAME to
/// compile more in, or make a table file with lgame-gen.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame rules
  lgame play --rules sudden")]
pub struct Rules {}

impl Rules {
    pub fn run(self) -> Result<(), Failure> {
        let named: Vec<_> =
            Table::built_in_rules().map(|rules| (rules.name().to_string(), rules)).collect();
        let width = named.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
        Output::plain(|mut out| {
            Ok(named
                .iter()
                .try_for_each(|(name, rules)| writeln!(out, "{name:width$}  {rules}"))?)
        })
    }
}
