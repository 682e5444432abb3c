//! `lgame grade`

mod family;
mod program;
mod protocol;
mod report;

use std::ffi::OsString;
use std::sync::Mutex;
use std::time::Duration;
use std::{io, slice, thread};

use lgame::analysis::Grades;
use lgame::{Board, Table};

use self::protocol::{Exam, Fault, Protocol};
use self::report::Report;
use crate::failure::Failure;
use crate::output::Output;
use crate::picture::NotationOption;
use crate::progress;
use crate::table_choice::TableChoice;

const MAX_POSITIONS: u32 = 10_000_000;
const MAX_SECONDS: f64 = 86_400.0;
/// A program that times out this often, and does nothing else, is not tried further.
const HOPELESS: u64 = 5;
const CANNOT_RUN: u8 = 3;

/// Try a program on many positions, and show its simplest failure
///
/// The positions are spread over every outcome and distance. Exit codes: 0 all pass, 1 some fail,
/// 3 the command cannot be run.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame grade -- ./solution
  lgame grade --protocol moves --all -- python3 bot.py")]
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
    /// Pick other positions
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The time for one answer
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    timeout: Duration,
    /// Print {positions, passed, failed, untried, distances, example}
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    notation: NotationOption,
    /// The program and its arguments; no shell reads them
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=MAX_SECONDS).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or(format!("expected 0.001 to {MAX_SECONDS}, such as 2.5"))
}

impl Grade {
    pub fn run(self, choice: &TableChoice) -> Result<(), Failure> {
        // Exit code 1 is kept for a program that fails.
        let has_failed = self.grade(choice).map_err(|failure| match failure {
            Failure::Message(message, 1) => Failure::Message(message, CANNOT_RUN),
            other => other,
        })?;
        if has_failed { Err(Failure::Exit(1)) } else { Ok(()) }
    }

    fn grade(&self, choice: &TableChoice) -> Result<bool, Failure> {
        let table = &choice.open()?;
        let printer = self.notation.printer(table.rules())?;
        let boards = self.boards(table)?;
        let Grade { ref command, protocol, timeout, .. } = *self;
        let exam = Exam { table, command, protocol, timeout, notation: printer.notation };
        let work = || progress::show("Grading", |bar| hold(&exam, &boards, bar));
        let Session { grades, tried, .. } =
            family::supervise(work).map_err(Failure::new)?.map_err(|error| {
                let name = command[0].display().to_string();
                let advice = if name.contains(' ') {
                    "; no shell is used, so give each word apart"
                } else {
                    ""
                };
                Failure::new(format_args!("cannot run '{name}': {error}{advice}"))
            })?;
        let report = Report::new(&exam, grades, tried)?;
        let printed = if self.json {
            Output::json(&report)
        } else {
            Output::styled(|out| Ok(report.describe(out, printer)?))
        };
        match printed {
            // A closed pipe does not change the grade.
            Ok(()) | Err(Failure::Exit(0)) => Ok(report.failed > 0),
            Err(failure) => Err(failure),
        }
    }

    fn boards(&self, table: &Table) -> Result<Vec<Board>, Failure> {
        let count = if self.all { table.rules().positions() } else { self.sample.into() };
        if count > MAX_POSITIONS.into() {
            return Err(Failure::usage(format_args!(
                "these rules have {count} positions, and --all takes at most {MAX_POSITIONS}; use --sample"
            )));
        }
        let spread =
            |_: &_| table.spread(count as usize, self.protocol == Protocol::Moves, self.seed);
        let boards = progress::show("Choosing positions", spread).map_err(Failure::new)?;
        if boards.is_empty() {
            return Err(Failure::usage("under these rules no position has a move to ask for"));
        }
        Ok(boards)
    }
}

/// What the workers share.
struct Session<'a> {
    waiting: slice::Iter<'a, Board>,
    grades: Grades<'a, Fault>,
    tried: u64,
    timeouts: u64,
}

impl Session<'_> {
    fn next(&mut self) -> Option<Board> {
        let is_hopeless = self.timeouts >= HOPELESS && self.timeouts == self.tried;
        if is_hopeless { None } else { self.waiting.next().copied() }
    }

    fn note(&mut self, board: Board, result: Result<(), Fault>) {
        self.tried += 1;
        self.timeouts += u64::from(result.as_ref().is_err_and(|fault| fault.is_timeout));
        self.grades.note(board, result);
    }
}

fn hold<'a>(
    exam: &Exam<'a>,
    boards: &'a [Board],
    bar: &progress::ProgressBar,
) -> io::Result<Session<'a>> {
    bar.set_length(boards.len() as u64);
    let grades = Grades::new(exam.table, boards);
    let session = Mutex::new(Session { waiting: boards.iter(), grades, tried: 0, timeouts: 0 });
    let shared = || session.lock().expect("no worker panics");
    let work = || {
        let mut running = None;
        loop {
            let Some(board) = shared().next() else { return exam.dismiss(running) };
            let result =
                exam.ask(&mut running, board).inspect_err(|_| shared().waiting = [].iter())?;
            shared().note(board, result);
            bar.inc(1);
        }
    };
    let workers = match exam.protocol {
        Protocol::Contest => thread::available_parallelism().map_or(1, usize::from),
        Protocol::Moves => 1,
    };
    thread::scope(|scope| {
        let others: Vec<_> =
            (1..workers).flat_map(|_| thread::Builder::new().spawn_scoped(scope, work)).collect();
        others
            .into_iter()
            .fold(work(), |result, other| result.and(other.join().expect("no worker panics")))
    })?;
    Ok(session.into_inner().expect("no worker panics"))
}
