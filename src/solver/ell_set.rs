//! A set of L placements, one bit each.

use std::array;
use std::ops::{BitAnd, BitOr, Not};

use crate::game::square::Ones;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct EllSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> EllSet<WORDS> {
    pub(super) const EMPTY: Self = EllSet([0; WORDS]);

    #[inline]
    pub(super) fn only(member: usize) -> Self {
        EllSet(array::from_fn(|word| u64::from(word == member / 64) << (member % 64)))
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    /// The placements that leave an L at least one member of this set to move to.
    #[inline]
    pub(super) fn reachable_from(self) -> Self {
        let mut words = self.0.iter().filter(|&&word| word != 0);
        match (words.next(), words.next()) {
            (None, _) => Self::EMPTY,
            // An L cannot stay where it is.
            (Some(word), None) if word & (word - 1) == 0 => !self,
            _ => !Self::EMPTY,
        }
    }

    pub(super) fn members(self) -> impl Iterator<Item = usize> {
        (0..WORDS).flat_map(move |word| Ones(self.0[word]).map(move |bit| word * 64 + bit as usize))
    }
}

impl<const WORDS: usize> BitAnd for EllSet<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        EllSet(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> BitOr for EllSet<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        EllSet(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> Not for EllSet<WORDS> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        EllSet(self.0.map(|word| !word))
    }
}
