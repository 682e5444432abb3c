//! `lgame beat`: finds a game that beats a player, or shows that there is none.

mod search;

use std::io::{self, Write};

use lgame::analysis::Game;
use lgame::analysis::player_after;
use lgame::notation::Escaped;
use lgame::{Outcome, Table, Tablebase};

use self::search::{Beating, Search};
use super::players::{self, Player, TimeoutOption, supervisor};
use crate::failure::Failure;
use crate::output::Output;
use crate::picture::{BOLD, counted, paint};
use crate::progress;
use crate::table_choice::TableChoice;

const BEATEN: u8 = 1;
const NO_VERDICT: u8 = 4;

/// A table with at most this many positions is searched in full.
const MAX_POSITIONS: u64 = 1_000_000;
/// On a larger table, the search asks about as many positions as have this many moves in all.
const MAX_MOVES: u64 = 20_000_000;
const MIN_POSITIONS: u64 = 100;

/// Find a game that beats a bot, or prove that there is none
///
/// A bot reads a board on each line, and answers it with a move on one line.
///
/// lgame tries every move of the bot's opponent, from the start and on both sides. If the bot ever
/// makes a losing move, the game with the earliest one is printed as a record for `lgame review`.
///
/// The exit code is 0 if the bot cannot be beaten, 1 if it was, 3 if its command cannot be run, and
/// 4 if the table is too large for a verdict.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame beat 'python3 bot.py'
  lgame beat hard | lgame review")]
pub struct Beat {
    /// The seed for a built-in player's choices
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    time: TimeoutOption,
    /// The command that runs your bot, in quotes; or random, easy, medium, hard or perfect
    player: String,
    #[arg(hide = true)]
    extra_words: Vec<String>,
}

impl Beat {
    pub fn run(self, choice: &TableChoice) -> Result<(), Failure> {
        self.beat(choice).map_err(players::cannot_run)
    }

    fn beat(&self, choice: &TableChoice) -> Result<(), Failure> {
        players::refuse_extra_words(&self.extra_words)?;
        let table = &choice.open()?;
        let player = Player::new(&self.player, table, self.time.timeout)?;
        let mut search = Search::new(table, &player, self.seed, position_limit(table));
        let (mut beating, mut hint) = (None, None);
        let was_interrupted = supervisor::run(&mut || {
            progress::show("Searching", |bar| {
                beating = search.run(bar)?;
                if beating.is_some() {
                    hint = player.protocol_hint()?;
                }
                Ok(())
            })
        })?;
        if let Some(beating) = beating {
            let record = record(beating, &player, hint)?;
            return players::print_and_exit(BEATEN, &|mut out| out.write_all(record.as_bytes()));
        }
        let asked = counted(search.asked, "position", "positions");
        if was_interrupted {
            let message = format!("lgame: interrupted; no losing move in the first {asked}");
            return Err(Failure::Message(message, supervisor::INTERRUPTED));
        }
        if search.hit_limit {
            let message = format!(
                "lgame: no verdict: this table is too large to search in full, and the player made \
                 no losing move in the first {asked}; to test a bot on harder positions, use \
                 `lgame grade --protocol moves` with the same table"
            );
            return Err(Failure::Message(message, NO_VERDICT));
        }
        let start = table.probe_value(table.start())?.outcome();
        players::print_and_exit(0, &|out| describe_proof(out, &player, &search, start))
    }
}

fn position_limit(table: &Table) -> usize {
    let limit = if table.rules().positions() <= MAX_POSITIONS {
        MAX_POSITIONS
    } else {
        (MAX_MOVES / table.start().move_count().max(1)).clamp(MIN_POSITIONS, MAX_POSITIONS)
    };
    limit as usize
}

/// Plays a beaten player's game to its end, and writes it down.
fn record(
    beating: Beating<'_>,
    player: &Player<'_>,
    hint: Option<String>,
) -> Result<String, Failure> {
    let Beating { mut game, side, fault } = beating;
    let (result, mut notes) = match fault {
        Some(fault) => {
            (format!("{} forfeits: {}", player_after(side), fault.reason), fault.notes())
        }
        None => {
            play_out(&mut game)?;
            (format!("{} wins", player_after(side + 1)), Vec::new())
        }
    };
    notes.extend(hint);
    let mut names = ["lgame"; 2];
    let name = format!("{}, with best play after its losing move", player.name);
    names[side] = if players::losing_move(&game).is_some() { &name } else { &player.name };
    Ok(players::annotated_record(&game, names, &result, &notes))
}

/// Makes the best moves for both sides of a decided game.
fn play_out(game: &mut Game<'_>) -> Result<(), Failure> {
    for _ in 0..game.best_move().and_then(|best| best.plies()).unwrap_or(0) {
        let Some(best) = game.best_move() else { break };
        game.play(best.mv()).map_err(Failure::new)?;
    }
    Ok(())
}

fn describe_proof(
    mut out: &Output,
    player: &Player<'_>,
    search: &Search<'_>,
    start: Outcome,
) -> io::Result<()> {
    let verdict = format!("{} cannot be beaten from the start", Escaped(&player.name));
    let asked = counted(search.asked, "position", "positions");
    if start == Outcome::Draw {
        writeln!(out, "{}", paint(BOLD, verdict + ", on either side."))?;
    } else {
        writeln!(out, "{}", paint(BOLD, verdict + ", except on the side that starts out lost."))?;
    }
    writeln!(out, "It makes no losing move in the {asked} that an opponent can lead it to.")?;
    writeln!(out, "That is a proof only if it always makes the same move in the same position.")?;
    let Some((board, [first, second])) = search.inconsistency else { return Ok(()) };
    writeln!(
        out,
        "{} On {board} it played {first}, and when asked again {second}.",
        paint(BOLD, "This one does not, so another run may beat it.")
    )
}
