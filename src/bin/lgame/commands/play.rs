//! `lgame play`: a game in the terminal, between a person and lgame.

mod console;
mod dialogue;
mod saving;
mod showing;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use lgame::analysis::{Bot, Comments, Game, Level};

use self::console::Console;
use self::dialogue::Dialogue;
use self::saving::EarlyEnd;
use crate::board_argument::SymbolOptions;
use crate::failure::Failure;
use crate::output::Output;
use crate::picture::NotationOption;
use crate::saved_game::SavedGame;
use crate::sides::player_after;
use crate::source::{self, Source};
use crate::table_choice::TableChoice;

/// Play a game against lgame
///
/// Type a move as the four squares of your L, and then from-to if you move a neutral piece. One
/// first move of the classic game is c2c3c4d4 a4-a1. You can also type hint, moves, undo, board,
/// history, save FILE, new, resign, help or quit.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame play --level easy
  lgame play \".***/#*.x/###./x...\" --side second
  lgame play --resume game.txt")]
pub struct Play {
    /// The board to start from: a file, or a board on one line. The default is the opening
    input: Option<OsString>,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with = "input")]
    resume: Option<OsString>,
    /// Your side: first plays #, and second plays *. The default is the side to move
    #[arg(long)]
    side: Option<Side>,
    /// How well lgame plays. The default is perfect, or the level of the saved game
    #[arg(long, value_parser = PossibleValuesParser::new(Level::ALL.iter().map(|it| it.name()))
        .try_map(|name| name.parse::<Level>()))]
    level: Option<Level>,
    /// Repeat lgame's choices, within one version of lgame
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

impl Play {
    pub fn run(self, choice: &TableChoice) -> Result<(), Failure> {
        let files = [self.input.as_deref(), self.resume.as_deref(), choice.file()];
        if files.contains(&Some("-".as_ref())) {
            return Err(Failure::usage("play reads standard input, so no file can be -"));
        }
        if let Some(file) = &self.resume {
            let saved = SavedGame::open(Some(file), choice)?;
            let (game, comments) = saved.replay(&self.symbols)?;
            return self.play(game, comments);
        }
        let table = choice.open()?;
        let game = match self.input.as_deref() {
            None => Game::new(&table),
            input => Game::from_board(&table, self.symbols.board(input, &table)?)?,
        };
        self.play(game, Comments::default())
    }

    fn play(&self, game: Game<'_>, mut comments: Comments) -> Result<(), Failure> {
        let (rules, plies) = (game.board().rules(), game.moves().len());
        let printer = self.notation.printer(rules)?;
        let you = player_after(self.side.map_or(plies, |side| side as usize));
        // Whoever takes the other side of a resigned game wants to play it on.
        let early_end = saving::take_early_end(&mut comments, plies)
            .filter(|&end| end != EarlyEnd::Resigned || you == player_after(plies));
        let level = self.level.or(saving::take_level(&mut comments)).unwrap_or(Level::Perfect);
        let seed = self.seed.unwrap_or_else(source::fresh_seed);
        let bot = Bot::new(level, seed);
        // Comments in an unknown encoding cannot be written back, so ask before replacing them.
        let file =
            self.resume.as_ref().filter(|_| !comments.has_unreadable_text()).map(PathBuf::from);
        let source = Source::open(None)?;
        Output::styled(|out| {
            let console = Console::new(out, source)?;
            console.say(format_args!("You play {you}. Level {level}, seed {seed}; {rules}."))?;
            Dialogue { game, you, early_end, level, bot, printer, console, file, comments }.run()
        })
    }
}
