//! The command line, and which command it runs.

use std::ffi::OsString;

use clap::{Args, Parser, Subcommand};

use crate::commands::{
    analyze, batch, completions, export, grade, judge, list, pancake, play, review, rules, solve,
    stats, verify,
};
use crate::failure::Failure;
use crate::table_choice::TableChoice;

/// Perfect answers for Edward de Bono's L Game, from a table of every position
///
/// A board is its rows from the top: # the L of the player to move, * the other L, x a neutral
/// piece, . a free square. A ply is one player's turn. Without a command, lgame solves the board
/// on standard input.
#[derive(Parser)]
#[command(name = "lgame", version)]
#[command(after_help = "Examples:
  lgame solve '.***/#*.x/###./x...'
  lgame < board.txt
  lgame play --level easy")]
pub struct Arguments {
    // Not global options, which the commands without a table would list too.
    #[command(flatten)]
    pub choice: TableChoice,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    Solve(OnTable<solve::Solve>),
    Batch(OnTable<batch::Batch>),
    Analyze(OnTable<analyze::Analyze>),
    Play(OnTable<play::Play>),
    Review(OnTable<review::Review>),
    Grade(OnTable<grade::Grade>),
    Judge(OnTable<judge::Judge>),
    List(OnTable<list::List>),
    Stats(OnTable<stats::Stats>),
    Rules(rules::Rules),
    Export(OnTable<export::Export>),
    Verify(OnTable<verify::Verify>),
    Pancake(pancake::Pancake),
    Completions(completions::Completions),
}

#[derive(Args, Default)]
pub struct OnTable<C: Args> {
    #[command(flatten)]
    command: C,
    #[command(flatten)]
    choice: TableChoice,
}

impl Command {
    /// `earlier` is what came before the command's name.
    pub fn run(self, earlier: TableChoice) -> Result<(), Failure> {
        match self {
            Command::Solve(it) => it.command.run(&it.choice.or(earlier).open()?),
            Command::Batch(it) => it.command.run(&it.choice.or(earlier).open()?),
            Command::Analyze(it) => it.command.run(&it.choice.or(earlier).open()?),
            Command::Play(it) => it.command.run(&it.choice.or(earlier)),
            Command::Review(it) => it.command.run(&it.choice.or(earlier)),
            Command::Grade(it) => it.command.run(&it.choice.or(earlier)),
            Command::Judge(it) => it.command.run(&it.choice.or(earlier)),
            Command::List(it) => it.command.run(&it.choice.or(earlier).open()?),
            Command::Stats(it) => it.command.run(&it.choice.or(earlier).open()?),
            Command::Export(it) => {
                let choice = it.choice.or(earlier);
                it.command.run(&choice.open()?, choice.is_explicit())
            }
            Command::Verify(it) => it.command.run(&it.choice.or(earlier)),
            _ if earlier.is_explicit() => {
                Err(Failure::usage("--table and --rules choose a table; this command uses none"))
            }
            Command::Rules(rules) => rules.run(),
            Command::Pancake(pancake) => pancake.run(),
            Command::Completions(completions) => completions.run(),
        }
    }
}

/// The command that a command line names, even if the rest of it is wrong.
pub fn command_name(words: &[OsString]) -> Option<&str> {
    let words = words.windows(2).filter(|pair| pair[0] != "--table" && pair[0] != "--rules");
    words.filter_map(|pair| pair[1].to_str()).find(|word| Command::has_subcommand(word))
}
