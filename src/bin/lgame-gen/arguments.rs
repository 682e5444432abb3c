//! The command line, and the rules and the format that it asks for.

use std::path::PathBuf;

use clap::Parser;
use lgame::internal::{Escaped, fits_version_1};
use lgame::{Rules, RulesError};

/// Solve the L Game under other rules, and write a table for `lgame --table FILE`
///
/// Time and memory depend on how many positions are won or lost, not on the size of the board. It
/// uses all cores, or as many threads as RAYON_NUM_THREADS says.
#[derive(Parser)]
#[command(name = "lgame-gen", version)]
#[command(after_help = "Examples:
  lgame-gen --rules 5x5n6 -o 5x5n6.lgt
  lgame-gen --board 5x5 --neutrals 6 -o 5x5n6.lgt
  lgame-gen --rules 7x7n14 --memory 2G -o 7x7n14.lgt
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
    /// The file's format [default: bin, unless FILE ends in .lgt or the rules need lgt]
    #[arg(long)]
    format: Option<Format>,
    /// The table file to write, or - for standard output; a failed run keeps the old file
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// Version 2: holds any rules, is far smaller, and can be embedded
    Lgt,
    /// Version 1: the older and much larger format
    Bin,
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

    pub fn format(&self, rules: Rules) -> Result<Format, String> {
        let is_named_lgt = self.output.extension().is_some_and(|extension| extension == "lgt");
        match (self.format, fits_version_1(rules)) {
            (Some(Format::Bin), false) => {
                Err(format!("format bin cannot hold {rules}; use --format lgt"))
            }
            (Some(format), _) => Ok(format),
            (None, fits) => Ok(if fits && !is_named_lgt { Format::Bin } else { Format::Lgt }),
        }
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
    const EXPECTED: &str = "expected a size of at least 16M with its unit, such as 500M or 8G";
    let text = text.trim().to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).ok_or(EXPECTED)?);
    let bytes_per_unit: u64 = match unit {
        "K" | "KB" | "KIB" => 1 << 10,
        "M" | "MB" | "MIB" => 1 << 20,
        "G" | "GB" | "GIB" => 1 << 30,
        "T" | "TB" | "TIB" => 1 << 40,
        _ => return Err(EXPECTED),
    };
    let number: f64 = number.trim_end().parse().map_err(|_| EXPECTED)?;
    Some((number * bytes_per_unit as f64) as u64)
        .filter(|&bytes| bytes >= LEAST_MEMORY)
        .ok_or(EXPECTED)
}
