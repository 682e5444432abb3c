//! The command line, and the rules and the format that it asks for.

use std::path::PathBuf;

use clap::Parser;
use lgame::notation::Escaped;
use lgame::{Rules, RulesError, Table};

/// Solve the L Game under other rules, and write a table for `lgame --table FILE`
///
/// It uses all cores, or RAYON_NUM_THREADS threads. Every board with up to 8 neutral pieces can be
/// solved. With more, the limit is a billion rows (one L and the neutral pieces, less symmetry),
/// unless nobody can be stuck.
#[derive(Parser)]
#[command(name = "lgame-gen", version)]
#[command(after_help = "Examples:
  lgame-gen --rules 5x5n6 -o 5x5n6.lgt
  lgame-gen --board 5x5 --neutrals 6 -o 5x5n6.lgt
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
    /// Who cannot move wins
    #[arg(long)]
    misere: bool,
    /// A turn must also move a neutral piece
    #[arg(long)]
    forced_neutral: bool,
    /// A turn may move two neutral pieces
    #[arg(long)]
    sudden_death: bool,
    /// The file's format. Without this it is lgt if the name ends in .lgt or the rules need it
    #[arg(long)]
    format: Option<Format>,
    /// The table file to write, or - for standard output; a failed run keeps the old file
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// Version 2, by rows: far smaller, and it can be embedded
    Lgt,
    /// Version 1, a byte for each symmetry class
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

    /// A switch adds to a name.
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
        match (self.format, Table::fits_version_1(rules)) {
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
