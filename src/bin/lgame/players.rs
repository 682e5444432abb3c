//! What `grade`, `match` and `beat` share: the players that they put to the test, their options
//! and their exit codes.
//!
//! A [`Player`] is one of lgame's own, or a program. A [`Mover`] asks it for moves, through a
//! [`process`] if it is a program, and [`supervisor`] sees to it that no process outlives lgame.

mod fault;
mod finished;
mod mover;
mod player;
mod process;
pub mod supervisor;

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;
use std::{io, slice};

use lgame::{Board, Table, Tablebase};
use serde::Serialize;

pub use self::fault::{Conduct, Fault, FaultKind, KIND_NAMES, Printed, last_lines};
pub use self::finished::{Finished, LosingMove};
pub use self::mover::Mover;
pub use self::player::{Player, PlayerKind};
pub use self::process::{Heard, Process};
use crate::board_argument::SymbolOptions;
use crate::failure::{Failure, Reporting};
use crate::output::{Output, write_json_line};
use crate::picture::{NotationOption, Printer};

const EXAMPLE: &str = if cfg!(windows) { "\"py bot.py\"" } else { "\"python3 bot.py\"" };
pub const MAX_JOBS: i64 = 1024;
const MAX_SECONDS: f64 = 86_400.0;

/// Exit code 1 means that the player failed.
pub const REPORTING: Reporting = Reporting { error: 3, ..Reporting::USUAL };

#[derive(clap::Args)]
#[command(mut_arg("notation", |notation| notation.help(
    "With course, bots are sent boards in course notation, and the report writes moves in it"
)))]
pub struct BotOptions {
    /// The command to run inside each PLAYER that is a folder
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
    /// The time that a program has for one answer, and to exit when its input ends
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    timeout: Duration,
    #[command(flatten)]
    notation: NotationOption,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

/// The terms on which every player of one command plays.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub table: &'a Table,
    pub timeout: Duration,
    pub printer: Printer,
}

impl BotOptions {
    pub fn terms<'a>(&self, table: &'a Table) -> Result<Terms<'a>, Failure> {
        Ok(Terms { table, timeout: self.timeout, printer: self.notation.printer(table.rules())? })
    }

    pub fn players<'a>(
        &self,
        names: &[String],
        terms: Terms<'a>,
    ) -> Result<Vec<Player<'a>>, Failure> {
        if self.run.is_some() && !names.iter().any(|name| Path::new(name).is_dir()) {
            return Err(Failure::usage("--run is for players that are folders, but none is one"));
        }
        let players = names.iter().map(|name| Player::named(name, self.run.as_deref(), terms));
        let mut players = players.collect::<Result<Vec<_>, _>>()?;
        // Folders that have the same name are told apart by their paths.
        if players.iter().any(|it| players.iter().filter(|other| other.name == it.name).count() > 1)
        {
            players.iter_mut().zip(names).for_each(|(player, name)| player.name.clone_from(name));
        }
        Ok(players)
    }

    /// Prints a report as JSON or for people, and gives `code` even if the pipe has closed.
    pub fn print<T: Serialize>(
        &self,
        code: u8,
        json: impl FnOnce() -> T,
        describe: &dyn Fn(&Output) -> io::Result<()>,
    ) -> Result<ExitCode, Failure> {
        let print =
            |out: &Output| if self.json { write_json_line(out, &json()) } else { describe(out) };
        match Output::styled(|out| Ok(print(out)?)) {
            Ok(()) | Err(Failure::ClosedPipe) => Ok(code.into()),
            Err(failure) => Err(failure),
        }
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=MAX_SECONDS).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or(format!("expected 0.001 to {MAX_SECONDS}, such as 2.5"))
}

/// Reads the board that follows --start.
pub fn start_board(argument: &OsStr, table: &Table) -> Result<Board, Failure> {
    let board = SymbolOptions::default().board(Some(argument), table)?;
    if board.move_count() == 0 {
        return Err(Failure::usage(format_args!("no game can start at {board}: # has no move")));
    }
    Ok(board)
}

/// The one player of `grade` and `beat`.
#[derive(clap::Args)]
pub struct PlayerArgument {
    /// The command that runs your bot, in quotes; a level such as hard; or with --run, a folder
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    player: Option<String>,
    #[arg(hide = true)]
    unquoted_words: Vec<String>,
    /// In place of PLAYER: the program and its arguments, as separate words
    #[arg(last = true, conflicts_with = "run")]
    command: Vec<OsString>,
}

impl PlayerArgument {
    pub fn player<'a>(
        &self,
        options: &BotOptions,
        table: &'a Table,
    ) -> Result<Player<'a>, Failure> {
        let terms = options.terms(table)?;
        if let Some(word) = self.unquoted_words.first() {
            return Err(Failure::usage(format_args!(
                "'{word}' is one argument too many; put the command in quotes, as in {EXAMPLE}"
            )));
        }
        if let Some(name) = &self.player {
            return Ok(options.players(slice::from_ref(name), terms)?.remove(0));
        }
        let name = self.command.join(OsStr::new(" ")).display().to_string();
        Ok(Player::new(name, PlayerKind::Program(self.command.clone(), None), terms))
    }
}
