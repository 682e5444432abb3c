//! `lgame match`: plays many games between two players, or between every two of many.

mod games;
mod report;
mod results;
mod saving;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;
use std::{io, thread};

use lgame::Tablebase;
use lgame::analysis::Level;

use self::games::Schedule;
use self::results::Scoreboard;
use crate::failure::Failure;
use crate::players::{self, BotOptions, MAX_JOBS, Mover, Player, PlayerKind, supervisor};
use crate::progress::{self, ProgressBar};
use crate::table_choice::TableChoice;

const MAX_GAMES: i64 = 1_000_000;
const MAX_PLAYERS: usize = 500;

/// Play many games between bots, and score or rank them
///
/// A player is random, easy, medium, hard, perfect, or the command that runs your bot, in quotes.
/// A bot reads a board on each line, and answers it with a move on one line.
///
/// Games come in pairs with the sides swapped. The first pair begins at the opening. The others
/// begin at random positions where neither side can force a win. A game is a draw when a position
/// comes up for the third time, or after 200 plies. A crash, a timeout or an illegal move loses the
/// game.
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  lgame match "python3 bot.py"
  lgame match "python3 new.py" "python3 old.py" --save games
  lgame match "python3 ada.py" "java Ben.java" ./cleo hard
  lgame match --run "python3 bot.py" class/* hard"#)]
pub struct MatchCommand {
    /// Play N games against each opponent
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_GAMES))]
    games: u32,
    /// Begin every game at the opening
    #[arg(long)]
    opening: bool,
    /// Begin every game at this board, on one line or in a file
    #[arg(long, value_name = "BOARD", conflicts_with = "opening")]
    start: Option<OsString>,
    /// Another seed gives other games
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Play N games at once [default: 1, or one on each core if no program plays]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_JOBS))]
    jobs: Option<u16>,
    /// Write each game into this folder, as a record that `lgame review` opens
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[command(flatten)]
    options: BotOptions,
    /// One player meets the five built-in ones, two meet each other, and more play a tournament
    #[arg(required = true, value_name = "PLAYER")]
    players: Vec<String>,
}

impl MatchCommand {
    pub fn run(self, choice: &TableChoice) -> Result<ExitCode, Failure> {
        let is_tournament = self.players.len() > 2;
        if self.players.len() > MAX_PLAYERS {
            return Err(Failure::usage(format_args!(
                "a tournament takes at most {MAX_PLAYERS} players"
            )));
        }
        let table = &choice.open()?;
        let terms = self.options.terms(table)?;
        let mut players = self.options.players(&self.players, terms)?;
        if players.len() == 1 {
            let built_in =
                |&level: &Level| Player::new(level.to_string(), PlayerKind::BuiltIn(level), terms);
            players.extend(Level::ALL.iter().map(built_in));
        }
        let (players, games, seed) = (&players, self.games as usize, self.seed);
        let starts = match &self.start {
            Some(board) => vec![players::start_board(board, table)?],
            None if self.opening => vec![table.start()],
            None => progress::show("Choosing positions", |_| {
                games::starts(table, games.div_ceil(2), seed)
            })
            .map_err(Failure::new)?,
        };
        if let Some(folder) = &self.save {
            saving::prepare(folder).map_err(|error| Failure::within(folder.display(), error))?;
        }
        let schedule = Schedule { terms, players, is_tournament, games, starts, seed };

        let scoreboard = Mutex::new(Scoreboard::new(&schedule));
        let interrupted =
            supervisor::run("Playing", &mut |bar| self.play_all(&schedule, &scoreboard, bar))?;
        let report =
            Scoreboard { interrupted, ..scoreboard.into_inner().expect("no worker panics") };
        self.options.print(0, || report.json(), &|out| report.describe(out))
    }

    /// Plays every game, in batches. A program runs once for a whole batch, which saves its start-up
    /// time. Their size ignores --jobs, so that a program with a memory or a seed of its own plays
    /// the same games on every machine.
    fn play_all(
        &self,
        schedule: &Schedule<'_>,
        scoreboard: &Mutex<Scoreboard<'_>>,
        bar: &ProgressBar,
    ) -> io::Result<()> {
        let (pairings, games) = (schedule.pairings(), schedule.games);
        bar.set_length(pairings.len() as u64 * games as u64);
        let size = (pairings.len().saturating_mul(games) / 16).clamp(2, 50).next_multiple_of(2);
        let batches = pairings.len() * games.div_ceil(size);
        let jobs = match self.jobs {
            Some(jobs) => jobs.into(),
            // Two copies of a program would get in the way of each other's files.
            None if !schedule.players.iter().all(Player::is_built_in) => 1,
            None => thread::available_parallelism().map_or(1, usize::from),
        };
        supervisor::in_parallel(jobs, batches, &|batch| {
            let (seats, first) =
                (pairings[batch % pairings.len()], batch / pairings.len() * size + 1);
            let (mut movers, mut finished) = (schedule.movers(seats, first), Vec::new());
            let mut play = || {
                // In a tournament, a program that cannot start just loses its games.
                if !schedule.is_tournament {
                    movers.iter_mut().try_for_each(Mover::launch)?;
                }
                for number in first..=games.min(first + size - 1) {
                    let played = schedule.play(seats, number, movers.each_mut())?;
                    if let Some(folder) = &self.save {
                        saving::save(folder, schedule, seats, &played)?;
                    }
                    finished.push(played);
                    bar.inc(1);
                }
                movers.iter_mut().try_for_each(Mover::finish)
            };
            let result = play();
            // The games that were finished count even if the batch was interrupted.
            let mut scoreboard = scoreboard.lock().expect("no worker panics");
            scoreboard.add(seats, &finished, movers[0].conduct);
            scoreboard.add([seats[1], seats[0]], &finished, movers[1].conduct);
            result
        })
    }
}
