//! A PLAYER of `grade`, `match` and `beat`: one of lgame's own, or a command line.

use std::ffi::{OsStr, OsString};
use std::io;

use clap::ValueEnum;
use lgame::analysis::{Bot, Level};
use lgame::{Board, Move};

use super::conversation::Conversation;
use super::program::{EXAMPLE, Program};
use super::{Conduct, Fault, Printed, Terms, supervisor};
use crate::failure::Failure;
use crate::level::LevelName;

pub struct Player<'a> {
    pub name: String,
    pub terms: Terms<'a>,
    kind: PlayerKind,
}

enum PlayerKind {
    BuiltIn(Level),
    Program(Program),
}

impl<'a> Player<'a> {
    /// From the weakest to the strongest.
    pub const BUILT_IN: [&'static str; 5] = ["random", "easy", "medium", "hard", "perfect"];

    pub fn named(name: &str, terms: Terms<'a>) -> Result<Player<'a>, Failure> {
        let kind = if name == "random" {
            PlayerKind::BuiltIn(Level::Random)
        } else if let Ok(level) = LevelName::from_str(name, false) {
            PlayerKind::BuiltIn(level.level())
        } else if let Some(program) = Program::parse(name) {
            PlayerKind::Program(program)
        } else {
            return Err(Failure::usage(format_args!(
                "the player '{name}' is empty or has an unclosed quote; expected {}, or a command \
                 such as {EXAMPLE}",
                Player::BUILT_IN.join(", ")
            )));
        };
        Ok(Player { name: name.to_owned(), terms, kind })
    }

    pub fn of_command(words: &[OsString], terms: Terms<'a>) -> Player<'a> {
        let name = words.join(OsStr::new(" ")).display().to_string();
        Player { name, terms, kind: PlayerKind::Program(Program::new(words.to_vec())) }
    }

    pub fn level(&self) -> Option<Level> {
        if let PlayerKind::BuiltIn(level) = self.kind { Some(level) } else { None }
    }

    pub fn program(&self) -> Option<&Program> {
        if let PlayerKind::Program(program) = &self.kind { Some(program) } else { None }
    }

    /// Gets the player ready to move. Only built-in players use the seed.
    pub fn mover(&self, seed: u64) -> Mover<'_> {
        match &self.kind {
            PlayerKind::BuiltIn(level) => Mover::BuiltIn(Bot::new(*level, seed), self.terms),
            PlayerKind::Program(program) => Mover::Program(Conversation::new(program, self.terms)),
        }
    }
}

/// A player at work, with its random numbers or its running process.
pub enum Mover<'a> {
    BuiltIn(Bot, Terms<'a>),
    Program(Conversation<'a>),
}

impl Mover<'_> {
    /// Starts a program ahead of its first question.
    pub fn launch(&mut self) -> io::Result<()> {
        if let Mover::Program(program) = self { program.launch() } else { Ok(()) }
    }

    /// The player's legal move on a board that has one, or what went wrong.
    pub fn choose(&mut self, board: Board) -> io::Result<Result<Move, Fault>> {
        supervisor::check()?;
        let mv = match self {
            Mover::BuiltIn(bot, terms) => bot.choose_on(terms.table, board),
            Mover::Program(program) => return program.ask(board),
        };
        let no_move = || io::Error::other("the table has no move here; try `lgame verify`");
        mv.map_err(io::Error::other)?.map(Ok).ok_or_else(no_move)
    }

    /// What the player printed when it chose its latest move, `mv`.
    pub fn printed(&self, mv: Move) -> Printed {
        match self {
            Mover::BuiltIn(_, terms) => {
                Printed { output: format!("{}\n", terms.printer.mv(mv)), stderr: String::new() }
            }
            Mover::Program(program) => program.printed(),
        }
    }

    /// Lets a program exit. The next question starts it again.
    pub fn finish(&mut self) -> io::Result<()> {
        if let Mover::Program(program) = self { program.finish() } else { Ok(()) }
    }

    pub fn conduct(&self) -> Conduct {
        if let Mover::Program(program) = self { program.conduct } else { Conduct::default() }
    }
}
