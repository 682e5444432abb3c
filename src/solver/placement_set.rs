//! A set of placements of the mover's L, with one bit for each.
//!
//! Placement `n` is in word `n % WORDS`. So a small board uses every word, and tests on small
//! boards cover the wide sets too.

use std::ops::{BitAnd, BitOr, Not};

use crate::game::square::Ones;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct PlacementSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> PlacementSet<WORDS> {
    pub(super) const EMPTY: Self = PlacementSet([0; WORDS]);

    /// Not `array::from_fn`, which is inlined only in a build with link-time optimisation.
    #[inline]
    fn from_words(word_at: impl Fn(usize) -> u64) -> Self {
        let mut words = [0; WORDS];
        for (index, word) in words.iter_mut().enumerate() {
            *word = word_at(index);
        }
        PlacementSet(words)
    }

    #[inline]
    pub(super) fn only(member: usize) -> Self {
        Self::from_words(|word| u64::from(word == member % WORDS) << (member / WORDS))
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    #[inline]
    pub(super) fn has_several(self) -> bool {
        let step = |(any, several), &word: &u64| {
            (any | (word != 0), several | (any & (word != 0)) | (word & word.wrapping_sub(1) != 0))
        };
        self.0.iter().fold((false, false), step).1
    }

    pub(super) fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The placements that leave an L at least one member of this set to move to.
    #[inline]
    pub(super) fn reachable_from(self) -> Self {
        match (self.is_empty(), self.has_several()) {
            (true, _) => Self::EMPTY,
            // An L cannot stay where it is.
            (_, false) => !self,
            (_, true) => !Self::EMPTY,
        }
    }

    #[inline]
    pub(super) fn members(self) -> impl Iterator<Item = usize> {
        (0..WORDS)
            .flat_map(move |word| Ones(self.0[word]).map(move |bit| bit as usize * WORDS + word))
    }
}

impl<const WORDS: usize> Default for PlacementSet<WORDS> {
    #[inline]
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const WORDS: usize> BitAnd for PlacementSet<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::from_words(|word| self.0[word] & other.0[word])
    }
}

impl<const WORDS: usize> BitOr for PlacementSet<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::from_words(|word| self.0[word] | other.0[word])
    }
}

impl<const WORDS: usize> Not for PlacementSet<WORDS> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::from_words(|word| !self.0[word])
    }
}
