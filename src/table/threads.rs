//! The threads that solve, prove or count one table.

use crate::Rules;
use crate::workers::{OneThread, Workers};

pub(crate) struct Threads {
    #[cfg(feature = "parallel")]
    pool: Option<rayon::ThreadPool>,
}

impl Threads {
    #[cfg(not(feature = "parallel"))]
    pub(crate) fn for_rules(_: Rules) -> Threads {
        Threads {}
    }

    /// All cores, or `RAYON_NUM_THREADS` threads.
    #[cfg(feature = "parallel")]
    pub(crate) fn for_rules(rules: Rules) -> Threads {
        // Below this many positions, starting threads takes longer than they save.
        const WORTH_THREADS: u64 = 100_000;
        // Unlike the global pool, a pool of its own lets the work go on when no thread starts.
        let pool =
            (rules.positions() >= WORTH_THREADS).then(|| rayon::ThreadPoolBuilder::new().build());
        // A thread that was still starting when memory ran out would abort the process.
        Threads { pool: pool.and_then(Result::ok).inspect(|pool| drop(pool.broadcast(|_| ()))) }
    }
}

impl Workers for Threads {
    fn map<T: Send, R: Send>(&self, items: &mut [T], job: impl Fn(&mut T) -> R + Sync) -> Vec<R> {
        #[cfg(feature = "parallel")]
        if let Some(pool) = &self.pool {
            use rayon::prelude::*;
            return pool.install(|| items.par_iter_mut().with_max_len(1).map(&job).collect());
        }
        OneThread.map(items, job)
    }
}
