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
    let end = |end: &str, open: u16| if end.is_empty() { Ok(open) } else { end.parse() };
    let range = match text.split_once("..") {
        Some((low, high)) => end(low, 0).ok().zip(end(high.trim_start_matches('='), u16::MAX).ok()),
        None => text.parse().ok().map(|plies| (plies, plies)),
    };
    let range = range.filter(|(low, high)| low <= high);
    range
        .ok_or("expected a number of plies up to 65535, or a rising range such as 3..9, 3.. or ..9")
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
