//! Random choices that a seed repeats: numbers, moves and shuffles.

use crate::game::subsets;
use crate::{Board, Move};

/// SplitMix64. It is written out because a seed must give the same choices in every release,
/// which the random-number crates do not promise for their ranges.
#[derive(Clone, Debug)]
pub struct Random(pub u64);

impl Random {
    /// A number in `0..bound`.
    #[inline]
    pub fn below(&mut self, bound: u64) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((u128::from(mixed ^ mixed >> 31) * u128::from(bound)) >> 64) as u64
    }

    /// One of the legal moves, each as likely as the others, unless there is none.
    ///
    /// It does not list the moves, since a large board can have millions.
    pub fn legal_move(&mut self, board: Board) -> Option<Move> {
        let (rules, placements) = (board.rules(), board.placements().count());
        let placement = board.placements().nth(self.below(placements as u64) as usize)?;
        let free = board.room() & !placement.mask();
        // Number the ways to move no neutral piece, then one, then two, and draw one of them.
        let mut way = self.below(rules.turn_endings());
        for moved in u32::from(rules.is_neutral_forced())..=rules.neutrals_per_turn() {
            let landings = subsets::count(free.count_ones(), moved);
            let ways = subsets::count(rules.neutrals().into(), moved) * landings;
            if way < ways {
                let lifted = subsets::unrank(way / landings, moved, board.neutrals);
                let landed = subsets::unrank(way % landings, moved, free);
                return Move::between(placement, lifted, landed);
            }
            way -= ways;
        }
        None
    }

    /// One step of shuffling a stream, of which only the first `count` shuffled items are `kept`.
    /// `seen` items came before this one.
    #[cfg(feature = "std")]
    #[inline]
    pub(super) fn shuffle_in<T>(&mut self, kept: &mut Vec<T>, count: usize, seen: u64, item: T) {
        let place = self.below(seen + 1);
        // Nearly every item of a long shuffle leaves here.
        if place >= count as u64 {
            return;
        }
        if seen < count as u64 {
            kept.push(item);
            kept.swap(place as usize, seen as usize);
        } else {
            kept[place as usize] = item;
        }
    }
}
