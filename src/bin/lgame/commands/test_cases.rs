//! `lgame tests`: writes test cases for the contest problem.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use lgame::analysis::Filter;
use lgame::{Board, Move, Outcome, Table, Tablebase};

use crate::escaped::Escaped;
use crate::failure::{Failure, own};
use crate::interrupt;
use crate::output::Output;
use crate::position_picker::positions_to_grade;
use crate::progress::{self, ProgressBar};

/// Write test cases for the contest problem, as 01.in, 01.ans and so on
///
/// With any seed, seven cases or more catch the usual wrong solutions: a search that is cut off too
/// early, draws and losses mixed up, and a neutral piece that always or never moves.
///
/// No file is replaced. If one is in the way, if DIR has cases with numbers of another length, or if
/// writing fails, nothing is written.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame tests data/secret
  lgame tests --rules 5x4n4 --count 100 --seed 7 data")]
pub struct Tests {
    /// The folder for the files, which is made if it is missing
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// How many cases to write, up to 100000
    #[arg(long, value_name = "N", default_value_t = 30)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// Another seed picks other positions
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

impl Tests {
    pub fn run(self, table: &Table) -> Result<(), Failure> {
        let positions = table.rules().positions();
        if u64::from(self.count) > positions {
            let why = format!("these rules have only {positions} positions; give a lower --count");
            return Err(Failure::usage(why));
        }
        let boards = progress::show("Choosing positions", |_| self.choose(table))?;

        let mut written = Vec::new();
        let result = progress::show("Writing", |bar| self.write(table, &boards, &mut written, bar));
        if let Err(failure) = result {
            for path in written {
                let _ = fs::remove_file(path);
            }
            return Err(failure.with_advice("; no case was written"));
        }

        let [wins, draws, losses] = [Outcome::Win, Outcome::Draw, Outcome::Loss].map(|outcome| {
            let values = boards.iter().flat_map(|&board| table.probe_value(board));
            values.filter(|value| value.outcome() == outcome).count()
        });
        let folder = Escaped(self.folder.display());
        Output::plain(|mut out| {
            Ok(writeln!(out, "wrote to {folder}: {wins} won, {draws} drawn, {losses} lost")?)
        })
    }

    fn choose(&self, table: &Table) -> Result<Vec<Board>, Failure> {
        let count = self.count as usize;
        let spread = positions_to_grade(table, count, false, self.seed).map_err(Failure::new)?;
        let traps = [false, true].map(|moves_neutral| won_only(table, moves_neutral, &spread));
        // These five are a draw, the two shortest games, and the longest win and loss.
        let (extremes, others) = spread.split_at(spread.len().min(5));
        let boards = extremes.iter().chain(traps.iter().flatten()).chain(others).copied();
        let mut seen = HashSet::new();
        Ok(boards.filter(|&board| seen.insert(board)).take(count).collect())
    }

    /// Lists each file in `written` as soon as it exists.
    fn write(
        &self,
        table: &Table,
        boards: &[Board],
        written: &mut Vec<PathBuf>,
        bar: &ProgressBar,
    ) -> Result<(), Failure> {
        interrupt::catch().map_err(Failure::new)?;
        fs::create_dir_all(&self.folder).map_err(|error| cannot_write(&self.folder, error))?;
        let digits = boards.len().to_string().len().max(2);
        let files =
            fs::read_dir(&self.folder).map_err(|error| cannot_write(&self.folder, error))?;
        for path in files.flatten().map(|entry| entry.path()) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if let Some((number, "in" | "ans")) = name.split_once('.')
                && number.parse::<u64>().is_ok()
                && number.len() != digits
            {
                let why = format!("the new cases would have {digits} digits; use another folder");
                return Err(Failure::within(path.display(), why));
            }
        }
        bar.set_length(boards.len() as u64);
        for (&board, number) in boards.iter().zip(1..) {
            interrupt::check().map_err(Failure::new)?;
            let texts = [("in", format!("{board:#}\n")), ("ans", table.contest_answer(board)?)];
            for (ending, text) in texts {
                let path = self.folder.join(format!("{number:0digits$}.{ending}"));
                let file = File::create_new(&path).inspect(|_| written.push(path.clone()));
                file.and_then(|mut file| file.write_all(text.as_bytes()))
                    .map_err(|error| cannot_write(&path, error))?;
            }
            bar.inc(1);
        }
        Ok(())
    }
}

fn cannot_write(path: &Path, error: io::Error) -> Failure {
    match error.kind() {
        ErrorKind::AlreadyExists => Failure::within(path.display(), "a file has this name already"),
        _ => Failure::within(path.display(), error),
    }
}

/// A position in which every winning move moves a neutral piece, or in which none does. It is one
/// of `favourites` if possible, and otherwise the table's first.
fn won_only(table: &Table, moves_neutral: bool, favourites: &[Board]) -> Option<Board> {
    if table.rules().neutrals() == 0 || table.rules().is_neutral_forced() {
        return None;
    }
    let mut wins = Filter::default();
    (wins.outcome, wins.distinct) = (Some(Outcome::Win), true);
    let is_won = |board| own(table.probe_value(board)).outcome() == Outcome::Win;
    let favourites = favourites.iter().copied().filter(|&board| is_won(board));
    favourites.chain(table.select(wins)).find(|&board| {
        let is_wanted = |mv: &Move| mv.neutral().is_some() == moves_neutral;
        let wins = |mv| table.rate_move(board, mv).is_ok_and(|it| it.outcome() == Outcome::Win);
        // A large board has a million moves, and its best one is enough to rule most boards out.
        own(table.probe(board)).best_move().is_some_and(|best| is_wanted(&best))
            && !board.moves().filter(|mv| !is_wanted(mv)).any(wins)
    })
}
