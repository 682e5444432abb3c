//! One module a subcommand.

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
pub mod review;
pub mod rules;
pub mod solve;
pub mod stats;
pub mod test_cases;
pub mod verify;
