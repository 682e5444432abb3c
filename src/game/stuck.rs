//! Finds the positions whose mover has no move, without visiting the others.
//!
//! The neutral pieces must touch every other place of the mover's L. So take a place that none
//! touches yet, and try a piece on each of its squares.

use super::ell::Ell;
use super::rules::Rules;
use super::square::{Mask, Ones};
use super::subsets;

/// Gives `visit` the neutral pieces of each such position with these Ls, once each.
/// Its first error ends the search.
pub(crate) fn for_each<E>(
    rules: Rules,
    [mover, other]: [Ell; 2],
    mut visit: impl FnMut(Mask) -> Result<(), E>,
) -> Result<(), E> {
    let beside = rules.squares() & !other.mask();
    // Where no turn can be finished, no place needs to be touched.
    let room = if rules.turn_endings() == 0 { 0 } else { beside };
    Search { mover, room, visit: &mut visit }.block(
        0,
        beside & !mover.mask(),
        rules.neutrals().into(),
    )
}

struct Search<'a, E> {
    mover: Ell,
    room: Mask,
    visit: &'a mut dyn FnMut(Mask) -> Result<(), E>,
}

impl<E> Search<'_, E> {
    /// Adds `left` more pieces on `allowed` squares.
    fn block(&mut self, neutrals: Mask, mut allowed: Mask, left: u32) -> Result<(), E> {
        let room = self.room & !neutrals;
        let (mut needed, mut taken) = free_boxes(room & !self.mover.mask());
        let mut tightest = None;
        for place in Ell::all_within(room).filter(|&place| place != self.mover) {
            let squares = place.mask() & allowed;
            // Places without a square in common need a piece each.
            if squares & taken == 0 {
                (needed, taken) = (needed + 1, taken | squares);
            }
            if squares == 0 || needed > left {
                return Ok(());
            }
            let choice = (squares.count_ones(), squares);
            tightest = Some(tightest.map_or(choice, |known| choice.min(known)));
        }
        let Some((_, squares)) = tightest else {
            return subsets::all(left, allowed).try_for_each(|rest| (self.visit)(neutrals | rest));
        };
        Ones(squares).try_for_each(|bit| {
            // Later branches leave this square free, so that no set is found twice.
            allowed &= !(1 << bit);
            self.block(neutrals | 1 << bit, allowed, left - 1)
        })
    }
}

/// Packs boxes of 2×3 squares into `free`. One piece cannot touch all four Ls of a box, so each
/// needs two. Gives that number of pieces, and the squares of the boxes.
fn free_boxes(free: Mask) -> (u32, Mask) {
    let (mut needed, mut taken) = (0, 0);
    for (shape, corners) in Ell::BOXES {
        let corners = Ones(shape).fold(corners, |fit, bit| fit & free >> bit);
        for squares in Ones(corners).map(|corner| shape << corner) {
            if squares & taken == 0 {
                (needed, taken) = (needed + 2, taken | squares);
            }
        }
    }
    (needed, taken)
}

#[test]
fn finds_exactly_the_positions_without_a_move() {
    use super::board::Board;
    for name in ["4x4n2", "4x4n5", "3x5n7-forced", "4x3n0-forced", "5x4n3", "8x3n4", "2x7n1"] {
        let rules: Rules = name.parse().unwrap();
        for (mover, other) in rules.ell_pairs().step_by(5) {
            let mut found = Vec::new();
            let Ok(()) = for_each::<core::convert::Infallible>(rules, [mover, other], |neutrals| {
                found.push(neutrals);
                Ok(())
            });
            found.sort_unstable();
            let free = rules.squares() & !(mover.mask() | other.mask());
            let is_stuck =
                |&neutrals: &Mask| Board { rules, mover, other, neutrals }.moves().next().is_none();
            let all = subsets::all(rules.neutrals().into(), free);
            assert_eq!(found, all.filter(is_stuck).collect::<Vec<_>>(), "{name}");
        }
    }
}
