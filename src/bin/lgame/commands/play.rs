//! `lgame play`

mod console;
mod dialogue;
mod saving;
mod showing;
mod wording;

use std::ffi::OsString;

use lgame::analysis::{Bot, Game, Level};

use self::console::Console;
use self::dialogue::Dialogue;
use self::saving::Saver;
use crate::failure::Failure;
use crate::output::Output;
use crate::picture::NotationOption;
use crate::saved_game::SavedGame;
use crate::source::{self, Source, SymbolOptions};
use crate::table_choice::TableChoice;

/// Play against the table
///
/// Type a move as the four squares of your L, then from-to if you move a neutral piece: from the
/// opening, c2c3c4d4 a4-a1. Or type hint, moves, undo, board, history, save FILE, new, resign,
/// help or quit.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame play --level easy
  lgame play '.***/#*.x/###./x...' --side second
  lgame play --resume game.txt")]
pub struct Play {
    /// The board to start from: a file, or a board on one line; the default is the opening
    input: Option<OsString>,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with = "input")]
    resume: Option<OsString>,
    /// Your side: first plays #, second plays *; the default is the side to move
    #[arg(long)]
    side: Option<Side>,
    /// How far lgame looks ahead: 1, 2 or 4 plies, or to the end
    #[arg(long, default_value = "perfect")]
    level: LevelName,
    /// Make lgame's choices repeatable
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    notation: NotationOption,
    #[command(flatten)]
    symbols: SymbolOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    First,
    Second,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LevelName {
    Easy,
    Medium,
    Hard,
    Perfect,
}

impl Play {
    pub fn run(self, choice: &TableChoice) -> Result<(), Failure> {
        if [self.input.as_deref(), self.resume.as_deref(), choice.file()]
            .contains(&Some("-".as_ref()))
        {
            return Err(Failure::usage(
                "play reads moves from standard input, so no file can be -",
            ));
        }
        if let Some(file) = &self.resume {
            return self.play(SavedGame::open(Some(file), choice)?.replay(&self.symbols)?);
        }
        let table = choice.open()?;
        self.play(match self.input.as_deref() {
            None => Game::new(&table),
            input => Game::from_board(&table, self.symbols.board(input, table.rules())?)?,
        })
    }

    fn play(&self, game: Game<'_>) -> Result<(), Failure> {
        let printer = self.notation.printer(game.board().rules())?;
        let you = Game::player(self.side.map_or(game.moves().len(), |side| side as usize));
        let level = match self.level {
            LevelName::Easy => Level::Easy,
            LevelName::Medium => Level::Medium,
            LevelName::Hard => Level::Hard,
            LevelName::Perfect => Level::Perfect,
        };
        let seed = self.seed.unwrap_or_else(source::fresh_seed);
        let level_name = format!("{level:?}").to_lowercase();
        let source = Source::open(None)?;
        Output::styled(|out| {
            let console = Console::new(out, source)?;
            console.say(format_args!(
                "You play {you}. Level {level_name}, seed {seed}; {}.",
                game.board().rules()
            ))?;
            let saver = Saver::new(self.resume.as_deref(), level_name);
            Dialogue { game, you, bot: Bot::new(level, seed), printer, console, saver }.run()
        })
    }
}
