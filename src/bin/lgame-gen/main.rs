//! `lgame-gen`: solves a rule set and writes its table file.

mod arguments;
#[path = "../../notation/escaped.rs"]
mod escaped;
#[path = "../shared/interrupt.rs"]
mod interrupt;
#[path = "../shared/progress.rs"]
mod progress;

use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

use lgame::{SolveError, Table, output_file};

use self::arguments::Arguments;
use self::escaped::Escaped;

/// Below this many positions a run is over in a moment.
const LONG_RUN: u64 = 1_000_000;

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
    if positions >= LONG_RUN && !is_stdout {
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
    match output_file::write(path, |_| Err(ErrorKind::Interrupted.into())) {
        Err(error) if error.kind() == ErrorKind::Interrupted => Ok(()),
        other => other,
    }
}
