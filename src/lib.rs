//! A tablebase for Edward de Bono's L Game.
#![cfg_attr(not(feature = "std"), no_std)]
mod embedded;
mod game;
mod notation;
#[cfg(feature = "solver")]
mod solver;
#[cfg(feature = "std")]
mod storage;

pub use embedded::{probe, probe_index};
pub use game::board::{Board, PositionError};
pub use game::entry::Entry;
pub use game::moves::{IllegalMove, Move};
pub use game::position::Position;
pub use game::rules::{Rules, RulesError};
pub use game::square::Square;
pub use game::value::Outcome;
pub use notation::error::ParseError;
