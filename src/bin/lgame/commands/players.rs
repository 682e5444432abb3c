//! What `grade`, `match` and `beat` share: the players that they put to the test, the time limit
//! and the exit codes.
//!
//! A [`Player`] is one of lgame's own, or a [`Program`], which is someone's command line.
//! [`moves_protocol`] and [`contest_protocol`] ask a program about boards through a [`process`],
//! and [`supervisor`] sees to it that no process outlives lgame.

mod annotation;
pub mod contest_protocol;
mod fault;
pub mod moves_protocol;
mod player;
mod process;
mod process_group;
mod program;
mod reply;
mod start_error;
pub mod supervisor;

use std::io;
use std::time::Duration;

pub use self::annotation::{annotated_record, losing_move};
pub use self::fault::{Fault, FaultKind, Printed, last_lines};
pub use self::player::{Mover, Player, refuse_extra_words};
pub use self::program::{Program, Protocol};
use crate::failure::Failure;
use crate::output::Output;

const MAX_SECONDS: f64 = 86_400.0;
const CANNOT_RUN: u8 = 3;

#[derive(clap::Args)]
pub struct TimeoutOption {
    /// The time that a program has for one answer
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    pub timeout: Duration,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=MAX_SECONDS).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or(format!("expected 0.001 to {MAX_SECONDS}, such as 2.5"))
}

/// Prints a report, and ends with `code`. A closed pipe does not change the code.
pub fn print_and_exit(code: u8, print: &dyn Fn(&Output) -> io::Result<()>) -> Result<(), Failure> {
    match Output::styled(|out| Ok(print(out)?)) {
        Ok(()) | Err(Failure::Exit(0)) => Err(Failure::Exit(code)),
        failure => failure,
    }
}

/// Gives lgame's own errors exit code 3, since 1 means that the player failed.
pub fn cannot_run(failure: Failure) -> Failure {
    match failure {
        Failure::Message(message, 1) => Failure::Message(message, CANNOT_RUN),
        other => other,
    }
}
