//! `lgame grade`: tries a player on single positions of every kind.

mod contest_protocol;
mod report;
mod tally;

use std::process::ExitCode;
use std::sync::Mutex;

use lgame::{Board, Table};

use self::tally::Tally;
use crate::failure::Failure;
use crate::players::{BotOptions, MAX_JOBS, Mover, PlayerArgument, supervisor};
use crate::position_picker::positions_to_grade;
use crate::progress;
use crate::table_choice::TableChoice;

const MAX_POSITIONS: u32 = 10_000_000;

/// Try a bot on many positions, and show its simplest failures
///
/// A bot reads a board on each line, and answers it with a move on one line. A contest solution
/// needs --protocol contest.
///
/// The positions include wins, draws and losses of every length. The exit code is 0 if all of them
/// pass, 1 if some fail, and 3 if the command cannot be run.
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  lgame grade "python3 bot.py"
  lgame grade --protocol contest --all ./solution"#)]
pub struct Grade {
    /// How the program is asked
    #[arg(long, default_value = "moves")]
    protocol: Protocol,
    /// Try N positions
    #[arg(long, value_name = "N", default_value_t = 200)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_POSITIONS)))]
    sample: u32,
    /// Try every position
    #[arg(long, conflicts_with = "sample")]
    all: bool,
    /// Another seed picks other positions
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// With --protocol contest, run N copies of the program at once
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MAX_JOBS))]
    jobs: u16,
    #[command(flatten)]
    options: BotOptions,
    #[command(flatten)]
    player: PlayerArgument,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Protocol {
    /// It keeps running, reads a board on each line, and answers with a move
    Moves,
    /// It runs once for each board, and prints what `lgame solve` would
    Contest,
}

impl Grade {
    pub fn run(self, choice: &TableChoice) -> Result<ExitCode, Failure> {
        let table = &choice.open()?;
        let player = self.player.player(&self.options, table)?;
        let terms = player.terms;
        if self.protocol == Protocol::Contest && player.is_built_in() {
            return Err(Failure::usage(
                "--protocol contest needs a program, not a built-in player",
            ));
        } else if self.protocol == Protocol::Moves && self.jobs > 1 {
            return Err(Failure::usage("--jobs needs --protocol contest"));
        }
        let boards = self.boards(table)?;
        let (tally, mut mover) =
            (Mutex::new(Tally::new(table, &boards)), Mover::new(&player, self.seed));
        let interrupted = supervisor::run("Grading", &mut |bar| {
            bar.set_length(boards.len() as u64);
            let note = |board, answer| {
                tally.lock().expect("no worker panics").note(terms, self.protocol, board, answer);
                bar.inc(1);
            };
            if self.protocol == Protocol::Contest {
                return supervisor::in_parallel(self.jobs.into(), boards.len(), &|index| {
                    if let Some(answer) = contest_protocol::ask(&player, boards[index])? {
                        note(boards[index], answer);
                    }
                    Ok(())
                });
            }
            for &board in boards.iter().take_while(|_| !player.is_hopeless()) {
                note(board, mover.choose(board)?.map(|mv| (Some(mv), mover.printed(mv))));
            }
            mover.finish()
        })?;
        let mut tally = tally.into_inner().expect("no worker panics");
        (tally.conduct, tally.interrupted) = (mover.conduct, interrupted);
        let code = (tally.failed > 0).into();
        self.options
            .print(code, || &tally, &|out| tally.describe(out, terms.printer, self.protocol))
    }

    fn boards(&self, table: &Table) -> Result<Vec<Board>, Failure> {
        let count = if self.all { table.rules().positions() } else { self.sample.into() };
        if count > MAX_POSITIONS.into() {
            return Err(Failure::usage(format_args!(
                "these rules have {count} positions, and --all takes at most {MAX_POSITIONS}; \
                 use --sample N"
            )));
        }
        let needs_move = self.protocol == Protocol::Moves;
        let choose = |_: &_| positions_to_grade(table, count as usize, needs_move, self.seed);
        let boards = progress::show("Choosing positions", choose).map_err(Failure::new)?;
        if boards.is_empty() {
            return Err(Failure::usage("under these rules no position has a move to ask for"));
        }
        Ok(boards)
    }
}
