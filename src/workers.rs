//! Runs independent jobs. A build script has no thread pool, so the caller brings its own.

pub(crate) trait Workers {
    /// The results of `job` for each item, in the items' order.
    fn map<T: Send, R: Send>(&self, items: &mut [T], job: impl Fn(&mut T) -> R + Sync) -> Vec<R>;
}

pub(crate) struct OneThread;

impl Workers for OneThread {
    fn map<T: Send, R: Send>(&self, items: &mut [T], job: impl Fn(&mut T) -> R + Sync) -> Vec<R> {
        items.iter_mut().map(job).collect()
    }
}
