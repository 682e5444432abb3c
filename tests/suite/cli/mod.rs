//! The real binaries, run as a user runs them.

mod batch;
mod export;
mod generator;
#[cfg(unix)]
mod grade;
mod judge;
#[cfg(target_os = "linux")]
mod limits;
mod play;
mod reports;
mod review;
mod solve;
mod table_choice;
#[cfg(unix)]
mod terminal;
