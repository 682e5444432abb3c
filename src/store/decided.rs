//! Walks the won and lost positions of a table by rows, without visiting its draws.
//!
//! The sets of neutral pieces that share their highest pieces are neighbours among the rows. So
//! choosing pieces from the highest down can pass over every run of rows that is all drawn.

use super::rows::Rows;
use super::trie::Cursor;
use crate::game::ell::Ell;
use crate::game::square::{Mask, Ones};
use crate::game::subsets;
use crate::game::value::Value;

pub(super) fn for_each<B: AsRef<[u8]>>(
    rows: &Rows<B>,
    pair @ [mover, other]: [Ell; 2],
    visit: &mut dyn FnMut(Mask, Value),
) {
    if rows.trie.is_all_zeros() {
        return;
    }
    let (rules, symmetry) = (rows.ells.rules, rows.ells.symmetry(other));
    let mut squares = [0; 64];
    let beside = Ones(rules.squares() & !symmetry.mask(other.mask()));
    for (square, bit) in squares.iter_mut().zip(beside) {
        *square = symmetry.inverse().mask(1 << bit) & !mover.mask();
    }
    let (first, place) = (rows.ells.first_row(other), rows.place(pair));
    let cursor = Cursor::new(&rows.trie, rows.body(), first + rows.ells.rows_per_class());
    let visit = |neutrals, kind| match Value::from_code(rows.kind(kind).code(place), rules) {
        Value::Draw => {}
        value => visit(neutrals, value),
    };
    Walk { cursor, squares, visit }.choose(rules.neutrals().into(), rules.area() - 4, first, 0);
}

struct Walk<'a, F> {
    cursor: Cursor<'a>,
    /// The squares beside the standing L, in the rows' order but on the caller's board. Those
    /// under the mover's L are 0.
    squares: [Mask; 64],
    visit: F,
}

impl<F: FnMut(Mask, u32)> Walk<'_, F> {
    /// Adds `pieces` on the squares before `limit`. Those sets have the rows from `first` on.
    fn choose(&mut self, pieces: u32, limit: u32, first: u64, neutrals: Mask) {
        let Some(rest) = pieces.checked_sub(1) else {
            let (row, kind) = self.cursor.first_from(first);
            return if row == first {
                (self.visit)(neutrals, kind)
            };
        };
        let start = |highest: u32| first + subsets::count(highest, pieces);
        for highest in rest..limit {
            let square = self.squares[highest as usize];
            if square == 0 {
                continue;
            }
            let (row, _) = self.cursor.first_from(start(highest));
            if row >= start(limit) {
                break;
            }
            if row < start(highest + 1) {
                self.choose(rest, highest, start(highest), neutrals | square);
            }
        }
    }
}
