//! Shows on a terminal that long work is going on. Both binaries use it.
//!
//! The usual library for this, indicatif, links the system's maths library. Loading that takes
//! `lgame solve` past its limit in docs/performance.md.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// Work that ends sooner than this shows nothing.
const DELAY: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(100);

/// How far some work has come.
#[derive(Default)]
pub struct ProgressBar(Mutex<State>);

#[derive(Default)]
struct State {
    done: u64,
    total: u64,
    message: String,
}

impl ProgressBar {
    /// Says how many steps there are. Until then, a spinner stands in for the bar.
    pub fn set_length(&self, steps: u64) {
        self.state().total = steps;
    }

    pub fn set_position(&self, steps: u64) {
        self.state().done = steps;
    }

    pub fn inc(&self, steps: u64) {
        self.state().done += steps;
    }

    /// Shows a few words after the bar.
    pub fn set_message(&self, message: String) {
        self.state().message = message;
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn line(&self, doing: &str, tick: usize, elapsed: Duration) -> String {
        let State { done, total, message } = &*self.state();
        let picture = match (u128::from(*done) * 100).checked_div((*total).into()) {
            Some(percent) => {
                format!("[{:<20}] {percent}%", "=".repeat(percent.min(100) as usize / 5))
            }
            None => ["|", "/", "-", "\\"][tick % 4].to_owned(),
        };
        format!("{doing} {picture} {}s {message}", elapsed.as_secs())
    }
}

/// Runs `work`, and shows its progress on standard error if that is a terminal.
///
/// `work` must not print to the terminal, or the bar would break into its lines.
pub fn show<T>(doing: &'static str, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let (mut work, mut result) = (Some(work), None);
    run_under_bar(doing, &mut |bar| result = work.take().map(|work| work(bar)));
    result.expect("the work ran")
}

/// The same for work that prints lines. Where those go to a terminal, they are the progress.
pub fn show_unless_printing<T>(doing: &'static str, work: impl FnOnce(&ProgressBar) -> T) -> T {
    if io::stdout().is_terminal() { work(&ProgressBar::default()) } else { show(doing, work) }
}

/// Not generic, so that the code for the thread is compiled once.
fn run_under_bar(doing: &'static str, work: &mut dyn FnMut(&ProgressBar)) {
    let bar = &ProgressBar::default();
    let (running, ended) = mpsc::channel();
    thread::scope(|scope| {
        if io::stderr().is_terminal() {
            // Where no thread can start, the work goes on unseen.
            let _ = thread::Builder::new().spawn_scoped(scope, move || draw(doing, bar, &ended));
        }
        let _until_done = running;
        work(bar);
    });
}

fn draw(doing: &str, bar: &ProgressBar, ended: &Receiver<()>) {
    let (started, mut width) = (Instant::now(), 0);
    let is_running = |wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
    for tick in (0..).take_while(|&tick| is_running(if tick == 0 { DELAY } else { REDRAW })) {
        let line = bar.line(doing, tick, started.elapsed());
        width = line.len().max(width);
        let _ = io::stderr().write_all(format!("\r{line:width$}").as_bytes());
    }
    if width > 0 {
        let _ = io::stderr().write_all(format!("\r{:width$}\r", "").as_bytes());
    }
}
