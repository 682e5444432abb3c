//! `lgame list`

use std::io::Write;

use lgame::analysis::Filter;
use lgame::{Outcome, Table};

use crate::failure::{Failure, note};
use crate::output::Output;
use crate::source;

/// List boards, one a line, for test cases and puzzles
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame list --outcome loss --distinct
  lgame list --outcome win --only-move --sample 10 --seed 1 | lgame batch")]
pub struct List {
    /// Only this outcome, for the player to move
    #[arg(long)]
    outcome: Option<OutcomeName>,
    /// Only games that end in exactly N plies
    #[arg(long, value_name = "N")]
    plies: Option<u16>,
    /// Only one board of each symmetry class
    #[arg(long)]
    distinct: bool,
    /// Only boards where exactly one move keeps the outcome, at any distance
    #[arg(long)]
    only_move: bool,
    /// N different boards, at random
    #[arg(long, value_name = "N")]
    sample: Option<usize>,
    /// Make the sample repeatable
    #[arg(long, value_name = "S", requires = "sample")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum OutcomeName {
    Win,
    Draw,
    Loss,
}

impl List {
    pub fn run(self, table: &Table) -> Result<(), Failure> {
        let mut filter = Filter::default();
        filter.outcome = self.outcome.map(|name| match name {
            OutcomeName::Win => Outcome::Win,
            OutcomeName::Draw => Outcome::Draw,
            OutcomeName::Loss => Outcome::Loss,
        });
        filter.plies = self.plies;
        filter.distinct = self.distinct;
        filter.only_move = self.only_move;
        Output::plain(|mut out| {
            let print = |board| writeln!(out, "{board}");
            let Some(count) = self.sample else {
                return Ok(table.select(filter).try_for_each(print)?);
            };
            let seed = self.seed.unwrap_or_else(source::fresh_seed);
            let too_large =
                |_| Failure::new(format_args!("out of memory for a sample of {count} boards"));
            let sample = table.sample(filter, count, seed).map_err(too_large)?;
            if sample.len() < count {
                note(format_args!("lgame: asked for {count} boards; {} match", sample.len()));
            }
            Ok(sample.into_iter().try_for_each(print)?)
        })
    }
}
