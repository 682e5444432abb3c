//! The result of grading, for people and as JSON.

use std::io::{self, Write};

use lgame::analysis::{Grades, Score};
use lgame::notation::Escaped;
use lgame::{Board, WrongRules};
use serde::Serialize;

use super::protocol::{Exam, Fault, Protocol};
use crate::output::Output;
use crate::picture::{BOLD, Printer, counted, paint};

/// The most lines shown of what a program printed.
const SHOWN_LINES: usize = 12;

#[derive(Serialize)]
pub struct Report {
    positions: u64,
    passed: u64,
    pub failed: u64,
    untried: u64,
    distances: Vec<Score>,
    example: Option<Example>,
}

#[derive(Serialize)]
struct Example {
    board: Board,
    output: String,
    stderr: String,
    reason: String,
    answer: String,
}

impl Report {
    pub fn new(
        exam: &Exam<'_>,
        grades: Grades<'_, Fault>,
        tried: u64,
    ) -> Result<Report, WrongRules> {
        let distances = grades.scores();
        let positions = distances.iter().map(|score| score.positions).sum();
        let passed = distances.iter().map(|score| score.passed).sum();
        let example = grades.into_simplest_failure().map(|(board, fault)| {
            let answer = match (exam.protocol, exam.table.probe(board)?.best_move()) {
                (Protocol::Moves, Some(best)) => format!("{}\n", exam.notation.mv(best)),
                _ => exam.table.contest_answer(board)?,
            };
            Ok(Example {
                board,
                output: fault.output,
                stderr: fault.errors,
                reason: fault.reason,
                answer,
            })
        });
        let (failed, untried) = (positions - passed, positions - tried);
        Ok(Report { positions, passed, failed, untried, distances, example: example.transpose()? })
    }

    pub fn describe(&self, mut out: &Output, printer: Printer) -> io::Result<()> {
        writeln!(out, "  plies  outcome    passed        of  share")?;
        for &Score { outcome, plies, positions, passed } in &self.distances {
            let plies = plies.map_or("-".to_owned(), |plies| plies.to_string());
            // Rounded down, so that only a clean sheet is 100%.
            let share = 100 * passed / positions;
            writeln!(out, "  {plies:>5}  {outcome:<7}  {passed:>8}  {positions:>8}  {share:>4}%")?;
        }
        let positions = counted(self.positions, "position", "positions");
        writeln!(out, "\n{}", paint(BOLD, format_args!("Passed {} of {positions}.", self.passed)))?;
        if self.untried > 0 {
            writeln!(
                out,
                "It never answered in time, so the last {} were not tried.",
                self.untried
            )?;
        }
        let Some(example) = &self.example else { return Ok(()) };
        writeln!(out, "\n{} {}\n", paint(BOLD, "The simplest failure:"), example.board)?;
        printer.draw(out, &[example.board])?;
        quote(out, "It said:", example.output.lines().take(SHOWN_LINES))?;
        if !example.stderr.is_empty() {
            let earlier = example.stderr.lines().count().saturating_sub(SHOWN_LINES);
            quote(out, "Its standard error ends:", example.stderr.lines().skip(earlier))?;
        }
        quote(out, "Why that is wrong:", example.reason.lines())?;
        quote(out, "A right answer:", example.answer.lines())
    }
}

fn quote<'a>(
    mut out: &Output,
    heading: &str,
    lines: impl Iterator<Item = &'a str>,
) -> io::Result<()> {
    let mut lines = lines.peekable();
    writeln!(
        out,
        "\n{}{}",
        paint(BOLD, heading),
        if lines.peek().is_none() { " nothing" } else { "" }
    )?;
    lines.try_for_each(|line| writeln!(out, "  {}", Escaped(line)))
}
