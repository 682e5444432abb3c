//! `lgame match`: plays many games between two players, and scores them.

mod games;
mod report;
mod starts;

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io};

use self::starts::match_starts;
use crate::saved_game::save_record;

use self::games::{Match, Played};
use self::report::{Report, Standing};
use super::players::{self, Player, TimeoutOption, supervisor};
use crate::failure::Failure;
use crate::output::write_json_line;
use crate::picture::NotationOption;
use crate::progress::{self, ProgressBar};
use crate::table_choice::TableChoice;

const MAX_GAMES: i64 = 1_000_000;

/// Play many games between two bots, and score them
///
/// A player is random, easy, medium, hard, perfect, or the command that runs your bot, in quotes.
/// A bot reads a board on each line, and answers it with a move on one line.
///
/// Games come in pairs with the sides swapped. The first pair begins at the start. The others begin
/// at random positions where neither side can force a win. A game is a draw when a position comes
/// up for the third time, or after 200 plies. A crash, a timeout or an illegal move loses the game.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame match 'python3 bot.py'
  lgame match 'python3 new.py' 'python3 old.py' --save games
  lgame match hard medium --games 1000")]
pub struct MatchCommand {
    /// Play N games against each opponent
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_GAMES))]
    games: u32,
    /// Another seed gives other games
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    time: TimeoutOption,
    /// Write each game into this folder, as a record that `lgame review` opens
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// The player whose results are counted
    player: String,
    /// The other player. Without one, PLAYER meets each of the five built-in players
    opponent: Option<String>,
    #[arg(hide = true)]
    extra_words: Vec<String>,
}

impl MatchCommand {
    pub fn run(self, choice: &TableChoice) -> Result<(), Failure> {
        self.play(choice).map_err(players::cannot_run)
    }

    fn play(&self, choice: &TableChoice) -> Result<(), Failure> {
        players::refuse_extra_words(&self.extra_words)?;
        let table = &choice.open()?;
        let named = |name: &str| Player::new(name, table, self.time.timeout);
        let player = &named(&self.player)?;
        let names = self.opponent.as_deref().map_or(Player::BUILT_IN.to_vec(), |name| vec![name]);
        let opponents = names.into_iter().map(named).collect::<Result<Vec<_>, _>>()?;
        let everyone = || [player].into_iter().chain(&opponents);
        let games = self.games as usize;
        if let Some(folder) = &self.save {
            fs::create_dir_all(folder).map_err(|error| Failure::within(folder.display(), error))?;
        }
        let choose = |_: &_| match_starts(table, games.div_ceil(2), self.seed);
        let starts = &progress::show("Choosing positions", choose).map_err(Failure::new)?;
        let against =
            |opponent| Match { table, players: [player, opponent], starts, games, seed: self.seed };
        let matches: Vec<Match<'_>> = opponents.iter().map(against).collect();

        let standings = Mutex::new(matches.iter().map(Standing::new).collect::<Vec<_>>());
        let mut hints = Vec::new();
        let was_interrupted = supervisor::run(&mut || {
            progress::show("Playing", |bar| {
                self.play_all(&matches, &standings, bar)?;
                everyone().try_for_each(|player| player.protocol_hint().map(|it| hints.extend(it)))
            })
        })?;
        let standings = standings.into_inner().expect("no worker panics");
        let report = Report::new(player, self.seed, standings, hints, was_interrupted);
        let printer = NotationOption::default().printer(table.rules())?;
        let code = if was_interrupted { supervisor::INTERRUPTED } else { 0 };
        players::print_and_exit(code, &|out| {
            if self.json { write_json_line(out, &report) } else { report.describe(out, printer) }
        })
    }

    /// Plays every match on all cores, a batch of games at a time.
    fn play_all(
        &self,
        matches: &[Match<'_>],
        standings: &Mutex<Vec<Standing>>,
        bar: &ProgressBar,
    ) -> io::Result<()> {
        bar.set_length(matches.iter().map(|it| it.games as u64).sum());
        let batches: Vec<_> = (matches.iter().enumerate())
            .flat_map(|(index, it)| it.batches().map(move |batch| (index, batch)))
            .collect();
        let next = AtomicUsize::new(0);
        supervisor::on_all_cores(&|| {
            while let Some((index, batch)) = batches.get(next.fetch_add(1, Ordering::Relaxed)) {
                let (r#match, mut finished) = (&matches[*index], Vec::new());
                let result = r#match.play_batch(batch.clone(), &mut finished, bar);
                // The games that were finished count even if the batch was interrupted.
                for played in &finished {
                    self.save.iter().try_for_each(|folder| save(folder, r#match, played))?;
                    standings.lock().expect("no worker panics")[*index].add(r#match, played);
                }
                result?;
            }
            Ok(())
        })
    }
}

/// Writes a game to a file such as `easy-007.txt`.
fn save(folder: &Path, r#match: &Match<'_>, played: &Played<'_>) -> io::Result<()> {
    let opponent = r#match.players[1];
    let name = if opponent.is_built_in() { &opponent.name } else { "game" };
    let digits = r#match.games.to_string().len();
    let path = folder.join(format!("{name}-{:0digits$}.txt", played.number));
    save_record(&path, &r#match.record(played))
        .map_err(|error| io::Error::other(format!("{}: {error}", path.display())))
}
