//! The command line, and which command it runs.

use std::borrow::Cow;
use std::ffi::OsString;
use std::path::Path;
use std::process::{ExitCode, Termination};

use clap::{Args, Parser, Subcommand};

use crate::commands::{
    analyze, batch, beat, completions, export, grade, judge, list, r#match, pancake, play, review,
    rules, solve, stats, test_cases, verify,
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
  lgame \".***/#*.x/###./x...\"   (a board without a command is analyzed)
  lgame opening c2c3c4d4 a4-a1  (is this move good?)
  lgame play --level easy
  lgame < board.txt             (a board on standard input is solved)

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
    Tests(OnTable<test_cases::Tests>),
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
    ("Contests", &["solve", "tests", "judge", "pancake"]),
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
    pub fn run(self, earlier: TableChoice) -> Result<ExitCode, Failure> {
        match self {
            Command::Solve(it) => exit_code(it.command.run(&it.choice.or(earlier).open()?)),
            Command::Batch(it) => exit_code(it.command.run(&it.choice.or(earlier).open()?)),
            Command::Analyze(it) => exit_code(it.command.run(&it.choice.or(earlier).open()?)),
            Command::Play(it) => exit_code(it.command.run(&it.choice.or(earlier))),
            Command::Review(it) => exit_code(it.command.run(&it.choice.or(earlier))),
            Command::Grade(it) => exit_code(it.command.run(&it.choice.or(earlier))),
            Command::Match(it) => exit_code(it.command.run(&it.choice.or(earlier))),
            Command::Beat(it) => exit_code(it.command.run(&it.choice.or(earlier))),
            Command::Judge(it) => exit_code(it.command.run(&it.choice.or(earlier))),
            Command::Tests(it) => exit_code(it.command.run(&it.choice.or(earlier).open()?)),
            Command::List(it) => exit_code(it.command.run(&it.choice.or(earlier).open()?)),
            Command::Stats(it) => exit_code(it.command.run(&it.choice.or(earlier).open()?)),
            Command::Export(it) => exit_code(it.command.run(&it.choice.or(earlier))),
            Command::Verify(it) => exit_code(it.command.run(&it.choice.or(earlier))),
            _ if earlier.is_explicit() => {
                Err(Failure::usage("--table and --rules choose a table; this command uses none"))
            }
            Command::Rules(rules) => exit_code(rules.run()),
            Command::Pancake(pancake) => exit_code(pancake.run()),
            Command::Completions(completions) => exit_code(completions.run()),
        }
    }
}

/// A command that has only one way to succeed returns `()`.
fn exit_code(result: Result<impl Termination, Failure>) -> Result<ExitCode, Failure> {
    result.map(Termination::report)
}

/// Puts `analyze` into a command line that has a board, or a file, in place of a command.
pub fn with_command(mut words: Vec<OsString>) -> Vec<OsString> {
    let is_option = |word: &str| word.starts_with('-');
    let is_analyze = match free_words(&words).next() {
        None => false,
        Some(word) if Command::has_subcommand(&word) => false,
        Some(word) if is_option(&word) => {
            command_name(&words).is_none() && !free_words(&words).all(|word| is_option(&word))
        }
        // Any other word of letters is a mistyped command, unless the symbols may be letters.
        Some(word) => {
            !word.chars().all(|c| c.is_ascii_alphabetic() || c == '-')
                || word.eq_ignore_ascii_case("opening")
                || Path::new(&*word).is_file()
                || free_words(&words).any(|word| word.starts_with("--mover"))
        }
    };
    if is_analyze {
        words.insert(1, "analyze".into());
    }
    words
}

/// The command that a command line names, even if the rest of it is wrong.
pub fn command_name(words: &[OsString]) -> Option<Cow<'_, str>> {
    free_words(words).find(|word| Command::has_subcommand(word))
}

/// The arguments without the options that choose a table, which may stand before a command.
fn free_words(words: &[OsString]) -> impl Iterator<Item = Cow<'_, str>> {
    let is_free =
        |pair: &&[OsString]| pair.iter().all(|word| word != "--table" && word != "--rules");
    words.windows(2).filter(is_free).map(|pair| pair[1].to_string_lossy())
}
