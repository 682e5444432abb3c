//! Keeps solving and packing within a memory limit.
//!
//! Everything that grows with the game is a [`List`] or a [`Lookup`]. They claim their bytes from a
//! shared [`Budget`] before they grow, so running out is an error and never a crash.

use std::hash::Hash;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{hint, mem};

use rustc_hash::FxHashMap;

/// What the program takes beside its lists and lookups: code, stacks and small tables.
const FIXED_BYTES: u64 = 8 << 20;

/// Why memory could not be had.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shortage {
    /// The budget is spent.
    OverLimit,
    /// The system refused.
    Refused,
}

/// The bytes that all threads together may claim, and those that they have.
pub(crate) struct Budget {
    pub(crate) allowed: u64,
    claimed: AtomicU64,
}

impl Budget {
    /// A budget that keeps the whole process within `limit` bytes.
    pub(crate) fn new(limit: u64) -> Budget {
        // An eighth is left to the allocator, which does not hand freed memory back at once.
        let allowed = (limit - limit / 8).saturating_sub(FIXED_BYTES);
        Budget { allowed, claimed: AtomicU64::new(0) }
    }
}

/// One container's share of a budget, which it gives back when it is dropped.
struct Claim<'a> {
    budget: &'a Budget,
    bytes: u64,
}

impl Claim<'_> {
    /// Replaces the container's allocation by one of `bytes`. For a moment both exist.
    fn reallocate(&mut self, bytes: u64, allocate: impl FnOnce() -> bool) -> Result<(), Shortage> {
        // A claim that fails is never given back, so the other threads soon stop as well.
        if self.budget.claimed.fetch_add(bytes, Relaxed) + bytes > self.budget.allowed {
            return Err(Shortage::OverLimit);
        }
        if !allocate() {
            return Err(Shortage::Refused);
        }
        self.budget.claimed.fetch_sub(mem::replace(&mut self.bytes, bytes), Relaxed);
        Ok(())
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.budget.claimed.fetch_sub(self.bytes, Relaxed);
    }
}

/// A `Vec` that grows only within a budget.
pub(crate) struct List<'a, T> {
    items: Vec<T>,
    claim: Claim<'a>,
}

impl<'a, T> List<'a, T> {
    pub(crate) fn new(budget: &'a Budget) -> Self {
        List { items: Vec::new(), claim: Claim { budget, bytes: 0 } }
    }

    pub(crate) fn filled(budget: &'a Budget, length: usize, item: T) -> Result<Self, Shortage>
    where
        T: Copy,
    {
        let mut list = List::new(budget);
        list.reserve(length)?;
        list.items.resize(length, item);
        Ok(list)
    }

    #[inline]
    pub(crate) fn push(&mut self, item: T) -> Result<(), Shortage> {
        if self.items.len() == self.items.capacity() {
            self.reserve(self.items.len() / 2 + 16)?;
        }
        self.items.push(item);
        Ok(())
    }

    pub(crate) fn into_vec(self) -> Vec<T> {
        self.items
    }

    #[cold]
    fn reserve(&mut self, more: usize) -> Result<(), Shortage> {
        let bytes = (self.items.len() + more) as u64 * size_of::<T>() as u64;
        self.claim.reallocate(bytes, || self.items.try_reserve_exact(more).is_ok())
    }
}

impl<T> Deref for List<'_, T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for List<'_, T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

/// A hash map that grows only within a budget.
pub(crate) struct Lookup<'a, K, V> {
    map: FxHashMap<K, V>,
    claim: Claim<'a>,
}

impl<'a, K: Eq + Hash, V> Lookup<'a, K, V> {
    pub(crate) fn new(budget: &'a Budget) -> Self {
        Lookup { map: FxHashMap::default(), claim: Claim { budget, bytes: 0 } }
    }

    /// The value of a key, which is `initial` if the key is new.
    #[inline]
    pub(crate) fn get_or_insert(&mut self, key: K, initial: V) -> Result<&mut V, Shortage> {
        if let Some(bytes) = self.next_allocation() {
            self.grow(bytes)?;
        }
        Ok(self.map.entry(key).or_insert(initial))
    }

    /// If the map is full, the bytes that it takes once it has grown.
    #[inline]
    pub(crate) fn next_allocation(&self) -> Option<u64> {
        // The standard map has a power of two of slots, each with one extra byte.
        let slots = || 2 * (self.map.len() as u64 + 1).next_power_of_two().max(2);
        (self.map.len() == self.map.capacity()).then(|| slots() * (size_of::<(K, V)>() as u64 + 1))
    }

    #[cold]
    fn grow(&mut self, bytes: u64) -> Result<(), Shortage> {
        self.claim.reallocate(bytes, || self.map.try_reserve(1).is_ok())
    }
}

impl<K, V> Deref for Lookup<'_, K, V> {
    type Target = FxHashMap<K, V>;

    #[inline]
    fn deref(&self) -> &FxHashMap<K, V> {
        &self.map
    }
}

/// Checks that the system still has a few MiB to give. Call it after any step that may have taken
/// much: lists and lookups report a refusal, but the small allocations between them would abort.
pub(crate) fn check_headroom() -> Result<(), Shortage> {
    let mut room = Vec::<u8>::new();
    room.try_reserve_exact(4 << 20).map_err(|_| Shortage::Refused)?;
    hint::black_box(room);
    Ok(())
}

#[test]
fn a_lookup_claims_what_the_standard_map_takes() {
    let budget = Budget::new(u64::MAX);
    let mut lookup = Lookup::new(&budget);
    for key in 0..10_000_u64 {
        lookup.get_or_insert(key, key).unwrap();
        let slots = (lookup.capacity() as u64 + 1).next_power_of_two();
        assert_eq!(budget.claimed.load(Relaxed), 17 * slots, "{key}");
    }
    drop(lookup);
    assert_eq!(budget.claimed.load(Relaxed), 0);
}
