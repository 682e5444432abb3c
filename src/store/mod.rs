//! How a solved game is kept, and how a position is looked up in it.
//!
//! A lookup in a [`PackedTable`](packed::PackedTable) takes three steps, each with its own module:
//!
//! 1. [`indexing`] turns the position's *obstacles*, the other L and the neutral pieces, into an
//!    index.
//! 2. [`trie`] finds which placement values are stored at that index.
//! 3. [`placement_values`] picks the one that applies to the mover's L.
//!
//! [`best_move`] then finds a move that achieves the value. [`classic`] is the other, simpler form
//! of table: the perfect-hash map of the classic game. `pack` builds a packed table, and `file`
//! reads and writes it. Lookups need no allocator, and `build.rs` compiles all this too.

mod best_move;
pub(crate) mod classic;
mod decided;
pub(crate) mod enumerate;
#[cfg(feature = "lgt")]
pub(crate) mod file;
pub(crate) mod indexing;
#[cfg(all(feature = "std", in_library))]
pub(crate) mod mask_map;
pub(crate) mod most_moves;
pub(crate) mod move_bytes;
#[cfg(any(feature = "std", not(in_library)))]
pub(crate) mod pack;
pub(crate) mod packed;
pub(crate) mod placement_values;
pub(crate) mod start;
pub(crate) mod trie;

use crate::game::rules::Rules;

/// Whether the table of these rules is made with its best moves.
pub(crate) fn gets_moves(rules: Rules) -> bool {
    rules == Rules::CLASSIC
}
