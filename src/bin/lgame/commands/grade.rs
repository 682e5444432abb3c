//! `lgame grade`: tries a program on single positions of every kind.

mod report;
mod tally;

use std::ffi::OsString;
use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::test_positions::positions_to_grade;
use lgame::{Board, Table};

use self::report::Report;
use self::tally::{Graded, Tally};
use super::players::moves_protocol::Conversation;
use super::players::{self, Program, Protocol, TimeoutOption, contest_protocol, supervisor};
use crate::failure::Failure;
use crate::output::write_json_line;
use crate::picture::NotationOption;
use crate::progress;
use crate::table_choice::TableChoice;

const MAX_POSITIONS: u32 = 10_000_000;

/// Try a program on many positions, and show its simplest failures
///
/// A bot that plays in `match` and `beat` needs --protocol moves. Without that, the program is
/// taken for a contest solution.
///
/// The positions include wins, draws and losses of every length. The exit code is 0 if all of them
/// pass, 1 if some fail, and 3 if the command cannot be run.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame grade --protocol moves -- python3 bot.py
  lgame grade --all -- ./contest-solution")]
pub struct Grade {
    /// How the program is asked
    #[arg(long, default_value = "contest")]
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
    #[command(flatten)]
    time: TimeoutOption,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    notation: NotationOption,
    /// The program and its arguments, as separate words
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

impl Grade {
    pub fn run(self, choice: &TableChoice) -> Result<(), Failure> {
        self.grade(choice).map_err(players::cannot_run)
    }

    fn grade(&self, choice: &TableChoice) -> Result<(), Failure> {
        let table = &choice.open()?;
        let printer = self.notation.printer(table.rules())?;
        let boards = self.boards(table)?;
        let program =
            Program::new(table, self.command.clone(), self.time.timeout, printer.notation);
        let (tally, mut hint) = (Mutex::new(Tally::new(table, &boards)?), None);
        let was_interrupted = supervisor::run(&mut || {
            progress::show("Grading", |bar| {
                bar.set_length(boards.len() as u64);
                let note = |graded| {
                    tally.lock().expect("no worker panics").note(graded);
                    bar.inc(1);
                };
                match self.protocol {
                    Protocol::Contest => run_contest(&program, &boards, &note)?,
                    Protocol::Moves => run_moves(&program, &boards, &note)?,
                }
                hint = self.protocol_hint(&program)?;
                Ok(())
            })
        })?;
        let tally = tally.into_inner().expect("no worker panics");
        let report = Report::new(&program, self.protocol, tally, hint, was_interrupted)?;
        let code =
            if was_interrupted { supervisor::INTERRUPTED } else { (report.failed > 0).into() };
        players::print_and_exit(code, &|out| {
            if self.json { write_json_line(out, &report) } else { report.describe(out, printer) }
        })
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

    /// Advice for a program that was never understood because it speaks the other protocol.
    fn protocol_hint(&self, program: &Program<'_>) -> io::Result<Option<String>> {
        let (other, name) = match self.protocol {
            Protocol::Contest => (Protocol::Moves, "moves"),
            Protocol::Moves => (Protocol::Contest, "contest"),
        };
        let hint = || format!("The program speaks the other protocol. Use --protocol {name}.");
        Ok(program.speaks_instead(other)?.then(hint))
    }
}

/// Runs the program once for each board, on all cores.
fn run_contest(
    program: &Program<'_>,
    boards: &[Board],
    note: &(dyn Fn(Graded) + Sync),
) -> io::Result<()> {
    let next = AtomicUsize::new(0);
    supervisor::on_all_cores(&|| {
        while !program.is_hopeless()
            && let Some(&board) = boards.get(next.fetch_add(1, Ordering::Relaxed))
        {
            let answer = contest_protocol::ask(program, board)?;
            note(Graded::new(program, Protocol::Contest, board, answer)?);
        }
        Ok(())
    })
}

/// Asks one run of the program about all boards.
fn run_moves(program: &Program<'_>, boards: &[Board], note: &dyn Fn(Graded)) -> io::Result<()> {
    let mut conversation = Conversation::new(program);
    let grade = |board, answer| Graded::new(program, Protocol::Moves, board, answer);
    // An answer is counted only after the next one, which can still reveal a fault in it.
    let mut latest: Option<Graded> = None;
    let mut ask_all = || {
        for &board in boards.iter().take_while(|_| !program.is_hopeless()) {
            let mut answer = conversation.ask(board)?;
            if let (Err(fault), Some(previous)) = (&answer, &mut latest)
                && fault.is_late
            {
                previous.fail(fault.clone());
                answer = conversation.ask(board)?;
            }
            let graded = grade(board, answer.map(|(mv, printed)| (Some(mv), printed)))?;
            latest.replace(graded).into_iter().for_each(note);
        }
        if let (Some(fault), Some(last)) = (conversation.finish()?, &mut latest) {
            last.fail(fault);
        }
        Ok(())
    };
    let result = ask_all();
    latest.into_iter().for_each(note);
    result
}
