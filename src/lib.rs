//! A tablebase for Edward de Bono's L Game. The build solves every position, so at run time an
//! answer is one lookup.
//!
//! ```
//! use lgame::{Outcome, Position};
//!
//! let position: Position = ".***/#*.x/###./x...".parse()?;
//! let entry = lgame::probe(position);
//! assert_eq!((entry.outcome(), entry.plies()), (Outcome::Win, Some(5)));
//!
//! let next = position.play(entry.best_move().unwrap())?;
//! assert_eq!(lgame::probe(next).to_string(), "loss in 4 plies");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A ply is one player's turn. Outcomes are for the player to move, and a move is rated for the
//! player who makes it.
//!
//! [`Position`] and [`probe`] are the classic game. [`Board`] and `Table` are the same for any
//! [`Rules`], and `Table` also ranks moves, judges answers and proves itself.
//!
//! # Features
//!
//! With `default-features = false` the crate is `no_std`, needs no allocator and depends on `phf`
//! alone. It still parses, probes, lists moves and plays.
//!
//! | Feature | Adds | Costs |
//! |---|---|---|
//! | `std` | `Table`, `analysis`, `input` | `memchr` |
//! | `serde` | positions, moves and outcomes as strings | `serde`, still `no_std` |
//! | `file` | loading and saving tables | `serde`, `bincode`, `crc32fast`, `atomic-write-file` |
//! | `export` | `export` | `file` |
//! | `solver` | `Table::solve` | `rayon` |
//! | `pancake` | `pancake` | `fearless_simd` |
//! | `cli` (default) | the `lgame` binary | `export`, `pancake`, `serde`, `clap`, `serde_json` |
//! | `gen` (default) | the `lgame-gen` binary | `solver`, `file`, `clap`, `indicatif` |

#![cfg_attr(not(feature = "std"), no_std)]

pub mod analysis;
mod embedded;
#[cfg(feature = "export")]
pub mod export;
#[cfg_attr(not(feature = "std"), allow(dead_code, reason = "only tables use all of it"))]
mod game;
#[cfg(feature = "std")]
pub mod input;
pub mod notation;
#[cfg(feature = "file")]
mod output_file;
#[cfg(feature = "pancake")]
pub mod pancake;
#[cfg(feature = "solver")]
mod solver;
#[cfg(feature = "std")]
#[cfg_attr(not(feature = "gen"), allow(dead_code, reason = "files and the solver use the rest"))]
mod store;
#[cfg(feature = "std")]
mod table;

pub use embedded::{probe, probe_index};
pub use game::board::{Board, Piece, PositionError};
pub use game::entry::Entry;
pub use game::moves::{IllegalMove, Move};
pub use game::position::Position;
pub use game::rules::{Rules, RulesError};
pub use game::square::Square;
pub use game::value::{Outcome, Value};
pub use notation::error::ParseError;
#[cfg(feature = "solver")]
pub use solver::error::SolveError;
#[cfg(feature = "file")]
pub use store::file::FileError;
#[cfg(feature = "std")]
pub use table::{Table, WrongRules};

#[cfg(all(doctest, feature = "cli", feature = "gen"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/embedding.md")]
#[doc = include_str!("../docs/rule-sets.md")]
struct ManualExamples;
