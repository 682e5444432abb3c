//! `Table::solve`, and the memory that it may take by default.

use sysinfo::System;

use super::{Table, threads};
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
    /// Solving may take up to nine tenths of the memory that the machine, or its container, has
    /// free. A game that needs more is [too large](SolveError::TooLarge).
    pub fn solve(rules: Rules) -> Result<Table, SolveError> {
        solve_within(rules, None, &mut |_, _| {})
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
        solve_within(rules, None, &mut progress)
    }
}

/// [`Table::solve_with_progress`], within this many bytes or else within the default.
pub fn solve_within(
    rules: Rules,
    memory_limit: Option<u64>,
    progress: &mut dyn FnMut(u16, u64),
) -> Result<Table, SolveError> {
    let memory_limit = memory_limit.unwrap_or_else(default_memory_limit);
    let packed = solver::solve(rules, memory_limit, &*threads::for_rules(rules), progress)?;
    Ok(Table::of_packed(packed.held_as()))
}

fn default_memory_limit() -> u64 {
    let mut system = System::new();
    system.refresh_memory();
    if system.total_memory() == 0 {
        // This platform does not tell.
        return u64::MAX;
    }
    // A container's own figure for free memory leaves out its file cache, which it would give up.
    let in_container =
        system.cgroup_limits().map(|limits| limits.total_memory.saturating_sub(limits.rss));
    system.available_memory().min(in_container.unwrap_or(u64::MAX)) / 10 * 9
}
