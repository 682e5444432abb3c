//! The real binaries, run as a user runs them.

mod batch;
#[cfg(unix)]
mod beat;
#[cfg(unix)]
mod bot_faults;
#[cfg(unix)]
mod bots;
mod export;
mod generator;
#[cfg(unix)]
mod grade;
mod help;
mod judge;
#[cfg(unix)]
mod large_games;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod matches;
mod play;
mod reports;
mod review;
mod solve;
#[cfg(unix)]
#[path = "../../../src/bin/lgame/commands/match/starts.rs"]
mod starts;
mod table_choice;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
#[allow(dead_code)]
#[path = "../../../src/bin/lgame/test_positions.rs"]
mod test_positions;
