//! `lgame-gen`: solves a rule set and writes its table file.

use std::error::Error;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use lgame::notation::Escaped;
use lgame::{Rules, RulesError, Table};

/// Below this many positions a run is over in a moment.
const LONG_RUN: u64 = 1_000_000;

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
struct Arguments {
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
    output: PathBuf,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// Version 2, by rows: far smaller, and it can be embedded
    Lgt,
    /// Version 1, a byte for each symmetry class
    Bin,
}

impl Arguments {
    /// A switch adds to a name.
    fn rules(&self) -> Result<Rules, RulesError> {
        let (width, height) = self.board;
        let rules = self.rules.map_or_else(|| Rules::new(width, height, self.neutrals), Ok)?;
        Ok(rules
            .with_misere(self.misere || rules.is_misere())
            .with_forced_neutral(self.forced_neutral || rules.is_neutral_forced())
            .with_sudden_death(self.sudden_death || rules.is_sudden_death()))
    }

    fn format(&self, rules: Rules) -> Result<Format, String> {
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

fn main() -> ExitCode {
    let (message, code) = match generate(&arguments()) {
        Ok(summary) => (summary, ExitCode::SUCCESS),
        Err(error) => (format!("lgame-gen: {}\n", Escaped(error)), ExitCode::FAILURE),
    };
    // Standard output stays free for `-o -`.
    let _ = io::stderr().write_all(message.as_bytes());
    code
}

fn arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        // clap echoes a bad word as it is, so its message is made from escaped words.
        let words = std::env::args_os().map(|word| Escaped(word.display()).to_string());
        Arguments::try_parse_from(words).err().unwrap_or(error).exit()
    })
}

fn generate(arguments: &Arguments) -> Result<String, Box<dyn Error>> {
    let started = Instant::now();
    let rules = arguments.rules()?;
    let format = arguments.format(rules)?;
    let positions = rules.positions();
    let path = Escaped(arguments.output.display());
    let cannot_write = |error| format!("cannot write {path}: {error}");
    let is_stdout = arguments.output.as_os_str() == "-";
    if positions >= LONG_RUN && !is_stdout {
        Table::check_destination(&arguments.output).map_err(cannot_write)?;
    }

    let spinner = (positions >= LONG_RUN && io::stderr().is_terminal()).then(|| spinner(positions));
    let (mut by_parity, mut longest) = ([0; 2], None);
    let table = Table::solve_with_progress(rules, |plies, found| {
        by_parity[usize::from(plies % 2)] += found;
        longest = Some(plies);
        if let Some(spinner) = &spinner {
            spinner.inc(found);
            spinner.set_message(format!("ply {plies}"));
        }
    });
    let write = |table: Table| {
        spinner.as_ref().inspect(|spinner| spinner.set_message("writing"));
        match (is_stdout, format) {
            (true, Format::Bin) => table.write(io::stdout()).and_then(|()| io::stdout().flush()),
            (true, Format::Lgt) => {
                table.write_lgt(io::stdout()).and_then(|()| io::stdout().flush())
            }
            (false, Format::Bin) => table.save(&arguments.output),
            (false, Format::Lgt) => table.save_lgt(&arguments.output),
        }
    };
    let written = table.map(write);
    spinner.inspect(ProgressBar::finish_and_clear);
    let written = written?;
    if written.as_ref().is_err_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        return Ok(String::new());
    }
    written.map_err(cannot_write)?;

    // Whoever is to move after an even number of plies is the one who is stuck.
    let [stuck, other] = by_parity;
    let (wins, losses) = if rules.is_misere() { (stuck, other) } else { (other, stuck) };
    let longest =
        longest.map_or(String::new(), |plies| format!("; longest game in plies: {plies}"));
    Ok(format!(
        "{rules}: {positions} positions\n\
         {wins} wins, {losses} losses, {} draws{longest}\n\
         wrote {path} in {:.2?}\n",
        positions - wins - losses,
        started.elapsed(),
    ))
}

/// No bar, since nobody knows beforehand how many positions will stay drawn.
fn spinner(positions: u64) -> ProgressBar {
    let template = "{spinner} {elapsed} {msg}: {human_pos} of {human_len} positions decided";
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    let spinner = ProgressBar::new(positions).with_style(style).with_message("ply 0");
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner
}
