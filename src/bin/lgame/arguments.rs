//! The command line, and which command it runs.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{Parser, Subcommand};

use crate::commands::{
    analyze, batch, completions, export, judge, list, pancake, play, solve, stats, verify,
};
use crate::failure::Failure;
use crate::source;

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
    /// Use this table file from lgame-gen, and its rules
    #[arg(long, global = true, value_name = "FILE")]
    pub table: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Batch(batch::Batch),
    Analyze(analyze::Analyze),
    Judge(judge::Judge),
    List(list::List),
    Stats(stats::Stats),
    Play(play::Play),
    Export(export::Export),
    Verify(verify::Verify),
    Pancake(pancake::Pancake),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self, table_file: Option<&Path>) -> Result<(), Failure> {
        let table = || source::table(table_file);
        match self {
            Command::Solve(solve) => solve.run(&table()?),
            Command::Batch(batch) => batch.run(&table()?),
            Command::Analyze(analyze) => analyze.run(&table()?),
            Command::Judge(judge) => judge.run(table_file),
            Command::List(list) => list.run(&table()?),
            Command::Stats(stats) => stats.run(&table()?),
            Command::Play(play) => play.run(&table()?),
            Command::Export(export) => export.run(&table()?),
            Command::Verify(verify) => verify.run(table_file),
            Command::Pancake(_) | Command::Completions(_) if table_file.is_some() => {
                Err(Failure::usage("--table is for the L Game commands; this one uses no table"))
            }
            Command::Pancake(pancake) => pancake.run(),
            Command::Completions(completions) => completions.run(),
        }
    }
}

/// The command that a command line names, even if the rest of it is wrong.
pub fn command_name(words: &[OsString]) -> Option<&str> {
    let words = words.windows(2).filter(|pair| pair[0] != "--table");
    words.filter_map(|pair| pair[1].to_str()).find(|word| Command::has_subcommand(word))
}
