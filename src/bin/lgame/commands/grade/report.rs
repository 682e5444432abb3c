//! The result of grading, for people.

use std::io::{self, Write};

use super::Protocol;
use super::tally::{Choices, Example, Score, Tally};
use crate::escaped::Escaped;
use crate::output::Output;
use crate::picture::{BOLD, Printer, counted, paint};
use crate::players::{KIND_NAMES, last_lines};

impl Tally {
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
