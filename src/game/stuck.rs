//! Finds the positions whose mover is stuck, without visiting the others.
//!
//! The mover is stuck when every other placement of its L covers a neutral piece. So the search
//! takes a placement that is still open, and tries a piece on each of its squares. Once none is
//! open, the remaining pieces are *spare*, and can stand anywhere.

use super::ell::{Ell, Ells};
use super::rules::Rules;
use super::square::{Mask, Ones};
use super::subsets;

/// Visits the neutral pieces of each stuck position with these Ls, once each. The first error ends
/// the search.
pub(crate) fn for_each<E>(
    rules: Rules,
    pair: [Ell; 2],
    mut visit: impl FnMut(Mask) -> Result<(), E>,
) -> Result<(), E> {
    let mut result = Ok(());
    search(rules, pair, rules.neutrals().into(), &mut |blockers, free, spare| {
        result = subsets::all(spare, free).try_for_each(|others| visit(blockers | others));
        result.is_ok()
    });
    result
}

/// Counts the stuck positions with these Ls and this many neutral pieces, which need not be the
/// rules' own number. It stops once it has found `enough`.
pub(crate) fn count(rules: Rules, pair: [Ell; 2], pieces: u32, enough: u64) -> u64 {
    let mut found = 0;
    search(rules, pair, pieces, &mut |_, free, spare| {
        found += subsets::count(free.count_ones(), spare);
        found < enough
    });
    found
}

/// Takes pieces that block the mover, the squares for the spare pieces, and how many are spare.
/// It says whether to go on.
type Visit<'a> = dyn FnMut(Mask, Mask, u32) -> bool + 'a;

fn search(rules: Rules, [mover, other]: [Ell; 2], pieces: u32, visit: &mut Visit<'_>) {
    let outside = rules.squares() & !other.mask();
    // If no turn can be finished, the mover is stuck without any placement being blocked.
    let room = if rules.turn_endings() == 0 { 0 } else { outside };
    Search { mover, room, visit }.block(0, outside & !mover.mask(), pieces);
}

struct Search<'a, 'b> {
    mover: Ell,
    room: Mask,
    visit: &'a mut Visit<'b>,
}

impl Search<'_, '_> {
    /// Adds `left` more pieces on `allowed` squares. It says whether to go on.
    fn block(&mut self, neutrals: Mask, mut allowed: Mask, left: u32) -> bool {
        let room = self.room & !neutrals;
        let (mut needed, mut taken) = free_boxes(room & !self.mover.mask());
        let mut tightest = None;
        for placement in Ells::except(Some(self.mover), room) {
            let squares = placement.mask() & allowed;
            // Placements without a square in common need a piece each.
            if squares & taken == 0 {
                (needed, taken) = (needed + 1, taken | squares);
            }
            if squares == 0 || needed > left {
                return true;
            }
            let choice = (squares.count_ones(), squares);
            tightest = Some(tightest.map_or(choice, |known| choice.min(known)));
        }
        let Some((_, squares)) = tightest else { return (self.visit)(neutrals, allowed, left) };
        Ones(squares).all(|bit| {
            // Later branches leave this square free, so that no arrangement is found twice.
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
            let counted = count(rules, [mover, other], rules.neutrals().into(), u64::MAX);
            assert_eq!(counted, found.len() as u64, "{name}");
        }
    }
}
