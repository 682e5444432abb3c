//! Runs work that starts programs, so that Ctrl-C ends it in good order and no program stays behind.
//!
//! A signal only sets a flag. The work sees that at its next [`check`] and returns, which kills its
//! programs and leaves the command free to print what it knows.

use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use signal_hook::{consts, flag};

use super::process_group::Orphans;
use crate::failure::Failure;

/// The exit code of a command that was interrupted.
pub const INTERRUPTED: u8 = 130;

static MUST_STOP: AtomicBool = AtomicBool::new(false);
/// Once the programs are gone, a signal ends lgame in the usual way again.
static IS_DONE: AtomicBool = AtomicBool::new(false);

/// Runs `work`, and says whether a signal cut it short.
pub fn run(work: &mut dyn FnMut() -> io::Result<()>) -> Result<bool, Failure> {
    for signal in stop_signals() {
        flag::register_conditional_default(signal, &IS_DONE).map_err(Failure::new)?;
        flag::register(signal, &MUST_STOP).map_err(Failure::new)?;
    }
    let orphans = Orphans::adopt();
    let result = work();
    drop(orphans);
    IS_DONE.store(true, Ordering::SeqCst);
    match result {
        Err(error) if error.kind() != ErrorKind::Interrupted => Err(Failure::new(error)),
        _ => Ok(check().is_err()),
    }
}

/// Fails once the work must stop.
pub fn check() -> io::Result<()> {
    if MUST_STOP.load(Ordering::SeqCst) { Err(ErrorKind::Interrupted.into()) } else { Ok(()) }
}

/// Runs `work` once on each core. An error on one core stops the others.
pub fn on_all_cores(work: &(dyn Fn() -> io::Result<()> + Sync)) -> io::Result<()> {
    let work = || work().inspect_err(|_| MUST_STOP.store(true, Ordering::SeqCst));
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        // Where no thread can start, this one does all the work.
        let others: Vec<_> =
            (1..cores).flat_map(|_| thread::Builder::new().spawn_scoped(scope, work)).collect();
        let mut results = vec![work()];
        results.extend(others.into_iter().map(|other| other.join().expect("no worker panics")));
        // Report the error that stopped the others, and not that they were stopped.
        let errors = results.into_iter().filter_map(Result::err);
        errors.min_by_key(|error| error.kind() == ErrorKind::Interrupted).map_or(Ok(()), Err)
    })
}

#[cfg(unix)]
fn stop_signals() -> Vec<i32> {
    // Under `nohup`, a hang-up is ignored and must stay so. No safe call tells whether it is, but
    // a child inherits the setting: a shell that survives its own hang-up shows it.
    let shell = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    let is_ignored = shell.is_ok_and(|shell| shell.status.success());
    let hang_up = (!is_ignored).then_some(consts::SIGHUP);
    [consts::SIGINT, consts::SIGTERM, consts::SIGQUIT].into_iter().chain(hang_up).collect()
}

#[cfg(not(unix))]
fn stop_signals() -> Vec<i32> {
    vec![consts::SIGINT, consts::SIGTERM, consts::SIGBREAK]
}
