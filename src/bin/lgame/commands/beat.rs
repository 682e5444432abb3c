//! `lgame beat`: finds a game that beats a player, or shows that there is none.

mod report;
mod search;

use std::ffi::OsString;
use std::process::ExitCode;

use lgame::Tablebase;

use self::search::Search;
use crate::failure::Failure;
use crate::players::{self, BotOptions, PlayerArgument, supervisor};
use crate::table_choice::TableChoice;

/// Find a game that beats a bot, or prove that there is none
///
/// A bot reads a board on each line, and answers it with a move on one line.
///
/// lgame tries every move of the bot's opponent, from the start and on both sides. If the bot ever
/// makes a losing move, the game with the earliest one is printed as a record for `lgame review`.
///
/// The exit code is 0 if the bot cannot be beaten, 1 if it was, and 3 if its command cannot be run.
/// It is 4 if there is no verdict, because the bot's answers change or the table is too large.
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  lgame beat "python3 bot.py"
  lgame beat hard | lgame review"#)]
pub struct Beat {
    /// Search from this board, on one line or in a file, in place of the opening
    #[arg(long, value_name = "BOARD")]
    start: Option<OsString>,
    /// Another seed may beat a built-in player in another game
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    options: BotOptions,
    #[command(flatten)]
    player: PlayerArgument,
}

impl Beat {
    pub fn run(self, choice: &TableChoice) -> Result<ExitCode, Failure> {
        let table = &choice.open()?;
        let player = self.player.player(&self.options, table)?;
        let start =
            self.start.as_ref().map(|board| players::start_board(board, table)).transpose()?;
        let mut search = Search::new(&player, start.unwrap_or(table.start()), self.seed);
        let interrupted = supervisor::run("Searching", &mut |bar| search.run(bar))?;
        let (verdict, code) = match search.beating {
            Some(_) => (Some("beaten"), 1),
            None if interrupted || search.hit_limit || search.changed_answer.is_some() => (None, 4),
            None => (Some("unbeatable"), 0),
        };
        let json = || report::json(&search, verdict, interrupted);
        self.options.print(code, json, &|out| report::describe(out, &search, interrupted))
    }
}
