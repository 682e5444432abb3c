//! How a solved game is kept, and how a position is looked up in it.
//!
//! A lookup in a [`PackedTable`](packed::PackedTable) takes three steps, each with its own module:
//!
//! 1. [`indexing`] turns the position's *obstacles*, the other L and the neutral pieces, into an
//!    index.
//! 2. [`trie`] finds which placement values are stored at that index.
//! 3. [`placement_values`] picks the one that applies to the mover's L.
//!
//! [`best_move`] then finds a move that achieves the value. Nothing here needs an allocator, and
//! `build.rs` compiles it too.

pub(crate) mod best_move;
mod decided;
pub(crate) mod enumerate;
pub(crate) mod fewest_neutrals;
pub(crate) mod indexing;
pub(crate) mod most_moves;
pub(crate) mod move_bytes;
pub(crate) mod packed;
pub(crate) mod placement_values;
pub(crate) mod start;
pub(crate) mod trie;

use crate::game::board::Board;
use crate::game::ell::Ell;
use crate::game::entry::Entry;
use crate::game::rules::Rules;
use crate::game::square::Mask;
use crate::game::value::Value;

/// The questions that every form of table answers: the embedded one, a packed table, and the
/// records of a version 1 file. Callers pass only boards that have the table's rules.
pub(crate) trait Store {
    fn rules(&self) -> Rules;

    fn value(&self, board: Board) -> Value;

    /// The value and the best move.
    fn entry(&self, board: Board) -> Entry;

    /// Whether the best moves were chosen while solving. In a draw, those leave the opponent the
    /// largest share of losing replies. Otherwise a best move is found when it is asked for.
    fn stores_moves(&self) -> bool;

    /// The plies of the longest game that ends, if any does.
    fn most_plies(&self) -> Option<u16>;

    /// Visits the neutral pieces and the value of each won or lost position that has this mover's
    /// L and this other L, in any order.
    fn for_each_decided(&self, pair: [Ell; 2], visit: &mut dyn FnMut(Mask, Value));

    /// The board that a game starts from.
    fn start(&self) -> Board;
}

/// Whether the table of these rules is made with its best moves.
pub(crate) fn gets_moves(rules: Rules) -> bool {
    rules == Rules::CLASSIC
}

/// Whether a table can be played from: every best move is legal, and only a stuck player has none.
pub(crate) fn has_legal_moves(store: &impl Store) -> bool {
    enumerate::canonical_boards(store.rules()).all(|board| match store.entry(board).best_move() {
        Some(mv) => board.play(mv).is_ok(),
        None => board.move_count() == 0,
    })
}
