//! Runs work that starts programs, so that a signal or an error ends it in good order.
//!
//! The work sees either at its next [`check`] and returns, which kills its programs and leaves the
//! command free to print what it knows.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::{io, thread};

use crate::failure::Failure;
use crate::interrupt;
use crate::progress::{self, ProgressBar};

/// What the first task that failed had to say.
static FIRST_ERROR: OnceLock<String> = OnceLock::new();

/// Runs `work` with its progress shown, and says whether a signal came.
pub fn run(
    doing: &'static str,
    work: &mut dyn FnMut(&ProgressBar) -> io::Result<()>,
) -> Result<bool, Failure> {
    let result = interrupt::catch().and_then(|()| progress::show(doing, work));
    if interrupt::check().is_err() {
        return Ok(true);
    }
    result.map(|()| false).map_err(Failure::new)
}

/// Fails once the work must stop.
pub fn check() -> io::Result<()> {
    FIRST_ERROR.get().map_or_else(interrupt::check, |error| Err(io::Error::other(error.as_str())))
}

/// Runs the tasks numbered below `count`, `jobs` at a time.
/// An error in one task stops the others.
pub fn in_parallel(
    jobs: usize,
    count: usize,
    task: &(dyn Fn(usize) -> io::Result<()> + Sync),
) -> io::Result<()> {
    let next = AtomicUsize::new(0);
    let work = || {
        while let number = next.fetch_add(1, SeqCst)
            && number < count
            && check().is_ok()
        {
            if let Err(error) = task(number) {
                FIRST_ERROR.get_or_init(|| error.to_string());
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..jobs.min(count) {
            // Where no thread can start, this one does all the work.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    check()
}
