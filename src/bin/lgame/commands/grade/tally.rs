//! Counts a player's results, in whatever order they come, and reports them.

use std::io::{self, Write};

use lgame::analysis::{Bot, Level};
use lgame::{Board, Move, Outcome, Table, Tablebase, Value};
use serde::{Serialize, Serializer};

use super::Protocol;
use crate::escaped::Escaped;
use crate::failure::own;
use crate::output::Output;
use crate::picture::{BOLD, Printer, counted, paint};
use crate::players::{Conduct, Fault, FaultKind, KIND_NAMES, Printed, Terms, last_lines};
use crate::position_picker::value_of;

/// A position with more moves than this is measured on [`SAMPLED_MOVES`] random ones.
const MOST_RATED_MOVES: u64 = 10_000;
const SAMPLED_MOVES: u64 = 1_000;

/// The results so far, as `--json` prints them.
#[derive(Default, Serialize)]
pub struct Tally {
    positions: u64,
    passed: u64,
    /// This includes the untried.
    pub failed: u64,
    untried: u64,
    /// By distance, with the draws last.
    distances: Vec<Score>,
    /// The simplest failure of any kind.
    example: Option<Example>,
    choices: Choices,
    /// For each kind of fault.
    #[serde(flatten, serialize_with = "by_kind")]
    findings: [Findings; 5],
    #[serde(flatten)]
    pub conduct: Conduct,
    pub interrupted: bool,
}

/// The results on the positions of one value.
#[derive(Serialize)]
struct Score {
    outcome: Outcome,
    plies: Option<u16>,
    positions: u64,
    passed: u64,
    #[serde(skip)]
    tried: u64,
}

/// The results on the positions where some move is a mistake.
#[derive(Default, Serialize)]
struct Choices {
    positions: u64,
    passed: u64,
    /// How many of them a random mover passes, on average.
    random: f64,
    /// The same in millionths, so that the sum is exact.
    #[serde(skip)]
    millionths: u64,
}

/// How often one kind of thing was found, and its simplest case.
#[derive(Default, Serialize)]
struct Findings {
    count: u64,
    example: Option<Example>,
}

#[derive(Clone, Serialize)]
struct Example {
    board: Board,
    #[serde(flatten)]
    printed: Printed,
    reason: String,
    answer: String,
    /// Lower is simpler: nearer to the end of the game, and then with fewer moves.
    #[serde(skip)]
    difficulty: (u32, u64, [u64; 3]),
}

impl Tally {
    /// Starts with none of the `boards` tried.
    pub fn new(table: &Table, boards: &[Board]) -> Tally {
        let positions = boards.len() as u64;
        let mut tally =
            Tally { positions, failed: positions, untried: positions, ..Tally::default() };
        boards.iter().for_each(|&board| tally.score(value_of(table, board)).positions += 1);
        tally
    }

    pub fn note(
        &mut self,
        terms: Terms<'_>,
        protocol: Protocol,
        board: Board,
        fault: Option<Fault>,
    ) {
        let (value, kind) = (value_of(terms.table, board), fault.as_ref().map(|it| it.kind));
        let passed = u64::from(matches!(kind, None | Some(FaultKind::SlowWin)));
        self.untried -= 1;
        self.passed += passed;
        self.failed -= passed;
        self.score(value).tried += 1;
        self.score(value).passed += passed;

        if protocol == Protocol::Moves || value.outcome() == Outcome::Win {
            let (right, rated) = right_moves(terms.table, board);
            // A sample of the moves can have missed the player's own mistake.
            if right < rated || (rated < board.move_count() && kind == Some(FaultKind::Mistake)) {
                self.choices.positions += 1;
                self.choices.passed += passed;
                self.choices.millionths += right * 1_000_000 / rated;
                self.choices.random = (self.choices.millionths as f64 / 1e5).round() / 10.0;
            }
        }

        let Some(Fault { kind, printed, reason, .. }) = fault else { return };
        let answer = match terms.table.probe(board).map(|entry| entry.best_move()) {
            Ok(Some(best)) if protocol == Protocol::Moves => {
                format!("{}\n", terms.printer.mv(best))
            }
            _ => own(terms.table.contest_answer(board)),
        };
        let difficulty = (distance(value.plies()), board.move_count(), board.masks());
        let example = Example { board, printed, reason, answer, difficulty };
        let findings = &mut self.findings[kind as usize];
        findings.count += 1;
        keep_simpler(&mut findings.example, &example);
        if passed == 0 {
            keep_simpler(&mut self.example, &example);
        }
    }

    fn score(&mut self, value: Value) -> &mut Score {
        let (outcome, plies) = (value.outcome(), value.plies());
        let found = self.distances.binary_search_by_key(&distance(plies), |it| distance(it.plies));
        let index = found.unwrap_or_else(|index| {
            self.distances
                .insert(index, Score { outcome, plies, positions: 0, passed: 0, tried: 0 });
            index
        });
        &mut self.distances[index]
    }

