//! What a table can tell beyond one entry. All of it is lookups.
//!
//! Moves are rated for the player who makes them, and their plies count that move.

mod bot;
#[cfg(feature = "std")]
mod contest;
#[cfg(feature = "std")]
mod game;
#[cfg(feature = "std")]
mod grading;
#[cfg(feature = "std")]
mod judge;
mod random;
#[cfg(feature = "std")]
mod ranking;
#[cfg(feature = "std")]
mod record;
#[cfg(feature = "std")]
mod review;
#[cfg(feature = "std")]
mod select;
#[cfg(feature = "std")]
mod stats;
#[cfg(feature = "std")]
mod typed;

pub use bot::{Bot, Level};
#[cfg(feature = "std")]
pub use game::Game;
#[cfg(feature = "std")]
pub use judge::Verdict;
#[cfg(feature = "std")]
pub use ranking::Analysis;
#[cfg(feature = "std")]
pub use record::{Record, RecordError};
#[cfg(feature = "std")]
pub use review::{Mistake, Turn};
#[cfg(feature = "std")]
pub use select::Filter;
#[cfg(feature = "std")]
pub use stats::{Distance, Stats};

#[cfg(feature = "std")]
#[doc(hidden)]
pub use self::{grading::Grades, grading::Score, judge::Judge, typed::BadMove};
#[cfg(feature = "std")]
pub use crate::proof::{Flaw, FlawKind};
pub use crate::table::RatedMove;
