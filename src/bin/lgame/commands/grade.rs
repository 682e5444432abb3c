//! `lgame grade`: tries a player on single positions of every kind.

mod tally;

use std::io;
use std::process::ExitCode;
use std::sync::Mutex;

use lgame::analysis::Verdict;
use lgame::{Board, Move, Outcome, Table, Tablebase};

use self::tally::Tally;
use crate::failure::{Failure, own};
use crate::players::{
    BotOptions, Fault, FaultKind, Heard, MAX_JOBS, Mover, Player, PlayerArgument, Printed, Process,
    Terms, supervisor,
};
use crate::position_picker::{positions_to_grade, value_of};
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
            let note = |board, fault| {
                tally.lock().expect("no worker panics").note(terms, self.protocol, board, fault);
                bar.inc(1);
            };
            if self.protocol == Protocol::Contest {
                return supervisor::in_parallel(self.jobs.into(), boards.len(), &|index| {
                    if let Some(process) = player.start()? {
                        note(boards[index], ask_solution(&player, process, boards[index])?);
                    }
                    Ok(())
                });
            }
            for &board in boards.iter().take_while(|_| !player.is_hopeless()) {
                let answer = mover.choose(board)?;
                note(
                    board,
                    answer.map_or_else(Some, |mv| rate(terms, board, mv, mover.printed(mv))),
                );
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

/// Runs a contest solution on a board, and gives its fault.
fn ask_solution(
    player: &Player<'_>,
    mut process: Process,
    board: Board,
) -> io::Result<Option<Fault>> {
    let Terms { table, timeout, printer } = player.terms;
    process.send(format!("{board:#}\n"), timeout);
    process.close_input(timeout);
    let mut output = Vec::new();
    let bad_end = loop {
        match process.listen()? {
            Heard::Line(line) => output.extend(line),
            Heard::Exit(status) if status.success() => break None,
            Heard::Exit(status) => {
                break Some((FaultKind::Crash, format!("the program crashed ({status})")));
            }
            Heard::Timeout => {
                let reason = format!("the program timed out: it did not end within {timeout:?}");
                break Some((FaultKind::Timeout, reason));
            }
        }
        if output.len() > Verdict::MAX_OUTPUT {
            break None;
        }
    };
    let printed = process.stop()?;
    let after = Board::parse(&printed.output, board.rules()).ok();
    let mv = after.and_then(|after| board.move_to(after, printer.notation).ok());
    let wrong = match own(table.judge(board, &output, printer.notation)) {
        Verdict::Accepted(_) => None,
        // Either a legal move, or a claim such as "No winning move".
        Verdict::WrongAnswer(reason) if mv.is_some() || output.starts_with(b"No ") => {
            Some((FaultKind::Mistake, reason))
        }
        verdict => Some((FaultKind::IllegalMove, verdict.reason().to_owned())),
    };
    let fault = bad_end.or(wrong);
    player.note(fault.as_ref().map(|&(kind, _)| kind))?;
    Ok(match fault {
        Some((kind, reason)) => Some(Fault { kind, board, reason, printed }),
        None => mv.and_then(|mv| rate(player.terms, board, mv, printed)),
    })
}

/// The fault in a legal move, if it is a mistake or a slow win.
fn rate(terms: Terms<'_>, board: Board, mv: Move, printed: Printed) -> Option<Fault> {
    let value = value_of(terms.table, board);
    let played = terms.table.rate_move(board, mv).expect("the move is legal").value();
    let kind = match played.outcome() {
        outcome if outcome < value.outcome() => FaultKind::Mistake,
        Outcome::Win if played < value => FaultKind::SlowWin,
        _ => return None,
    };
    let mv = terms.printer.mv(mv);
    let reason = format!("the position is a {value}, but {mv} makes it a {played}");
    Some(Fault { kind, board, reason, printed })
}
