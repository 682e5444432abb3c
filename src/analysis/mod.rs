//! What a table can tell beyond one entry. All of it is lookups.
//!
//! Moves are rated for the player who makes them, and their plies count that move.

mod bot;
#[cfg(feature = "std")]
mod contest;
#[cfg(feature = "std")]
mod game;
mod random;
#[cfg(feature = "std")]
mod ranking;
#[cfg(feature = "std")]
mod select;
#[cfg(feature = "std")]
mod stats;

pub use bot::{Bot, Level};
#[cfg(feature = "std")]
pub use contest::Verdict;
#[cfg(feature = "std")]
pub use game::{Game, Mistake};
#[cfg(feature = "std")]
pub use ranking::Analysis;
#[cfg(feature = "std")]
pub use select::Filter;
#[cfg(feature = "std")]
pub use stats::{Distance, Stats};

#[cfg(feature = "std")]
pub use crate::proof::{Flaw, FlawKind};
pub use crate::table::RatedMove;
