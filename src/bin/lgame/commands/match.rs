//! `lgame match`: plays many games between two players, or between every two of many.

mod games;
mod report;
mod results;
mod saving;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;

use lgame::analysis::Level;

use self::games::Schedule;
use self::report::Report;
use self::results::Scoreboard;
use crate::failure::Failure;
use crate::players::{BotOptions, Mover, Player, supervisor};
use crate::progress::{self, ProgressBar};
use crate::table_choice::TableChoice;

const MAX_GAMES: i64 = 1_000_000;
const MAX_PLAYERS: usize = 500;
const MAX_JOBS: i64 = 1024;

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
  lgame match "python3 ada.py" "java Ben.java" ./cleo hard"#)]
pub struct MatchCommand {
    /// Play N games against each opponent
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_GAMES))]
    games: u32,
    /// Begin every game at the opening
    #[arg(long)]
    opening: bool,
    /// Another seed gives other games
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Play N games at once [default: one on each core]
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
        let mut names: Vec<&str> = self.players.iter().map(String::as_str).collect();
        let is_tournament = names.len() > 2;
        if names.len() > MAX_PLAYERS {
            return Err(Failure::usage(format_args!(
                "a tournament takes at most {MAX_PLAYERS} players"
            )));
        } else if names.len() == 1 {
            names.extend(Level::ALL.iter().map(|level| level.name()));
        }
        let table = &choice.open()?;
        let terms = self.options.terms(table)?;
        let players = names.into_iter().map(|name| Player::named(name, terms));
        let players = &players.collect::<Result<Vec<_>, _>>()?;
        if let Some(folder) = &self.save {
            saving::prepare(folder).map_err(|error| Failure::within(folder.display(), error))?;
        }
        let (games, seed, opening) = (self.games as usize, self.seed, self.opening);
        let count = if opening { 1 } else { games.div_ceil(2) };
        let starts = progress::show("Choosing positions", |_| games::starts(table, count, seed));
        let starts = starts.map_err(Failure::new)?;
        let schedule = Schedule { terms, players, is_tournament, games, starts, seed };

        let scoreboard = Mutex::new(Scoreboard::new(players.len()));
        let interrupted =
            supervisor::run("Playing", &mut |bar| self.play_all(&schedule, &scoreboard, bar))?;
        let scoreboard = scoreboard.into_inner().expect("no worker panics");
        let report = Report { schedule, scoreboard, interrupted };
        self.options.print(0, || report.json(), &|out| report.describe(out))
    }

    /// Plays every game, in batches. A program runs once for a whole batch, which saves its start-up
    /// time. Their size ignores --jobs, so that a program with a memory or a seed of its own plays
    /// the same games on every machine.
    fn play_all(
        &self,
        schedule: &Schedule<'_>,
        scoreboard: &Mutex<Scoreboard>,
        bar: &ProgressBar,
    ) -> io::Result<()> {
        let (pairings, games) = (schedule.pairings(), schedule.games);
        bar.set_length(pairings.len() as u64 * games as u64);
        let size = (pairings.len().saturating_mul(games) / 16).clamp(2, 50).next_multiple_of(2);
        let batches = pairings.len() * games.div_ceil(size);
        supervisor::in_parallel(self.jobs.map(usize::from), batches, &|batch| {
            let (seats, first) =
                (pairings[batch % pairings.len()], batch / pairings.len() * size + 1);
            let (mut movers, mut finished) = (schedule.movers(seats, first), Vec::new());
            let mut play = || {
                // In a tournament, a program that cannot start just loses its games.
                if !schedule.is_tournament {
                    movers.iter_mut().try_for_each(Mover::launch)?;
                }
                for number in first..=games.min(first + size - 1) {
                    let played = schedule.play(seats, number, &mut movers)?;
                    if let Some(folder) = &self.save {
                        saving::save(folder, schedule, &played)?;
                    }
                    finished.push(played);
                    bar.inc(1);
                }
                movers.iter_mut().try_for_each(Mover::finish)
            };
            let result = play();
            // The games that were finished count even if the batch was interrupted.
            let conduct = movers.map(|mover| mover.conduct);
            scoreboard.lock().expect("no worker panics").add(schedule, seats, &finished, conduct);
            result
        })
    }
}
