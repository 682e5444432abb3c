//! `lgame play`

use std::ffi::OsString;
use std::io::{self, BufRead, IsTerminal, Write};

use lgame::Table;
use lgame::analysis::{Bot, Game, Level};
use lgame::input::{Line, Lines};

use crate::failure::Failure;
use crate::output::Output;
use crate::picture::{self, BOLD, paint};
use crate::source;

/// Play against the table
///
/// Type a move as the four squares of your L, then from-to if you move a neutral piece:
/// a2b2c2c3 a1-a3. Or type hint, moves, undo, help or quit.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame play --level easy
  lgame play '.***/#*.x/###./x...' --side second")]
pub struct Play {
    /// The board to start from: a file, or a board on one line; the default is the opening
    input: Option<OsString>,
    /// Your side: first plays #, second plays *
    #[arg(long, default_value = "first")]
    side: Side,
    /// How far lgame looks ahead: 1, 2 or 4 plies, or to the end
    #[arg(long, default_value = "perfect")]
    level: LevelName,
    /// Make lgame's choices repeatable
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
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

const LEFT: &str = "You left the game.";

impl Play {
    pub fn run(self, table: &Table) -> Result<(), Failure> {
        let game = match self.input.as_deref() {
            None => Game::new(table),
            Some(input) if input == "-" => {
                return Err(Failure::usage(
                    "play reads moves from standard input, so the board cannot be -",
                ));
            }
            input => Game::from_board(table, source::board(input, table.rules())?)?,
        };
        let level = match self.level {
            LevelName::Easy => Level::Easy,
            LevelName::Medium => Level::Medium,
            LevelName::Hard => Level::Hard,
            LevelName::Perfect => Level::Perfect,
        };
        let seed = self.seed.unwrap_or_else(source::fresh_seed);
        Output::styled(|mut out| {
            let symbol = if self.side == Side::First { '#' } else { '*' };
            let level_name = format!("{level:?}").to_lowercase();
            writeln!(
                out,
                "You play {symbol}. Level {level_name}, seed {seed}; {}.",
                table.rules()
            )?;
            let lines = Lines::new(out.flushed_before(io::stdin()));
            Dialogue { game, bot: Bot::new(level, seed), side: self.side, lines, out }.run()
        })
    }
}

struct Dialogue<'a, R> {
    game: Game<'a>,
    bot: Bot,
    side: Side,
    lines: Lines<R>,
    out: &'a Output,
}

#[derive(PartialEq)]
enum Turn {
    /// A move was played or taken back.
    Taken,
    Quit,
}

