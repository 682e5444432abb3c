//! Hash maps whose keys are masks.
//!
//! `FxHasher` does not let a word's highest bits choose the slot. Those are a board's bottom row,
//! so its maps take about twice as long for masks.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hasher};

use crate::game::square::Mask;

pub(crate) type MaskMap<V, K = Mask> = HashMap<K, V, BuildHasherDefault<Folding>>;
pub(crate) type MaskSet = HashSet<Mask, BuildHasherDefault<Folding>>;

/// Multiplies, and folds the upper half of the product into the lower.
#[derive(Default)]
pub(crate) struct Folding(u64);

impl Hasher for Folding {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word) * 0x9e37_79b9_7f4a_7c15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
