//! `lgame-gen`: solves a rule set and writes its table file.

mod arguments;

use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::time::Instant;

use lgame::SolveError;
use lgame::internal::{Escaped, check_destination, progress, solve_within};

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
        check_destination(&arguments.output).map_err(cannot_write)?;
    }

    let (mut by_parity, mut longest) = ([0; 2], None);
    // No bar, since nobody knows beforehand how many positions will stay drawn.
    let table = progress::show("Solving", |spinner| {
        solve_within(rules, arguments.memory, &mut |plies, found| {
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
    let written = progress::show("Writing", |_| match (is_stdout, format) {
        (true, Format::Bin) => table.write(io::stdout()).and_then(|()| io::stdout().flush()),
        (true, Format::Lgt) => table.write_lgt(io::stdout()).and_then(|()| io::stdout().flush()),
        (false, Format::Bin) => table.save(&arguments.output),
        (false, Format::Lgt) => table.save_lgt(&arguments.output),
    });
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
