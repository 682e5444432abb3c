//! Shares independent jobs among threads. `build.rs` has no thread pool, so the caller brings one.

use std::sync::Mutex;

/// Some threads.
pub(crate) trait Workers {
    /// Runs `work` once on each thread, and waits for them all.
    fn on_each_thread(&self, work: &(dyn Fn() + Sync));
}

impl dyn Workers + '_ {
    /// The results of `job` for each item, in the items' order.
    pub(crate) fn map<T: Send, R: Send>(
        &self,
        items: &mut [T],
        job: impl Fn(&mut T) -> R + Sync,
    ) -> Vec<R> {
        let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
        let queue = Mutex::new(items.iter_mut().zip(&mut results));
        let next = || queue.lock().expect("no job runs under the lock").next();
        self.on_each_thread(&|| {
            while let Some((item, result)) = next() {
                *result = Some(job(item));
            }
        });
        results.into_iter().flatten().collect()
    }
}

/// The calling thread alone.
pub(crate) struct OneThread;

impl Workers for OneThread {
    fn on_each_thread(&self, work: &(dyn Fn() + Sync)) {
        work();
    }
}
