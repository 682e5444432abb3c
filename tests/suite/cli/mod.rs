//! The real binaries, run as a user runs them.

mod batch;
mod beat;
mod bot_faults;
mod bots;
mod export;
mod generator;
mod grade;
mod help;
mod judge;
mod large_games;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(unix)]
mod manual;
mod matches;
mod play;
mod reports;
mod review;
mod solve;
mod table_choice;
#[cfg(unix)]
mod terminal;
