//! Shows on a terminal that long work is going on. Both binaries use it.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

pub use indicatif::ProgressBar;
use indicatif::{ProgressDrawTarget, ProgressStyle};

/// Work that ends sooner than this shows nothing.
const DELAY: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(100);
const SPINNER: &str = "{prefix} {spinner} {elapsed} {msg}";
const BAR: &str = "{prefix} [{bar:20}] {percent}% {elapsed} {msg}";

/// Runs `work` under a spinner, which becomes a bar once `work` gives it a length.
///
/// `work` must not print to the terminal, or the bar would break into its lines.
pub fn show<T>(doing: &'static str, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let bar = &ProgressBar::hidden().with_prefix(doing);
    let (running, ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        if io::stderr().is_terminal() {
            // Where no thread can start, the work goes on unseen.
            let _ = thread::Builder::new().spawn_scoped(scope, move || draw(bar, &ended));
        }
        let _until_done = running;
        work(bar)
    })
}

fn draw(bar: &ProgressBar, ended: &mpsc::Receiver<()>) {
    let mut wait = DELAY;
    while ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
        let template = if bar.length().is_some() { BAR } else { SPINNER };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        bar.set_style(style.progress_chars("== "));
        if wait == DELAY {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.tick();
        wait = REDRAW;
    }
    bar.finish_and_clear();
}
