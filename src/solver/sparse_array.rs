//! A very long array that takes memory only for the items that are written.
//!
//! On a large board a few thousand of a trillion items are ever written, and only a hash map can
//! hold that. In a crowded game most items are, and a plain array is both smaller and much faster.
//! So each array starts as a map, and turns into a plain array once it has filled up enough.

use std::ops::BitOr;

use crate::store::pack::memory::{Budget, List, Lookup, Shortage};

/// A map is replaced as soon as the plain array is at most this many times its size.
const WORTH_AN_ARRAY: u64 = 3;

/// An item that was never written has its default value.
pub(super) struct SparseArray<'a, T> {
    length: u64,
    budget: &'a Budget,
    items: Items<'a, T>,
}

enum Items<'a, T> {
    Few(Lookup<'a, u64, T>),
    Many(List<'a, T>),
}

impl<'a, T: Copy + Default> SparseArray<'a, T> {
    pub(super) fn new(length: u64, budget: &'a Budget) -> Self {
        SparseArray { length, budget, items: Items::Few(Lookup::new(budget)) }
    }

    #[inline]
    pub(super) fn get(&self, index: u64) -> T {
        match &self.items {
            Items::Few(map) => map.get(&index).copied().unwrap_or_default(),
            Items::Many(array) => array[index as usize],
        }
    }

    #[inline]
    pub(super) fn get_mut(&mut self, index: u64) -> Result<&mut T, Shortage> {
        if let Items::Few(map) = &self.items
            && let Some(bytes) = map.next_allocation()
            && WORTH_AN_ARRAY * bytes >= self.length * size_of::<T>() as u64
        {
            self.items = Items::Many(self.to_array(map)?);
        }
        match &mut self.items {
            Items::Few(map) => map.get_or_insert(index, T::default()),
            Items::Many(array) => Ok(&mut array[index as usize]),
        }
    }

    /// Adds members to the set at an index, and gives the result.
    #[inline]
    pub(super) fn add(&mut self, index: u64, members: T) -> Result<T, Shortage>
    where
        T: BitOr<Output = T>,
    {
        let set = self.get_mut(index)?;
        *set = *set | members;
        Ok(*set)
    }

    /// Visits every item that was written, and perhaps others, in the order of their indices.
    pub(super) fn for_each_written(
        &self,
        mut visit: impl FnMut(u64, T) -> Result<(), Shortage>,
    ) -> Result<(), Shortage> {
        match &self.items {
            Items::Few(map) => {
                let mut indices = List::new(self.budget);
                map.keys().try_for_each(|&index| indices.push(index))?;
                indices.sort_unstable();
                indices.iter().try_for_each(|&index| visit(index, map[&index]))
            }
            Items::Many(array) => (0..).zip(&**array).try_for_each(|(at, &item)| visit(at, item)),
        }
    }

    #[cold]
    fn to_array(&self, map: &Lookup<'a, u64, T>) -> Result<List<'a, T>, Shortage> {
        let length = self.length.try_into().map_err(|_| Shortage::Refused)?;
        let mut array = List::filled(self.budget, length, T::default())?;
        map.iter().for_each(|(&index, &item)| array[index as usize] = item);
        Ok(array)
    }
}
