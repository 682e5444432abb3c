//! One module a subcommand, and `players` for the three that run other people's programs.

pub mod analyze;
pub mod batch;
pub mod beat;
pub mod completions;
pub mod export;
pub mod grade;
pub mod judge;
pub mod list;
pub mod r#match;
pub mod pancake;
pub mod play;
mod players;
pub mod review;
pub mod rules;
pub mod solve;
pub mod stats;
pub mod tests;
pub mod verify;
