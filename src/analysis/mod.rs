//! What a table can tell beyond one position's value: ranked moves, opponents to play, reviews of
//! whole games, and positions picked by their value.
//!
//! Moves are rated for the player who makes them, and their plies count that move.

mod bot;
#[cfg(feature = "std")]
mod contest;
#[cfg(feature = "std")]
mod game;
#[cfg(feature = "std")]
mod judge;
#[cfg(feature = "std")]
mod ranking;
#[cfg(feature = "std")]
mod record;
#[cfg(feature = "std")]
mod select;
#[cfg(feature = "std")]
mod sides;
#[cfg(feature = "std")]
mod stats;

pub use self::bot::{Bot, Level, UnknownLevel};
#[cfg(feature = "std")]
pub use self::{
    game::{Game, Turn},
    judge::Verdict,
    ranking::{Analysis, MoveGroup},
    record::{Comments, Record, RecordError},
    select::Filter,
    stats::{Distance, Stats, fewest_neutrals_for_a_loser},
};
#[cfg(feature = "std")]
pub use crate::proof::Flaw;
pub use crate::table::RatedMove;