    pub fn describe(
        &self,
        mut out: &Output,
        printer: Printer,
        protocol: Protocol,
    ) -> io::Result<()> {
        self.summarize(out)?;
        writeln!(out, "\n  plies  outcome    passed        of  share")?;
        for &Score { outcome, plies, positions, passed, tried } in &self.distances {
            let plies = plies.map_or("-".to_owned(), |plies| plies.to_string());
            let of = if self.interrupted { tried } else { positions };
            // Rounded down, so that one failure is enough to miss 100%.
            if let Some(share) = (100 * passed).checked_div(of) {
                writeln!(out, "  {plies:>5}  {outcome:<7}  {passed:>8}  {of:>8}  {share:>4}%")?;
            }
        }
        for ([name, _], findings) in KIND_NAMES.iter().zip(&self.findings) {
            if let Some(example) = &findings.example {
                example.describe(out, printer, name)?;
            }
        }
        if protocol == Protocol::Moves && self.passed == 0 && !self.interrupted {
            writeln!(out, "\nIf this is a contest solution, add --protocol contest.")?;
        }
        Ok(())
    }

    fn summarize(&self, mut out: &Output) -> io::Result<()> {
        let tried = self.positions - self.untried;
        if self.interrupted {
            writeln!(out, "Interrupted after {tried} of {} positions.", self.positions)?;
        }
        let Choices { positions, passed, random, .. } = self.choices;
        if positions > 0 {
            let score =
                format!("Where the choice of move matters, it passed {passed} of {positions}.");
            writeln!(out, "{} A random mover would pass {random:.0}.", paint(BOLD, score))?;
        } else if tried > 0 {
            writeln!(out, "The choice of move mattered in none of these positions.")?;
        }
        let all = if self.interrupted { tried } else { self.positions };
        let [faults @ .., slow_wins] = self.findings.each_ref().map(|findings| findings.count);
        let faults = faults.into_iter().zip(KIND_NAMES);
        let faults: Vec<_> = faults.map(|(count, [one, many])| counted(count, one, many)).collect();
        let all = counted(all, "position", "positions");
        writeln!(out, "Passed {} of {all} in all: {}.", self.passed, faults.join(", "))?;
        if self.untried > 0 && !self.interrupted {
            writeln!(
                out,
                "It never answered in time, so the last {} were not tried.",
                self.untried
            )?;
        }
        if slow_wins > 0 {
            writeln!(
                out,
                "{} brought the end no nearer. A bot that plays such slow wins may never finish.",
                counted(slow_wins, "winning move", "winning moves")
            )?;
        }
        self.conduct.notes("It").iter().try_for_each(|note| writeln!(out, "{note}"))
    }
}

impl Example {
    fn describe(&self, mut out: &Output, printer: Printer, name: &str) -> io::Result<()> {
        writeln!(out, "\n{} {}\n", paint(BOLD, format_args!("The simplest {name}:")), self.board)?;
        printer.draw(out, &[self.board])?;
        writeln!(out)?;
        quote(out, "It said:", last_lines(&self.printed.output).collect())?;
        if !self.printed.stderr.is_empty() {
            quote(out, "Its standard error ends:", last_lines(&self.printed.stderr).collect())?;
        }
        quote(out, "What is wrong:", self.reason.lines().collect())?;
        quote(out, "A right answer:", self.answer.lines().collect())
    }
}

fn quote(mut out: &Output, heading: &str, lines: Vec<&str>) -> io::Result<()> {
    writeln!(out, "{heading}{}", if lines.is_empty() { " nothing" } else { "" })?;
    lines.iter().try_for_each(|line| writeln!(out, "  {}", Escaped(line)))
}

fn by_kind<S: Serializer>(findings: &[Findings; 5], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(KIND_NAMES.iter().map(|[_, many]| many.replace(' ', "_")).zip(findings))
}

/// How many moves keep a board's outcome, and how many were rated.
fn right_moves(table: &Table, board: Board) -> (u64, u64) {
    let (outcome, moves) = (value_of(table, board).outcome(), board.move_count());
    let is_right = |&mv: &Move| table.rate_move(board, mv).is_ok_and(|it| it.outcome() == outcome);
    if moves <= MOST_RATED_MOVES {
        return (board.moves().filter(is_right).count() as u64, moves);
    }
    let mut bot = Bot::new(Level::Random, 0);
    let sample = (0..SAMPLED_MOVES).filter_map(|_| bot.choose_on(table, board).ok()?);
    (sample.filter(is_right).count() as u64, SAMPLED_MOVES)
}

fn keep_simpler(known: &mut Option<Example>, found: &Example) {
    if known.as_ref().is_none_or(|known| found.difficulty < known.difficulty) {
        *known = Some(found.clone());
    }
}

/// How many plies a program must see to know a value. A draw counts as the farthest.
fn distance(plies: Option<u16>) -> u32 {
    plies.map_or(u32::MAX, u32::from)
}
