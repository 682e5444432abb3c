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
//! [`Position`], [`probe`] and [`probe_value`] are the classic game. [`Board`] is a position under
//! any [`Rules`], and [`Tablebase`] is what every table answers. `Table` also ranks moves, judges
//! answers and proves itself.
//!
//! # Features
//!
//! With `default-features = false` the crate is `no_std`, needs no allocator and depends on `phf`
//! alone. It still parses, probes, rates moves and plays at every level.
//!
//! | Feature | Adds | Costs |
//! |---|---|---|
//! | `lgt` | `TableRef`, for any rule set | `crc32fast`, still `no_std` |
//! | `serde` | `Serialize` and `Deserialize` | `serde`, still `no_std` |
//! | `std` | `Table`, `pancake`, the rest of `analysis` | `anstream`, `encoding_rs_io`, `fastrand`, `rayon-core`, `rustc-hash` |
//! | `file` | loading and saving tables | `std`, `lgt`, `serde`, `bincode`, `tempfile` |
//! | `export` | `export` | `file`, `base64` |
//! | `solver` | `Table::solve` | `std`, `sysinfo` |
//! | `cli` (default) | the programs `lgame` and `lgame-gen` | all of those, `clap` and more |

#![cfg_attr(not(feature = "std"), no_std)]
// Dead code is checked in the full build. A smaller one uses only part of the shared modules.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]
// On docs.rs, which builds with nightly Rust, each item is labelled with the features it needs.
#![cfg_attr(docsrs, feature(doc_cfg))]

pub mod analysis;
#[cfg(feature = "export")]
pub mod export;
mod game;
pub mod notation;
#[cfg(feature = "file")]
pub mod output_file;
#[cfg(feature = "std")]
pub mod pancake;
#[cfg(feature = "std")]
mod proof;
#[cfg(feature = "solver")]
mod solver;
mod store;
mod table;
#[cfg(feature = "std")]
mod workers;

#[cfg(feature = "std")]
pub use analysis::{Analysis, Flaw, Stats, Verdict};
pub use game::board::{Board, Piece, PositionError};
pub use game::entry::Entry;
pub use game::moves::{IllegalMove, Move};
pub use game::position::Position;
pub use game::rules::{Rules, RulesError};
pub use game::square::Square;
pub use game::value::{Outcome, Value};
pub use notation::error::{ErrorKind, ParseError};
#[cfg(feature = "solver")]
pub use solver::error::SolveError;
#[cfg(feature = "lgt")]
pub use store::file::FileError;
#[cfg(feature = "std")]
pub use table::Table;
#[cfg(feature = "lgt")]
pub use table::TableRef;
pub use table::{Classic, RateError, RatedMove, RatedMoves, Tablebase, WrongRules};
pub use table::{probe, probe_index, probe_value};

#[cfg(all(doctest, feature = "cli"))]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;

#[cfg(all(doctest, feature = "cli"))]
#[doc = include_str!("../docs/embedding.md")]
struct ManualExamples;
