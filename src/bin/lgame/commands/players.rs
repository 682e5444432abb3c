//! The players that `grade`, `match` and `beat` put to the test: lgame's own levels, and other
//! people's programs.
//!
//! A [`Program`] is a command line. [`moves_protocol`] and [`contest_protocol`] ask it about boards
//! through a [`process`], and [`supervisor`] sees to it that no process outlives lgame.

pub mod contest_protocol;
mod fault;
pub mod moves_protocol;
mod process;
mod process_group;
mod program;
mod start_error;
pub mod supervisor;

use std::ffi::OsString;
use std::io;
use std::time::Duration;

use clap::ValueEnum;
use lgame::analysis::{Bot, Game, Level, Turn};
use lgame::internal::{Comments, Escaped, Random, choose_quickly, player_after};
use lgame::notation::Notation;
use lgame::{Board, Move, Outcome, Table};

pub use self::fault::{Fault, FaultKind, Printed, last_lines};
use self::moves_protocol::Conversation;
pub use self::program::{Program, Protocol};
use crate::failure::Failure;
use crate::output::Output;

const MAX_SECONDS: f64 = 86_400.0;
/// Keeps a comment well within the 4 KiB of a record's line.
const MAX_COMMENT_CHARS: usize = 900;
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

/// A [`Level`] as the command line names it.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum LevelName {
    Easy,
    Medium,
    Hard,
    Perfect,
}

impl LevelName {
    pub fn name(self) -> String {
        format!("{:?}", self.level()).to_lowercase()
    }

    pub fn level(self) -> Level {
        match self {
            LevelName::Easy => Level::Easy,
            LevelName::Medium => Level::Medium,
            LevelName::Hard => Level::Hard,
            LevelName::Perfect => Level::Perfect,
        }
    }
}

/// A PLAYER argument: a built-in player's name, or a command line.
pub struct Player<'a> {
    pub name: String,
    table: &'a Table,
    kind: PlayerKind<'a>,
}

enum PlayerKind<'a> {
    Random,
    Level(Level),
    Program(Program<'a>),
}

impl<'a> Player<'a> {
    /// From the weakest to the strongest.
    pub const BUILT_IN: [&'static str; 5] = ["random", "easy", "medium", "hard", "perfect"];

    pub fn new(name: &str, table: &'a Table, timeout: Duration) -> Result<Player<'a>, Failure> {
        let kind = if name == "random" {
            PlayerKind::Random
        } else if let Ok(level) = LevelName::from_str(name, false) {
            PlayerKind::Level(level.level())
        } else {
            let words = shlex::split(name).filter(|words| !words.is_empty()).ok_or_else(|| {
                Failure::usage(format_args!(
                    "the player '{name}' is empty or has an unclosed quote; expected {}, or a \
                     command such as 'python3 bot.py'",
                    Player::BUILT_IN.join(", ")
                ))
            })?;
            let command = words.into_iter().map(OsString::from).collect();
            PlayerKind::Program(Program::new(table, command, timeout, Notation::Squares))
        };
        Ok(Player { name: name.to_owned(), table, kind })
    }

    pub fn is_built_in(&self) -> bool {
        !matches!(self.kind, PlayerKind::Program(_))
    }

    /// Gets the player ready to move. Only built-in players use the seed.
    pub fn start(&self, seed: u64) -> Mover<'_> {
        match &self.kind {
            PlayerKind::Random => Mover::Random(Random(seed)),
            PlayerKind::Level(level) => Mover::Level(Bot::new(*level, seed), self.table),
            PlayerKind::Program(program) => Mover::Program(Conversation::new(program)),
        }
    }

    /// Advice for a program that was never understood because it speaks the contest's protocol.
    pub fn protocol_hint(&self) -> io::Result<Option<String>> {
        let PlayerKind::Program(program) = &self.kind else { return Ok(None) };
        Ok(program.speaks_instead(Protocol::Contest)?.then(|| {
            format!(
                "'{}' speaks the contest protocol, which only `lgame grade` takes. To play games, \
                 it must answer each line of its input with a move on one line.",
                self.name
            )
        }))
    }
}

/// A player at work, with its random numbers or its running process.
pub enum Mover<'a> {
    Random(Random),
    Level(Bot, &'a Table),
    Program(Conversation<'a>),
}

impl Mover<'_> {
    /// The player's legal move on a board that has one, or what went wrong.
    pub fn choose(&mut self, board: Board) -> io::Result<Result<Move, Fault>> {
        supervisor::check()?;
        let mv = match self {
            Mover::Random(random) => random.legal_move(board),
            Mover::Level(bot, table) => {
                choose_quickly(bot, table, board).map_err(io::Error::other)?
            }
            Mover::Program(program) => return Ok(program.ask(board)?.map(|(mv, _)| mv)),
        };
        mv.map(Ok).ok_or_else(|| io::Error::other("the table has no move here; try `lgame verify`"))
    }

    /// Lets a program end. A fault that shows only now belongs to its last answer.
    pub fn finish(&mut self) -> io::Result<Option<Fault>> {
        if let Mover::Program(program) = self { program.finish() } else { Ok(None) }
    }
}

/// The move that turned a draw or a win into the loss, in a game that was played to its end.
pub fn losing_move(game: &Game<'_>) -> Option<Turn> {
    let is_over = game.board().move_count() == 0;
    let mistake = is_over.then(|| game.review().rfind(Turn::is_mistake)).flatten();
    mistake.filter(|turn| turn.played.outcome() == Outcome::Loss)
}

/// A game's record, with comments that name the players, the losing move and the result.
/// The `notes` are further lines of comment at its end.
pub fn annotated_record(
    game: &Game<'_>,
    names: [&str; 2],
    result: &str,
    notes: &[String],
) -> String {
    let line = |text: &str| -> String {
        Escaped(text).to_string().chars().take(MAX_COMMENT_CHARS).collect()
    };
    let (mut comments, plies) = (Comments::default(), game.moves().len());
    for (side, name) in names.into_iter().enumerate() {
        comments.below(0, &line(&format!("{} is {name}", player_after(side))));
    }
    if let Some(Turn { ply, played, best, .. }) = losing_move(game) {
        let (had, left) = (best.outcome(), played.value());
        comments.beside(ply, &format!("the losing move: it turns a {had} into a {left}"));
        comments.below(ply, &format!("better: {best}"));
    }
    comments.add_result(plies, &line(result));
    notes.iter().for_each(|note| comments.below(plies, &line(note)));
    comments.record(game, Notation::Squares)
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
