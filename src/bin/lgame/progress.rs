//! Shows on a terminal that long work goes on. Quick work, and a pipe, get nothing.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const DELAY: Duration = Duration::from_millis(400);

/// Runs `work` under a spinner, which is a bar once `work` has given it a length.
///
/// `work` prints only within [`ProgressBar::suspend`], or the bar would break into its lines.
pub fn show<T>(doing: &'static str, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let bar = &ProgressBar::hidden().with_message(doing);
    let (running, ended) = mpsc::channel::<()>();
    let result = thread::scope(|scope| {
        // Where no thread can start, the work goes on unseen.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            let is_running = |wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if !io::stderr().is_terminal() || !is_running(DELAY) {
                return;
            }
            bar.set_style(style(bar));
            bar.set_draw_target(ProgressDrawTarget::stderr());
            while is_running(DELAY / 4) {
                bar.set_style(style(bar));
                bar.tick();
            }
        });
        let _until_done = running;
        work(bar)
    });
    bar.finish_and_clear();
    result
}

fn style(bar: &ProgressBar) -> ProgressStyle {
    let template = if bar.length().is_some() {
        "{msg} {wide_bar} {percent}% {elapsed}"
    } else {
        "{msg} {spinner} {elapsed}"
    };
    ProgressStyle::with_template(template).expect("the template is valid")
}
