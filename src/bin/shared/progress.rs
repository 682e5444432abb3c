//! Shows on a terminal that long work is going on.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

pub use indicatif::ProgressBar;
use indicatif::{ProgressDrawTarget, ProgressStyle};

/// Work that ends sooner than this shows nothing.
const DELAY: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(100);

/// Runs `work`, and shows its progress on standard error if that is a terminal. A spinner stands in
/// for the bar until the work sets its length.
///
/// `work` must not print to the terminal, or the bar would break into its lines.
pub fn show<T>(doing: &'static str, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let (mut work, mut result) = (Some(work), None);
    run_under_bar(doing, &mut |bar| result = work.take().map(|work| work(bar)));
    result.expect("the work ran")
}

/// Not generic, so that the code for the thread is compiled once.
fn run_under_bar(doing: &'static str, work: &mut dyn FnMut(&ProgressBar)) {
    let bar = &ProgressBar::hidden().with_prefix(doing);
    let (running, ended) = mpsc::channel();
    thread::scope(|scope| {
        if io::stderr().is_terminal() {
            // Where no thread can start, the work goes on unseen.
            let _ = thread::Builder::new().spawn_scoped(scope, move || draw(bar, &ended));
        }
        let _until_done = running;
        work(bar);
    });
}

fn draw(bar: &ProgressBar, ended: &Receiver<()>) {
    let is_running = |wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
    if !is_running(DELAY) {
        return;
    }
    bar.set_draw_target(ProgressDrawTarget::stderr());
    while is_running(REDRAW) {
        let template = match bar.length() {
            Some(_) => "{prefix} [{bar:20}] {percent}%, {eta} left {msg}",
            None => "{prefix} {spinner} {elapsed} {msg}",
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        bar.set_style(style.progress_chars("= ").tick_chars("|/-\\ "));
        bar.tick();
    }
    bar.finish_and_clear();
}
