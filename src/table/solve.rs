//! Runs the solver on all cores.

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::Table;
use crate::solver::{self, OneThread, Workers};
use crate::{Rules, SolveError};

/// Below this many positions, starting threads takes longer than they save.
const WORTH_THREADS: u64 = 100_000;

impl Workers for ThreadPool {
    fn map<T: Send, R: Send>(&self, items: &mut [T], job: impl Fn(&mut T) -> R + Sync) -> Vec<R> {
        self.install(|| items.par_iter_mut().with_max_len(1).map(&job).collect())
    }
}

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
    /// Rules with over two billion positions are refused at once, and memory can run out.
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
        // Unlike the global pool, a pool of its own lets the solver go on when no thread starts.
        let pool = (rules.positions() >= WORTH_THREADS).then(|| ThreadPoolBuilder::new().build());
        let records = match pool {
            Some(Ok(pool)) => solver::solve(rules, &pool, &mut progress),
            Some(Err(_)) | None => solver::solve(rules, &OneThread, &mut progress),
        };
        records.map(|records| Table { records: Some(records) })
    }
}
