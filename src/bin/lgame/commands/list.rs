//! `lgame list`: prints the boards that pass a filter.

use std::io::Write;

use lgame::analysis::Filter;
use lgame::{Outcome, Table};

use crate::failure::{Failure, note};
use crate::output::{Output, progress_unless_printing};
use crate::{progress, source};

/// List boards, one on each line, for test cases and puzzles
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame list --outcome loss --distinct
  lgame list --only-move --plies 3.. --sample 10 --seed 1 | lgame batch")]
pub struct List {
    /// Only boards with this outcome for the player to move
    #[arg(long)]
    outcome: Option<OutcomeName>,
    /// Only games that end in N plies, or in a range such as 3..9, 3.. or ..9 (ends included)
    #[arg(long, value_name = "N|A..B", value_parser = plies_range)]
    plies: Option<(u16, u16)>,
    /// Leave out rotations and mirror images
    #[arg(long)]
    distinct: bool,
    /// Only boards where exactly one move keeps the win or the draw, or a loser has just one move
    #[arg(long)]
    only_move: bool,
    /// Pick N different boards at random
    #[arg(long, value_name = "N")]
    sample: Option<usize>,
    /// Pick the same sample each time that this number is given to this version of lgame
    #[arg(long, value_name = "S", requires = "sample")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum OutcomeName {
    Win,
    Draw,
    Loss,
}

fn plies_range(text: &str) -> Result<(u16, u16), &'static str> {
    let (low, high) = match text.split_once("..") {
        Some((low, high)) => {
            let high = high.trim_start_matches('=');
            (if low.is_empty() { "0" } else { low }, if high.is_empty() { "65535" } else { high })
        }
        None => (text, text),
    };
    match (low.parse(), high.parse()) {
        (Ok(low), Ok(high)) if low <= high => Ok((low, high)),
        _ => Err("expected a number up to 65535, or a rising range such as 3..9, 3.. or ..9"),
    }
}

impl List {
    pub fn run(self, table: &Table) -> Result<(), Failure> {
        let mut filter = Filter::default();
        filter.outcome = self.outcome.map(|name| match name {
            OutcomeName::Win => Outcome::Win,
            OutcomeName::Draw => Outcome::Draw,
            OutcomeName::Loss => Outcome::Loss,
        });
        (filter.min_plies, filter.max_plies) = self.plies.unzip();
        filter.distinct = self.distinct;
        filter.only_move = self.only_move;
        Output::plain(|mut out| {
            let mut print = |board| writeln!(out, "{board}");
            let Some(count) = self.sample else {
                // Finding the first board can take long, and no line shows progress until then.
                let mut boards = progress::show("Searching", |_| {
                    let mut boards = table.select(filter).peekable();
                    boards.peek();
                    boards
                });
                let list = |_: &_| boards.try_for_each(&mut print);
                return Ok(progress_unless_printing("Listing", list)?);
            };
            let seed = self.seed.unwrap_or_else(source::fresh_seed);
            let too_large =
                |_| Failure::new(format_args!("out of memory for a sample of {count} boards"));
            let sample = progress::show("Sampling", |_| table.sample(filter, count, seed))
                .map_err(too_large)?;
            if sample.len() < count {
                note(format_args!("lgame: asked for {count} boards; {} match", sample.len()));
            }
            Ok(sample.into_iter().try_for_each(print)?)
        })
    }
}
