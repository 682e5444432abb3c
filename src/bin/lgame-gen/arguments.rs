//! The command line, and the rules that it asks for.

use std::path::PathBuf;

use clap::Parser;
use lgame::{Rules, RulesError};

use crate::escaped::Escaped;

/// Solve the L Game under other rules, and write a table for `lgame --table FILE`
///
/// Time and memory depend on how many positions are won or lost, not on the size of the board. It
/// uses all cores, or as many threads as RAYON_NUM_THREADS says.
#[derive(Parser)]
#[command(name = "lgame-gen", version)]
#[command(after_help = "Examples:
  lgame-gen --rules 5x5n6
  lgame-gen --board 5x5 --neutrals 6 -o mine.lgt
  lgame-gen --rules 7x7n14 --memory 2G
  lgame stats --table 5x5n6.lgt")]
pub struct Arguments {
    /// The rules by name, such as 5x4n4, sudden or 4x4n3-misere-forced
    #[arg(long, value_name = "NAME", conflicts_with_all = ["board", "neutrals"])]
    rules: Option<Rules>,
    /// Columns and rows, each from 2 to 8
    #[arg(long, value_name = "WxH", default_value = "4x4", value_parser = board_size)]
    board: (u8, u8),
    /// Neutral pieces, from 0 to 16
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(..=16))]
    neutrals: u8,
    /// A player who cannot move wins
    #[arg(long)]
    misere: bool,
    /// A turn must also move a neutral piece
    #[arg(long)]
    forced_neutral: bool,
    /// A turn may move two neutral pieces
    #[arg(long)]
    sudden_death: bool,
    /// Stop if solving needs more memory than this, such as 500M or 8G [default: nine tenths of
    /// what is free]
    #[arg(long, value_name = "SIZE", value_parser = memory_size)]
    pub memory: Option<u64>,
    /// The table file to write, or - for standard output; a failed run keeps the old file
    /// [default: the name of the rules, and .lgt]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

impl Arguments {
    pub fn read() -> Arguments {
        Arguments::try_parse().unwrap_or_else(|error| {
            // clap echoes a bad word as it is, so its message is made from escaped words.
            let words = std::env::args_os().map(|word| Escaped(word.display()).to_string());
            Arguments::try_parse_from(words).err().unwrap_or(error).exit()
        })
    }

    /// The rules that the options ask for. A switch such as `--misere` adds to `--rules`.
    pub fn rules(&self) -> Result<Rules, RulesError> {
        let (width, height) = self.board;
        let rules = self.rules.map_or_else(|| Rules::new(width, height, self.neutrals), Ok)?;
        Ok(rules
            .with_misere(self.misere || rules.is_misere())
            .with_forced_neutral(self.forced_neutral || rules.is_neutral_forced())
            .with_sudden_death(self.sudden_death || rules.is_sudden_death()))
    }
}

fn board_size(text: &str) -> Result<(u8, u8), &'static str> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (2..=8).contains(side));
    let sides = text.split_once(['x', 'X', '×']).and_then(|(w, h)| side(w).zip(side(h)));
    sides.ok_or("expected columns x rows, each from 2 to 8, such as 5x4")
}

/// The program itself takes about half of this.
const LEAST_MEMORY: u64 = 16 << 20;

/// Reads a size such as `500M`, `1.5G` or `8 GiB`. Units are powers of 1024.
fn memory_size(text: &str) -> Result<u64, &'static str> {
    let bytes = parse_size::Config::new().with_binary().parse_size(text).ok();
    bytes
        .filter(|&bytes| bytes >= LEAST_MEMORY)
        .ok_or("expected a size of at least 16M with its unit, such as 500M or 8G")
}
