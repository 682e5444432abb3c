//! What a [`Table`](crate::Table) can tell beyond one entry. All of it is lookups.
//!
//! Moves are rated for the player who makes them, and their plies count that move.

#[cfg(feature = "std")]
mod bot;
#[cfg(feature = "std")]
mod contest;
#[cfg(feature = "std")]
mod game;
#[cfg(feature = "std")]
mod random;
#[cfg(feature = "std")]
mod ranking;
#[cfg(feature = "std")]
mod select;
#[cfg(feature = "std")]
mod stats;
#[cfg(feature = "std")]
mod verify;

#[cfg(feature = "std")]
pub use bot::{Bot, Level};
#[cfg(feature = "std")]
pub use contest::Verdict;
#[cfg(feature = "std")]
pub use game::{Game, Mistake};
#[cfg(feature = "std")]
pub use ranking::{Analysis, RatedMove};
#[cfg(feature = "std")]
pub use select::Filter;
#[cfg(feature = "std")]
pub use stats::{Distance, Stats};
#[cfg(feature = "std")]
pub use verify::Flaw;
