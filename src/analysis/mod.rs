//! What a table can tell beyond one position's value: ranked moves, opponents to play, reviews of
//! whole games, and positions picked by their value.
//!
//! Moves are rated for the player who makes them, and their plies count that move.

pub(crate) mod bot;
#[cfg(feature = "std")]
pub(crate) mod contest;
#[cfg(feature = "std")]
pub(crate) mod game;
#[cfg(feature = "std")]
pub(crate) mod grading;
#[cfg(feature = "std")]
pub(crate) mod judge;
pub(crate) mod random;
#[cfg(feature = "std")]
pub(crate) mod ranking;
#[cfg(feature = "std")]
pub(crate) mod record;
#[cfg(feature = "std")]
mod review;
#[cfg(feature = "std")]
pub(crate) mod select;
#[cfg(feature = "std")]
pub(crate) mod starts;
#[cfg(feature = "std")]
pub(crate) mod stats;
#[cfg(feature = "std")]
pub(crate) mod typed;

pub use self::bot::{Bot, Level};
#[cfg(feature = "std")]
pub use self::{
    game::Game,
    judge::Verdict,
    ranking::Analysis,
    record::{Record, RecordError},
    review::{Mistake, Turn},
    select::Filter,
    stats::{Distance, Stats},
};
#[cfg(feature = "std")]
pub use crate::proof::{Flaw, FlawKind};
pub use crate::table::RatedMove;
