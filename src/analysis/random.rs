//! Seeded choices.

/// SplitMix64. It is written out because a seed must give the same choices in every release,
/// which the random-number crates do not promise for their ranges.
#[derive(Clone, Debug)]
pub(super) struct Random(pub(super) u64);

impl Random {
    /// A number in `0..bound`.
    #[inline]
    pub(super) fn below(&mut self, bound: u64) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((u128::from(mixed ^ mixed >> 31) * u128::from(bound)) >> 64) as u64
    }

    /// Offers the item that comes after `seen` others to a shuffle that keeps only its first `count`.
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
