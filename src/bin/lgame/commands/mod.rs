//! One module a subcommand.

pub mod analyze;
pub mod batch;
pub mod completions;
pub mod export;
pub mod grade;
pub mod judge;
pub mod list;
pub mod pancake;
pub mod play;
pub mod review;
pub mod rules;
pub mod solve;
pub mod stats;
pub mod verify;
