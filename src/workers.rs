//! Shares independent jobs among the threads that solve, prove or count one table.

use std::sync::Mutex;

use crate::game::rules::Rules;

/// Below this many positions, starting threads takes longer than they save.
const WORTH_THREADS: u64 = 100_000;

/// Without a pool, the calling thread works alone. `build.rs` never has one.
pub(crate) struct Workers {
    #[cfg(in_library)]
    pool: Option<rayon_core::ThreadPool>,
}

impl Workers {
    /// One thread for each core, or `RAYON_NUM_THREADS` threads, if they can start.
    #[cfg_attr(not(in_library), allow(unused_variables))]
    pub(crate) fn for_rules(rules: Rules) -> Workers {
        #[cfg(in_library)]
        let start = || {
            let pool = rayon_core::ThreadPoolBuilder::new().build().ok()?;
            // A thread that was still starting when memory ran out would abort the process.
            pool.broadcast(|_| {});
            Some(pool)
        };
        Workers {
            #[cfg(in_library)]
            pool: (rules.positions() >= WORTH_THREADS).then(start).flatten(),
        }
    }

    /// The results of `job` for each item, in the items' order.
    pub(crate) fn map<T: Send, R: Send>(
        &self,
        items: &mut [T],
        job: impl Fn(&mut T) -> R + Sync,
    ) -> Vec<R> {
        let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
        let queue = Mutex::new(items.iter_mut().zip(&mut results));
        let next = || queue.lock().expect("no job runs under the lock").next();
        let work = || {
            while let Some((item, result)) = next() {
                *result = Some(job(item));
            }
        };
        #[cfg(in_library)]
        if let Some(pool) = &self.pool {
            pool.broadcast(|_| work());
        }
        // A pool leaves nothing to do here.
        work();
        results.into_iter().flatten().collect()
    }
}
