//! `lgame-gen`: solves a rule set and writes its table file.

mod arguments;

use std::error::Error;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use lgame::Table;
use lgame::notation::Escaped;

use self::arguments::{Arguments, Format};

/// Below this many positions a run is over in a moment.
const LONG_RUN: u64 = 1_000_000;

fn main() -> ExitCode {
    let (message, code) = match generate(&Arguments::read()) {
        Ok(summary) => (summary, ExitCode::SUCCESS),
        Err(error) => (format!("lgame-gen: {}\n", Escaped(error)), ExitCode::FAILURE),
    };
    // Standard output stays free for `-o -`.
    let _ = io::stderr().write_all(message.as_bytes());
    code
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
