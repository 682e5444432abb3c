//! Runs work that starts programs, so that Ctrl-C ends it in good order and no program stays behind.
//!
//! A signal only sets a flag. The work sees that at its next [`check`] and returns, which kills its
//! programs and leaves the command free to print what it knows.

use std::io::{self, ErrorKind};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread;

use crate::failure::Failure;
use crate::progress::{self, ProgressBar};

/// The exit code of a command that was interrupted.
pub const INTERRUPTED: u8 = 130;

static MUST_STOP: AtomicBool = AtomicBool::new(false);

/// Runs `work` with its progress shown, and says whether a signal cut it short.
pub fn run(
    doing: &'static str,
    work: &mut dyn FnMut(&ProgressBar) -> io::Result<()>,
) -> Result<bool, Failure> {
    ctrlc::set_handler(|| MUST_STOP.store(true, SeqCst)).map_err(Failure::new)?;
    match progress::show(doing, work) {
        Err(error) if error.kind() != ErrorKind::Interrupted => Err(Failure::new(error)),
        result => Ok(result.is_err()),
    }
}

/// Fails once the work must stop.
pub fn check() -> io::Result<()> {
    if MUST_STOP.load(SeqCst) { Err(ErrorKind::Interrupted.into()) } else { Ok(()) }
}

/// Runs the tasks numbered below `count`, `jobs` at a time or else one on each core.
/// An error in one task stops the others.
pub fn in_parallel(
    jobs: Option<usize>,
    count: usize,
    task: &(dyn Fn(usize) -> io::Result<()> + Sync),
) -> io::Result<()> {
    let jobs = jobs.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from));
    let next = AtomicUsize::new(0);
    let work = || loop {
        let number = next.fetch_add(1, SeqCst);
        if number >= count {
            return Ok(());
        }
        check().and_then(|()| task(number)).inspect_err(|_| MUST_STOP.store(true, SeqCst))?;
    };
    thread::scope(|scope| {
        // Where no thread can start, this one does all the work.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work);
        let others: Vec<_> = (1..jobs.min(count)).flat_map(spawn).collect();
        let mut results: Vec<io::Result<()>> = vec![work()];
        results.extend(others.into_iter().map(|other| other.join().expect("no worker panics")));
        // Report the error that stopped the others, and not that they were stopped.
        let errors = results.into_iter().filter_map(Result::err);
        errors.min_by_key(|error| error.kind() == ErrorKind::Interrupted).map_or(Ok(()), Err)
    })
}
