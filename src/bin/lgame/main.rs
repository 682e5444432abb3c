//! The `lgame` command: it reads arguments, asks the library and prints the answers.

mod arguments;
mod board_reader;
mod commands;
mod failure;
#[path = "../shared/interrupt.rs"]
mod interrupt;
mod line_reader;
mod output;
mod picture;
mod players;
mod position_picker;
#[path = "../shared/progress.rs"]
mod progress;
mod saved_game;
mod source;
mod table_choice;

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::process::{ExitCode, Termination};

use clap::{CommandFactory, Parser};
use lgame::Table;
use lgame::notation::Escaped;

use self::arguments::{Arguments, Command};
use self::commands::{judge, solve};
use self::failure::{Failure, Reporting};

fn main() -> ExitCode {
    let words: Vec<OsString> = env::args_os().collect();
    let result = match plain_solve(&words) {
        Some(solve) => solve.run(&Table::classic()).map(Termination::report),
        None => parse_and_run(&words),
    };
    let code = result.unwrap_or_else(|failure| failure.report(&reporting(&words)));
    interrupt::pass_on();
    code
}

fn reporting(words: &[OsString]) -> Reporting {
    match arguments::command_name(words) {
        Some("judge") => judge::REPORTING,
        Some("match" | "beat" | "grade") => players::REPORTING,
        _ => Reporting::USUAL,
    }
}

/// Recognises `solve` without options. Setting clap up takes longer than all the rest.
fn plain_solve(words: &[OsString]) -> Option<solve::Solve> {
    let is_input = |word: &OsString| word == "-" || !word.as_encoded_bytes().starts_with(b"-");
    match words {
        [_] if !io::stdin().is_terminal() => Some(solve::Solve::default()),
        [_, command] if command == "solve" => Some(solve::Solve::default()),
        [_, command, input] if command == "solve" && is_input(input) => {
            Some(solve::Solve { input: Some(input.clone()), ..Default::default() })
        }
        _ => None,
    }
}

fn parse_and_run(words: &[OsString]) -> Result<ExitCode, Failure> {
    let parsed = Arguments::try_parse_from(words);
    let arguments = match parsed.or_else(|error| arguments::as_analyze(words).ok_or(error)) {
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
