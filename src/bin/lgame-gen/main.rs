//! `lgame-gen`: solves a rule set and writes its table file.

use std::error::Error;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use lgame::{Rules, Table};

/// Below this many positions a run is over in a moment.
const LONG_RUN: u64 = 1_000_000;

/// Solve the L Game under other rules, and write a table for `lgame --table FILE`
///
/// It uses all cores, or RAYON_NUM_THREADS threads, and at most 4 bytes of memory a position.
/// The limit is 2,000,000,000 positions.
#[derive(Parser)]
#[command(name = "lgame-gen", version)]
#[command(after_help = "Example:
  lgame-gen --board 5x4 --neutrals 4 -o 5x4.bin
  lgame stats --table 5x4.bin")]
struct Arguments {
    /// Columns and rows, each from 2 to 8
    #[arg(long, value_name = "WxH", default_value = "4x4", value_parser = board_size)]
    board: (u8, u8),
    /// Neutral pieces, from 0 to 8
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(..=8))]
    neutrals: u8,
    /// Who cannot move wins
    #[arg(long)]
    misere: bool,
    /// A turn must also move a neutral piece
    #[arg(long)]
    forced_neutral: bool,
    /// The table file to write, or - for standard output; a failed run keeps the old file
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

fn board_size(text: &str) -> Result<(u8, u8), &'static str> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (2..=8).contains(side));
    let sides = text.split_once(['x', 'X', '×']).and_then(|(w, h)| side(w).zip(side(h)));
    sides.ok_or("expected columns x rows, each from 2 to 8, such as 5x4")
}

fn main() -> ExitCode {
    let (message, code) = match generate(&Arguments::parse()) {
        Ok(summary) => (summary, ExitCode::SUCCESS),
        Err(error) => (format!("lgame-gen: {error}\n"), ExitCode::FAILURE),
    };
    // Standard output stays free for `-o -`.
    let _ = io::stderr().write_all(message.as_bytes());
    code
}

fn generate(arguments: &Arguments) -> Result<String, Box<dyn Error>> {
    let started = Instant::now();
    let (width, height) = arguments.board;
    let rules = Rules::new(width, height, arguments.neutrals)?
        .with_misere(arguments.misere)
        .with_forced_neutral(arguments.forced_neutral);
    let positions = rules.positions();
    let path = arguments.output.display();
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
    spinner.inspect(ProgressBar::finish_and_clear);
    let table = table?;
    let written = if is_stdout {
        table.write(io::stdout()).and_then(|()| io::stdout().flush())
    } else {
        table.save(&arguments.output)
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

/// No bar, since nobody knows beforehand how many positions will stay drawn.
fn spinner(positions: u64) -> ProgressBar {
    let template = "{spinner} {elapsed} {msg}: {human_pos} of {human_len} positions decided";
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    let spinner = ProgressBar::new(positions).with_style(style).with_message("ply 0");
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner
}
