//! Starts the threads that solve, prove or count one table.

use crate::Rules;
use crate::workers::{OneThread, Workers};

/// Below this many positions, starting threads takes longer than they save.
const WORTH_THREADS: u64 = 100_000;

pub(crate) fn for_rules(rules: Rules) -> Box<dyn Workers> {
    let pool = (rules.positions() >= WORTH_THREADS).then(start_pool).flatten();
    pool.unwrap_or(Box::new(OneThread))
}

/// One thread for each core, or `RAYON_NUM_THREADS` threads. It is `None` if they cannot start.
fn start_pool() -> Option<Box<dyn Workers>> {
    let pool = rayon_core::ThreadPoolBuilder::new().build().ok()?;
    // A thread that was still starting when memory ran out would abort the process.
    pool.on_each_thread(&|| {});
    Some(Box::new(pool))
}

impl Workers for rayon_core::ThreadPool {
    fn on_each_thread(&self, work: &(dyn Fn() + Sync)) {
        self.broadcast(|_| work());
    }
}
