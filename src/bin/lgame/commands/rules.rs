//! `lgame rules`: prints the rule sets that are compiled in.

use std::io::Write;

use crate::failure::Failure;
use crate::output::Output;
use crate::table_choice;

/// List the compiled-in rule sets, for --rules NAME
///
/// A name such as 5x4n3 means 5 columns, 4 rows and 3 neutral pieces. With misere, a player who
/// cannot move wins. With forced, every turn must move a neutral piece. With sudden, a turn may move
/// two.
///
/// For other rules, make a table file with lgame-gen, or build with LGAME_RULES=NAME,NAME.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame rules
  lgame play --rules sudden")]
pub struct Rules {}

impl Rules {
    pub fn run(self) -> Result<(), Failure> {
        let named: Vec<_> =
            table_choice::built_in_rules().map(|rules| (rules.name().to_string(), rules)).collect();
        let width = named.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
        Output::plain(|mut out| {
            for (name, rules) in &named {
                writeln!(out, "{name:width$}  {rules}")?;
            }
            Ok(())
        })
    }
}