impl<R: BufRead> Dialogue<'_, R> {
    fn run(mut self) -> Result<(), Failure> {
        self.help()?;
        let mut offer_draw_at = 3;
        let ending = loop {
            let (board, is_yours) = (self.game.board(), self.is_yours(self.game.moves().len()));
            if board.move_count() == 0 {
                self.show_board()?;
                break match (is_yours, board.rules().is_misere()) {
                    (true, false) => "You cannot move. You lose.",
                    (true, true) => "You cannot move. You win!",
                    (false, false) => "lgame cannot move. You win!",
                    (false, true) => "lgame cannot move. You lose.",
                };
            }
            let repetitions = self.game.repetitions();
            if repetitions < 3 {
                offer_draw_at = 3;
            } else if repetitions >= offer_draw_at {
                if let Some(ending) = self.offer_draw()? {
                    break ending;
                }
                // Ask once each time round a cycle, not at each of its positions.
                offer_draw_at = repetitions + 1;
            }
            if is_yours {
                self.show_board()?;
                if self.your_turn()? == Turn::Quit {
                    break LEFT;
                }
            } else if let Some(mv) = self.bot.choose(&self.game) {
                self.show_board()?;
                self.game.play(mv).map_err(Failure::new)?;
                writeln!(self.out, "lgame plays {mv}")?;
            }
        };
        writeln!(self.out, "{}", paint(BOLD, ending))?;
        Ok(self.review()?)
    }

    /// Whether the move after this many plies is the person's.
    fn is_yours(&self, plies: usize) -> bool {
        plies.is_multiple_of(2) == (self.side == Side::First)
    }

    /// The first player stays `#` all game.
    fn show_board(&mut self) -> io::Result<()> {
        let board = self.game.board();
        writeln!(self.out)?;
        let is_first = self.game.moves().len().is_multiple_of(2);
        picture::draw(self.out, &[if is_first { board } else { board.swapped() }])?;
        writeln!(self.out)
    }

    fn ask(&mut self, prompt: &str) -> Result<Option<Line<'_>>, Failure> {
        write!(self.out, "{}", paint(BOLD, prompt))?;
        let line =
            self.lines.next_line().map_err(|error| Failure::within("standard input", error))?;
        // A terminal echoes the line end that was typed, but not the end of the input.
        if line.is_none() || !io::stdin().is_terminal() {
            writeln!(self.out)?;
        }
        Ok(line)
    }

    fn your_turn(&mut self) -> Result<Turn, Failure> {
        const WORDS: [&str; 7] = ["quit", "exit", "hint", "moves", "undo", "help", "?"];
        let rules = self.game.board().rules();
        loop {
            let Some(line) = self.ask("Your move: ")? else { return Ok(Turn::Quit) };
            let (word, mv) = (WORDS.into_iter().find(|word| line.is_word(word)), line.mv(rules));
            match (word, mv) {
                (Some("quit" | "exit"), _) => return Ok(Turn::Quit),
                (Some("hint"), _) => self.list_moves("Hint: ", 1)?,
                (Some("moves"), _) => self.list_moves("  ", usize::MAX)?,
                (Some("undo"), _) if self.game.moves().len() < 2 => {
                    writeln!(self.out, "You have no move to undo.")?;
                }
                (Some("undo"), _) => {
                    if let (Some(reply), Some(yours)) = (self.game.undo(), self.game.undo()) {
                        writeln!(
                            self.out,
                            "Took back {} and the reply {}.",
                            yours.mv(),
                            reply.mv()
                        )?;
                    }
                    return Ok(Turn::Taken);
                }
                (Some(_), _) => self.help()?,
                (None, Err(error)) => {
                    writeln!(self.out, "That is no move: {error}. Or type help.")?
                }
                (None, Ok(mv)) => match self.game.play(mv) {
                    Ok(_) => return Ok(Turn::Taken),
                    Err(error) => writeln!(self.out, "Illegal move: {error}.")?,
                },
            }
        }
    }

    fn list_moves(&mut self, prefix: &str, count: usize) -> io::Result<()> {
        let mut moves = self.game.analysis().moves.into_iter().take(count);
        moves.try_for_each(|rated| writeln!(self.out, "{prefix}{}", picture::rated(rated)))
    }

    /// How the game ends, unless the person plays on.
    fn offer_draw(&mut self) -> Result<Option<&'static str>, Failure> {
        writeln!(self.out, "This position has come up {} times.", self.game.repetitions())?;
        loop {
            let Some(line) = self.ask("Agree to a draw? (yes/no) ")? else { return Ok(Some(LEFT)) };
            match ["y", "yes", "n", "no", "quit", "exit"]
                .into_iter()
                .find(|word| line.is_word(word))
            {
                Some("y" | "yes") => return Ok(Some("Drawn by repetition.")),
                Some("n" | "no") => return Ok(None),
                Some(_) => return Ok(Some(LEFT)),
                None => writeln!(self.out, "Type yes, no or quit.")?,
            }
        }
    }

    fn help(&mut self) -> io::Result<()> {
        write!(
            self.out,
            "Type the four squares of your L, then from-to if you move a neutral piece"
        )?;
        // Any legal move shows the form, and the last one moves a neutral piece if one can.
        match self.game.board().moves().last().filter(|_| self.is_yours(self.game.moves().len())) {
            Some(example) => writeln!(self.out, ": {example}."),
            None => writeln!(self.out, "."),
        }?;
        writeln!(self.out, "Or type hint (the best move), moves (all of them), undo, help or quit.")
    }

    fn review(&mut self) -> io::Result<()> {
        let Some(mistake) = self.game.last_mistake() else {
            return writeln!(self.out, "No move changed the outcome that the game started with.");
        };
        let who = if self.is_yours(mistake.ply - 1) { "You" } else { "lgame" };
        writeln!(
            self.out,
            "{who} threw away a {} at ply {} with {}; best was {}.",
            mistake.best.outcome(),
            mistake.ply,
            mistake.played,
            mistake.best,
        )
    }
}
