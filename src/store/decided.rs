//! Walks the won and lost positions of a packed table, without visiting its draws.
//!
//! Arrangements of neutral pieces that share their highest pieces have neighbouring indices. So the
//! walk adds pieces from the highest square down, and skips a square when the trie shows that the
//! whole range of indices behind it is drawn.

use super::packed::PackedTable;
use super::trie::Cursor;
use crate::game::ell::Ell;
use crate::game::square::{Mask, Ones};
use crate::game::subsets;
use crate::game::value::Value;

impl<B: AsRef<[u8]>> PackedTable<B> {
    /// Visits the neutral pieces and the value of each won or lost position that has this mover's
    /// L and this other L, in any order.
    pub(crate) fn for_each_decided(&self, pair: [Ell; 2], visit: &mut dyn FnMut(Mask, Value)) {
        if self.trie.root == 0 {
            return;
        }
        let ([mover, other], indexer) = (pair, &self.indexer);
        let (rules, symmetry) = (indexer.rules, indexer.symmetry(other));
        let mut squares = [0; 64];
        let outside = Ones(rules.squares() & !symmetry.mask(other.mask()));
        for (square, bit) in squares.iter_mut().zip(outside) {
            *square = symmetry.inverse().mask(1 << bit) & !mover.mask();
        }
        let (first, mover) = (indexer.first_index(other), self.mover_number(pair));
        let cursor = Cursor::new(&self.trie, self.body(), first + indexer.indices_per_class);
        let visit = |neutrals, number| {
            let value = Value::from_code(self.values(number).code(|| mover), rules);
            if value != Value::Draw {
                visit(neutrals, value);
            }
        };
        Walk { cursor, squares, visit }.add(rules.neutrals().into(), rules.area() - 4, first, 0);
    }
}

struct Walk<'a, F> {
    cursor: Cursor<'a>,
    /// The squares outside the other L, in the order that the index counts them. Each is given as a
    /// mask on the caller's board, or as 0 if the mover's L covers it.
    squares: [Mask; 64],
    /// Takes the neutral pieces, and the number that the trie has for them.
    visit: F,
}

impl<F: FnMut(Mask, u32)> Walk<'_, F> {
    /// Adds `pieces` to `neutrals` in every way, on the squares before `limit`. The indices of
    /// those arrangements start at `first`.
    fn add(&mut self, pieces: u32, limit: u32, first: u64, neutrals: Mask) {
        let Some(lower_pieces) = pieces.checked_sub(1) else {
            let (index, number) = self.cursor.first_from(first);
            if index == first {
                (self.visit)(neutrals, number);
            }
            return;
        };
        let start = |highest: u32| first + subsets::count(highest, pieces);
        for highest in lower_pieces..limit {
            let square = self.squares[highest as usize];
            if square == 0 {
                continue;
            }
            let (next_decided, _) = self.cursor.first_from(start(highest));
            if next_decided >= start(limit) {
                break;
            }
            if next_decided < start(highest + 1) {
                self.add(lower_pieces, highest, start(highest), neutrals | square);
            }
        }
    }
}
