//! The real binaries, run as a user runs them.

mod batch;
mod export;
mod generator;
#[cfg(target_os = "linux")]
mod limits;
mod play;
mod reports;
mod solve;
#[cfg(unix)]
mod terminal;
