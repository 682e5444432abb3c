//! What a [`Table`](crate::Table) can tell beyond one entry. All of it is lookups.
//!
//! Moves are rated for the player who makes them, and their plies count that move.

mod bot;
mod contest;
mod game;
mod random;
mod ranking;
mod select;
mod stats;
mod verify;

pub use bot::{Bot, Level};
pub use contest::Verdict;
pub use game::{Game, Mistake};
pub use ranking::{Analysis, RatedMove};
pub use select::Filter;
pub use stats::{Distance, Stats};
pub use verify::Flaw;
