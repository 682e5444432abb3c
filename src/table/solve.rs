//! Runs the solver on all cores.

use super::{Table, Threads};
use crate::{Rules, SolveError, solver};

impl Table {
    /// Solves a rule set, on all cores or on `RAYON_NUM_THREADS` threads. The result is the same.
    ///
    /// ```
    /// use lgame::{Rules, Table};
    ///
    /// let table = Table::solve(Rules::new(4, 4, 3)?)?;
    /// let (_, plies) = table.stats().longest_win.unwrap();
    /// assert_eq!(plies, 13);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Memory can run out. Rules with over a billion rows (places of one L, less symmetry, times
    /// sets of neutral pieces) are refused quickly, unless nobody can be stuck.
    pub fn solve(rules: Rules) -> Result<Table, SolveError> {
        Table::solve_with_progress(rules, |_, _| {})
    }

    /// Like [`solve`](Table::solve). For each distance that occurs, from 0 up, it tells
    /// `progress` the plies and how many positions end in exactly that many.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Table::solve).
    pub fn solve_with_progress(
        rules: Rules,
        mut progress: impl FnMut(u16, u64),
    ) -> Result<Table, SolveError> {
        let rows = solver::solve(rules, &Threads::for_rules(rules), &mut progress)?;
        Ok(Table::of_rows(rows.held_as()))
    }
}
