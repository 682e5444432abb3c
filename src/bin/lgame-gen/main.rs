//! `lgame-gen`: solves a rule set and writes its table file.

#[path = "../../notation/escaped.rs"]
mod escaped;
#[path = "../shared/interrupt.rs"]
mod interrupt;
#[path = "../shared/progress.rs"]
mod progress;

use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;
use lgame::{Rules, RulesError, SolveError, Table, output_file};

use self::escaped::Escaped;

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
    memory: Option<u64>,
    /// The table file to write, or - for standard output; a failed run keeps the old file
    /// [default: the name of the rules, and .lgt]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Arguments {
    fn read() -> Arguments {
        Arguments::try_parse().unwrap_or_else(|error| {
            // clap echoes a bad word as it is, so its message is made from escaped words.
            let words = std::env::args_os().map(|word| Escaped(word.display()).to_string());
            Arguments::try_parse_from(words).err().unwrap_or(error).exit()
        })
    }

    /// The rules that the options ask for. A switch such as `--misere` adds to `--rules`.
    fn rules(&self) -> Result<Rules, RulesError> {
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

fn main() -> ExitCode {
    let (message, code) = match generate(&Arguments::read()) {
        Ok(summary) => (summary, ExitCode::SUCCESS),
        Err(error) => (format!("lgame-gen: {}\n", Escaped(error)), ExitCode::FAILURE),
    };
    // Standard output stays free for `-o -`.
    let _ = io::stderr().write_all(message.as_bytes());
    interrupt::pass_on();
    code
}

fn generate(arguments: &Arguments) -> Result<String, Box<dyn Error>> {
    let started = Instant::now();
    let rules = arguments.rules()?;
    let positions = rules.positions();
    let output = arguments.output.clone().unwrap_or(format!("{}.lgt", rules.name()).into());
    let path = Escaped(output.display());
    let cannot_write = |error| format!("cannot write {path}: {error}");
    let is_stdout = output.as_os_str() == "-";
    if !is_stdout {
        check_destination(&output).map_err(cannot_write)?;
    }

    let (mut by_parity, mut longest) = ([0; 2], None);
    // No bar, since nobody knows beforehand how many positions will stay drawn.
    let table = progress::show("Solving", |spinner| {
        Table::solve_within(rules, arguments.memory, &mut |plies, found| {
            by_parity[usize::from(plies % 2)] += found;
            longest = Some(plies);
            let decided = by_parity[0] + by_parity[1];
            spinner.set_message(format!("ply {plies}: {decided} of {positions} positions decided"));
        })
    });
    let table = table.map_err(|error| match error {
        SolveError::TooLarge { .. } => {
            format!("{error}; nothing was written. Raise the limit with --memory SIZE")
        }
        _ => error.to_string(),
    })?;
    let written = if is_stdout {
        table.write_lgt(io::stdout()).and_then(|()| io::stdout().flush())
    } else {
        progress::show("Writing", |_| interrupt::write_file(&output, |out| table.write_lgt(out)))
    };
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

/// Finds out before a long run whether the file can be written, by a write that gives up at once.
fn check_destination(path: &Path) -> io::Result<()> {
    // Whoever reads a named pipe would take that for the end of the table.
    if path.exists() && !path.is_file() && !path.is_dir() {
        return Ok(());
    }
    match output_file::write(path, |_| Err(ErrorKind::Interrupted.into())) {
        Err(error) if error.kind() == ErrorKind::Interrupted => Ok(()),
        other => other,
    }
}
