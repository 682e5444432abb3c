//! The neutral half of a turn, as a graph over the ways to place the neutral pieces.

use std::iter;

use super::Stop;
use super::error::try_collect;
use crate::game::rules::Rules;
use crate::game::square::Ones;
use crate::game::subsets;

/// The ways to put the neutral pieces on some number of squares, whichever squares those are.
///
/// A move lifts a piece and puts it down. Linking the sets through those with a piece lifted
/// takes far less memory than listing each set's neighbours.
pub(super) struct NeutralSets {
    /// The sets in order of rank. Bit `i` stands for the `i`th of the squares.
    pub(super) masks: Vec<u64>,
    /// For each set, the `pieces` ways to lift one.
    lifted: Vec<u32>,
    /// For each set with a piece lifted, the `gaps` sets that putting it down gives.
    dropped: Vec<u32>,
    pieces: usize,
    gaps: usize,
    may_stay: bool,
}

impl NeutralSets {
    pub(super) fn new(rules: Rules, squares: u32) -> Result<NeutralSets, Stop> {
        let (pieces, within) = (u32::from(rules.neutrals()), (1 << squares) - 1);
        let count = subsets::count(squares, pieces) as usize;
        let links = count * pieces as usize;
        let gaps = (squares + 1 - pieces) as usize;
        let masks = try_collect(count, subsets::all(pieces, within))?;
        let mut lifted = try_collect(links, iter::empty())?;
        let mut dropped = try_collect(links, iter::repeat_n(0, links))?;
        let mut filled = try_collect(links / gaps, iter::repeat_n(0_u8, links / gaps))?;
        for (set, &mask) in (0..).zip(&masks) {
            for bit in Ones(mask) {
                let rest = subsets::rank(mask ^ 1 << bit, within);
                lifted.push(rest as u32);
                dropped[rest * gaps + usize::from(filled[rest])] = set;
                filled[rest] += 1;
            }
        }
        let may_stay = !rules.is_neutral_forced();
        Ok(NeutralSets { masks, lifted, dropped, pieces: pieces as usize, gaps, may_stay })
    }

    /// Whether `test` holds for a set that the neutral half of a turn can make of `set`.
    /// The set itself is tried first, where the rules allow it.
    #[inline]
    pub(super) fn any_move(&self, set: usize, mut test: impl FnMut(usize) -> bool) -> bool {
        if self.may_stay && test(set) {
            return true;
        }
        self.lifted[set * self.pieces..][..self.pieces].iter().any(|&rest| {
            let sets = &self.dropped[rest as usize * self.gaps..][..self.gaps];
            sets.iter().any(|&next| next as usize != set && test(next as usize))
        })
    }

    /// For `count` slots, which come in runs of one for each set: combines the values of the slots
    /// in the same run that lifting a piece and putting it down gives, in its old place too.
    pub(super) fn combine_over_moves<T: Copy + Default>(
        &self,
        count: usize,
        value: impl Fn(usize) -> T,
        combine: impl Fn(T, T) -> T,
    ) -> Vec<T> {
        let mut results = Vec::with_capacity(count);
        let mut by_rest = vec![T::default(); self.dropped.len() / self.gaps];
        for first in (0..count).step_by(self.masks.len()) {
            by_rest.fill(T::default());
            for (slot, rests) in (first..).zip(self.lifted.chunks_exact(self.pieces)) {
                let value = value(slot);
                for &rest in rests {
                    by_rest[rest as usize] = combine(by_rest[rest as usize], value);
                }
            }
            results.extend(self.lifted.chunks_exact(self.pieces).map(|rests| {
                rests.iter().map(|&rest| by_rest[rest as usize]).fold(T::default(), &combine)
            }));
        }
        results
    }

    #[inline]
    pub(super) fn for_each_move(&self, set: usize, mut visit: impl FnMut(usize)) {
        self.any_move(set, |next| {
            visit(next);
            false
        });
    }
}
