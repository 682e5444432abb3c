//! A PLAYER of `match` and `beat`: one of lgame's own, or a command line.

use std::ffi::OsString;
use std::io;
use std::time::Duration;

use clap::ValueEnum;
use lgame::analysis::{Bot, Level};
use lgame::notation::Notation;
use lgame::{Board, Move, Table};

use super::moves_protocol::Conversation;
use super::{Fault, Program, Protocol, start_error, supervisor};
use crate::failure::Failure;
use crate::level::LevelName;

pub struct Player<'a> {
    pub name: String,
    table: &'a Table,
    kind: PlayerKind<'a>,
}

enum PlayerKind<'a> {
    Level(Level),
    Program(Program<'a>),
}

impl<'a> Player<'a> {
    /// From the weakest to the strongest.
    pub const BUILT_IN: [&'static str; 5] = ["random", "easy", "medium", "hard", "perfect"];

    pub fn new(name: &str, table: &'a Table, timeout: Duration) -> Result<Player<'a>, Failure> {
        let kind = if name == "random" {
            PlayerKind::Level(Level::Random)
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
            let command: Vec<OsString> = words.into_iter().map(OsString::from).collect();
            start_error::check_script(&command[0]).map_err(Failure::new)?;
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
    Level(Bot, &'a Table),
    Program(Conversation<'a>),
}

impl Mover<'_> {
    /// The player's legal move on a board that has one, or what went wrong.
    pub fn choose(&mut self, board: Board) -> io::Result<Result<Move, Fault>> {
        supervisor::check()?;
        let mv = match self {
            Mover::Level(bot, table) => bot.choose_on(*table, board).map_err(io::Error::other)?,
            Mover::Program(program) => return Ok(program.ask(board)?.map(|(mv, _)| mv)),
        };
        mv.map(Ok).ok_or_else(|| io::Error::other("the table has no move here; try `lgame verify`"))
    }

    /// Lets a program end. A fault that shows only now belongs to its last answer.
    pub fn finish(&mut self) -> io::Result<Option<Fault>> {
        if let Mover::Program(program) = self { program.finish() } else { Ok(None) }
    }
}

/// Refuses the words after the last PLAYER, which come from a command that was not quoted.
pub fn refuse_extra_words(words: &[String]) -> Result<(), Failure> {
    let Some(word) = words.first() else { return Ok(()) };
    Err(Failure::usage(format_args!(
        "'{word}' is one argument too many; put each player's command in quotes, as in \
         'python3 bot.py'"
    )))
}
