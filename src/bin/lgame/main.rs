//! The `lgame` command: it reads arguments, asks the library and prints the answers.

mod arguments;
mod board_argument;
mod commands;
#[path = "../../notation/escaped.rs"]
mod escaped;
mod failure;
#[path = "../shared/interrupt.rs"]
mod interrupt;
mod line_reader;
#[path = "../../notation/meaning.rs"]
mod meaning;
mod output;
mod picture;
mod players;
mod position_picker;
#[path = "../shared/progress.rs"]
mod progress;
mod saved_game;
#[path = "../../analysis/sides.rs"]
mod sides;
mod source;
mod table_choice;
mod turns;

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::process::{ExitCode, Termination};

use clap::{CommandFactory, Parser};
use lgame::Board;

use self::arguments::{Arguments, Command};
use self::commands::judge;
use self::escaped::Escaped;
use self::failure::{Failure, Reporting};

fn main() -> ExitCode {
    let words = arguments::with_command(env::args_os().collect());
    let code = parse_and_run(&words).unwrap_or_else(|failure| failure.report(&reporting(&words)));
    interrupt::pass_on();
    code
}

fn reporting(words: &[OsString]) -> Reporting {
    match arguments::command_name(words).as_deref() {
        Some("judge") => judge::REPORTING,
        Some("match" | "beat" | "grade") => players::REPORTING,
        _ => Reporting::USUAL,
    }
}

fn parse_and_run(words: &[OsString]) -> Result<ExitCode, Failure> {
    let arguments = match Arguments::try_parse_from(words) {
        Ok(arguments) => arguments,
        Err(usage) if usage.use_stderr() => {
            // The message repeats words, and a terminal must not obey them.
            let escaped = words.iter().map(|word| Escaped(word.display()).to_string());
            let _ = Arguments::try_parse_from(escaped).err().unwrap_or(usage).print();
            return Ok(reporting(words).usage.into());
        }
        Err(help) => return Ok(help.print()?.report()),
    };
    match arguments.command {
        None if io::stdin().is_terminal() => Ok(Arguments::command().print_help()?.report()),
        None => Command::Solve(Default::default()).run(arguments.choice),
        Some(command) => command.run(arguments.choice),
    }
}
