//! Shows on a terminal that long work goes on. Quick work, and a pipe, get nothing.
//!
//! It does without indicatif, which links the system's maths library: loading that would add a
//! tenth to the time of every `lgame solve`.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

const DELAY: Duration = Duration::from_millis(400);

/// How far some work has come.
#[derive(Default)]
pub struct ProgressBar {
    position: AtomicU64,
    length: AtomicU64,
}

impl ProgressBar {
    pub fn set_length(&self, length: u64) {
        self.length.store(length, Relaxed);
    }

    pub fn set_position(&self, position: u64) {
        self.position.store(position, Relaxed);
    }

    pub fn inc(&self, steps: u64) {
        self.position.fetch_add(steps, Relaxed);
    }

    fn picture(&self, tick: usize) -> String {
        let done = u128::from(self.position.load(Relaxed)) * 100;
        match done.checked_div(self.length.load(Relaxed).into()) {
            Some(percent) => {
                format!("[{:<20}] {percent}%", "=".repeat(percent.min(100) as usize / 5))
            }
            None => ["|", "/", "-", "\\"][tick % 4].to_owned(),
        }
    }
}

/// Runs `work` under a spinner, which is a bar once `work` has given it a length.
///
/// `work` must not print to the terminal, or the bar would break into its lines.
pub fn show<T>(doing: &'static str, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let (bar, started) = (&ProgressBar::default(), Instant::now());
    let (running, ended) = mpsc::channel::<()>();
    let draw = move || {
        let is_running = |wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
        let mut width = 0;
        for tick in (0..).take_while(|&tick| is_running(if tick == 0 { DELAY } else { DELAY / 4 }))
        {
            let line = format!("{doing} {} {}s", bar.picture(tick), started.elapsed().as_secs());
            width = line.len().max(width);
            let _ = io::stderr().write_all(format!("\r{line:width$}").as_bytes());
        }
        if width > 0 {
            let _ = io::stderr().write_all(format!("\r{:width$}\r", "").as_bytes());
        }
    };
    thread::scope(|scope| {
        if io::stderr().is_terminal() {
            // Where no thread can start, the work goes on unseen.
            let _ = thread::Builder::new().spawn_scoped(scope, draw);
        }
        let _until_done = running;
        work(bar)
    })
}
