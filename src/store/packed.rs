//! A table that is looked up directly in its bytes, which are also the body of an `.lgt` file.
//!
//! The bytes have four parts: a [trie](super::trie) with a number for each obstacle index; the
//! list of different [`PlacementValues`] that those numbers point into; the best moves, in the
//! classic game only; and the board that a game starts from.

use super::indexing::{self, Indexer};
use super::placement_values::PlacementValues;
use super::trie::Trie;
use super::{best_move, enumerate, move_bytes};
use crate::game::board::Board;
use crate::game::ell::Ell;
use crate::game::entry::Entry;
use crate::game::moves::Move;
use crate::game::rules::Rules;
use crate::game::value::Value;

/// The bytes of the start board: three masks.
pub(crate) const START_SIZE: usize = 24;
/// The bytes of the stored moves of one index: the best move, then the second best.
pub(crate) const MOVES_SIZE: usize = 4;

/// `B` holds the bytes, which may be owned or borrowed. Callers pass only boards with its rules.
#[derive(Clone)]
pub(crate) struct PackedTable<B> {
    body: B,
    pub(crate) indexer: Indexer,
    pub(crate) trie: Trie,
    /// Where the stored moves start, if there are any.
    moves: Option<usize>,
    pub(crate) start: Board,
}

impl<B: AsRef<[u8]>> PackedTable<B> {
    /// Checks everything that a lookup relies on, or says what is wrong.
    pub(crate) fn open(rules: Rules, has_moves: bool, body: B) -> Result<Self, &'static str> {
        let (indices, size) = (indexing::index_count(rules), body.as_ref().len() as u64);
        let trie = Trie::open(body.as_ref(), indices).ok_or("its blocks do not fit together")?;
        let values_end = trie.end as u64 + u64::from(trie.bound) * PlacementValues::SIZE as u64;
        let moves_size = if has_moves { MOVES_SIZE as u64 * indices } else { 0 };
        if size != values_end + moves_size + START_SIZE as u64 {
            return Err("its parts do not add up to its size");
        }
        let moves = has_moves.then_some(values_end as usize);
        let masks = body.as_ref()[size as usize - START_SIZE..].as_chunks().0;
        let [mover, other, neutrals] = [0, 1, 2].map(|at| u64::from_le_bytes(masks[at]));
        let start = Board::from_masks(rules, mover, other, neutrals)
            .map_err(|_| "the board that a game starts from is no position")?;
        let table = PackedTable { body, indexer: Indexer::new(rules), trie, moves, start };
        let is_sound = |(number, values): (usize, PlacementValues)| {
            values.excepted() < Some(table.indexer.placements().len())
                && (number == 0) == (values == PlacementValues::default())
        };
        if !table.all_values().enumerate().all(is_sound) {
            return Err("it holds impossible values");
        }
        if moves.is_some_and(|moves| !table.has_legal_moves(moves)) {
            return Err("it holds an illegal best move");
        }
        Ok(table)
    }

    #[inline]
    pub(crate) fn body(&self) -> &[u8] {
        self.body.as_ref()
    }

    /// The values that a number from the trie stands for.
    #[inline]
    pub(super) fn values(&self, number: u32) -> PlacementValues {
        let start = self.trie.end + number as usize * PlacementValues::SIZE;
        PlacementValues::from_bytes(&self.body()[start..][..PlacementValues::SIZE])
    }

    fn all_values(&self) -> impl Iterator<Item = PlacementValues> {
        (0..self.trie.bound).map(|number| self.values(number))
    }

    #[inline]
    fn values_for_obstacles(&self, board: Board) -> PlacementValues {
        self.values(self.trie.get(self.body(), self.indexer.index(board.other, board.neutrals)))
    }

    /// The number of the mover's L, once the board is turned to make the other L canonical.
    #[inline]
    pub(super) fn mover_number(&self, [mover, other]: [Ell; 2]) -> usize {
        self.indexer.number(self.indexer.symmetry(other).ell(mover))
    }

    #[inline]
    fn value_for_mover(&self, values: PlacementValues, board: Board) -> Value {
        let code = values.code(|| self.mover_number([board.mover, board.other]));
        Value::from_code(code, self.indexer.rules)
    }

    fn stored_move(&self, moves: usize, board: Board) -> Option<Move> {
        let index = self.indexer.index(board.other, board.neutrals) as usize;
        let both = self.body()[moves + MOVES_SIZE * index..].as_chunks().0;
        // An L that lies where the best move goes must play the second best.
        let is_excepted = usize::from(both[0][0]) == self.mover_number([board.mover, board.other]);
        let mv = move_bytes::decode(&self.indexer, both[usize::from(is_excepted)])?;
        Some(self.indexer.symmetry(board.other).inverse().of_move(mv))
    }

    /// Whether every stored move is legal, and only a stuck player has none.
    fn has_legal_moves(&self, moves: usize) -> bool {
        enumerate::canonical_boards(self.rules()).all(|board| {
            match self.stored_move(moves, board) {
                Some(mv) => board.play(mv).is_ok(),
                None => board.move_count() == 0,
            }
        })
    }

    pub(crate) fn rules(&self) -> Rules {
        self.indexer.rules
    }

    #[inline]
    pub(crate) fn value(&self, board: Board) -> Value {
        self.value_for_mover(self.values_for_obstacles(board), board)
    }

    pub(crate) fn entry(&self, board: Board) -> Entry {
        let (indexer, values) = (&self.indexer, self.values_for_obstacles(board));
        let value = self.value_for_mover(values, board);
        if let Some(moves) = self.moves {
            return Entry::new(value, self.stored_move(moves, board));
        }
        // A placement is excepted because only a move to it achieves the common value.
        let hint = values
            .excepted()
            .map(|number| indexer.symmetry(board.other).inverse().ell(indexer.placements()[number]))
            .filter(|&placement| placement != board.mover);
        Entry::new(value, best_move::find(self, board, value, hint))
    }

    /// Whether the best moves were chosen while solving. In a draw, those leave the opponent the
    /// largest share of losing replies. Otherwise a best move is found when it is asked for.
    pub(crate) fn stores_moves(&self) -> bool {
        self.moves.is_some()
    }

    /// The plies of the longest game that ends, if any does.
    pub(crate) fn most_plies(&self) -> Option<u16> {
        let code = self.all_values().map(PlacementValues::greatest_code).max()?;
        Value::from_code(code, self.rules()).plies()
    }
}
