//! The command line, and which command it runs.

use std::ffi::OsString;

use clap::{Args, Parser, Subcommand};

use crate::commands::{
    analyze, batch, beat, completions, export, grade, judge, list, r#match, pancake, play, review,
    rules, solve, stats, verify,
};
use crate::failure::Failure;
use crate::table_choice::TableChoice;

/// Perfect answers for Edward de Bono's L Game, from a table of every position
///
/// Write a board as its rows from the top, with / between them. '#' is the L of the player to move,
/// '*' the other L, 'x' a neutral piece and '.' a free square. A ply is one player's turn.
#[derive(Parser)]
#[command(name = "lgame", version, with_grouped_commands())]
#[command(after_help = "Examples:
  lgame analyze '.***/#*.x/###./x...'
  lgame play --level easy
  lgame < board.txt          (without a command, lgame solves the board on standard input)

`lgame help COMMAND` explains a command.")]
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
    Match(OnTable<r#match::MatchCommand>),
    Beat(OnTable<beat::Beat>),
    Judge(OnTable<judge::Judge>),
    List(OnTable<list::List>),
    Stats(OnTable<stats::Stats>),
    Rules(rules::Rules),
    Export(OnTable<export::Export>),
    Verify(OnTable<verify::Verify>),
    Pancake(pancake::Pancake),
    Completions(completions::Completions),
}

/// The commands as `lgame --help` lists them.
const GROUPS: [(&str, &[&str]); 6] = [
    ("Start here", &["analyze", "play"]),
    ("Games and bots", &["review", "match", "beat", "grade"]),
    ("Scripts and puzzles", &["batch", "list"]),
    ("Contests", &["solve", "judge", "pancake"]),
    ("Tables", &["rules", "stats", "export", "verify"]),
    ("Your shell", &["completions"]),
];

/// clap lists all commands under one heading, so the groups go into its template as plain text.
trait GroupedCommands {
    fn with_grouped_commands(self) -> Self;
}

impl GroupedCommands for clap::Command {
    fn with_grouped_commands(self) -> Self {
        let (header, literal) = (self.get_styles().get_header(), self.get_styles().get_literal());
        let mut template = "{about-with-newline}\n{usage-heading} {usage}\n".to_owned();
        for (heading, names) in GROUPS {
            template += &format!("\n{header}{heading}:{header:#}\n");
            for name in names {
                let about = self.find_subcommand(name).and_then(clap::Command::get_about);
                let about = about.expect("each command in a group exists");
                template += &format!("  {literal}{name:<11}{literal:#}  {about}\n");
            }
        }
        template += &format!("\n{header}Options:{header:#}\n{{options}}{{after-help}}");
        self.help_template(template)
    }
}

// A command's own options, with those that choose its table. A doc comment here would replace each
// command's help.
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
            Command::Match(it) => it.command.run(&it.choice.or(earlier)),
            Command::Beat(it) => it.command.run(&it.choice.or(earlier)),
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
