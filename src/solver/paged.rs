//! A long array that takes memory only around the items that have been written.

use std::collections::TryReserveError;
use std::ops::BitOr;

const PAGE: usize = 16;

pub(super) struct Paged<T> {
    /// For each stretch of the array, its page. All that are unwritten share page 0.
    page_numbers: Vec<u32>,
    pages: Vec<[T; PAGE]>,
}

impl<T: Copy> Paged<T> {
    pub(super) fn new(length: usize, initial: T) -> Result<Paged<T>, TryReserveError> {
        let (mut page_numbers, mut pages) = (Vec::new(), Vec::new());
        page_numbers.try_reserve_exact(length.div_ceil(PAGE))?;
        page_numbers.resize(length.div_ceil(PAGE), 0);
        pages.try_reserve(1)?;
        pages.push([initial; PAGE]);
        Ok(Paged { page_numbers, pages })
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> T {
        self.pages[self.page_numbers[index / PAGE] as usize][index % PAGE]
    }

    #[inline]
    pub(super) fn get_mut(&mut self, index: usize) -> Result<&mut T, TryReserveError> {
        let number = &mut self.page_numbers[index / PAGE];
        if *number == 0 {
            self.pages.try_reserve(1)?;
            *number = self.pages.len() as u32;
            self.pages.push(self.pages[0]);
        }
        Ok(&mut self.pages[*number as usize][index % PAGE])
    }

    /// Adds members to a set, and gives the result.
    #[inline]
    pub(super) fn add(&mut self, index: usize, members: T) -> Result<T, TryReserveError>
    where
        T: BitOr<Output = T>,
    {
        let set = self.get_mut(index)?;
        *set = *set | members;
        Ok(*set)
    }

    /// The items that may have been written, with their indices, in order.
    pub(super) fn written(&self) -> impl Iterator<Item = (usize, T)> {
        let stretches = self.page_numbers.iter().enumerate().filter(|&(_, &number)| number != 0);
        stretches.flat_map(|(stretch, &number)| (stretch * PAGE..).zip(self.pages[number as usize]))
    }
}
