//! Turns the solver's results into the bytes of a [`PackedTable`]. `build.rs` compiles this too.
//!
//! It builds the [trie](crate::store::trie) from the bottom up, in one pass over the indices.
//! Values and blocks are numbered as they first occur, so a table always gets the same bytes.

pub(crate) mod memory;
pub(crate) mod moves;

use std::hash::Hash;

use self::memory::{Budget, List, Lookup, Shortage};
use crate::game::board::Board;
use crate::game::rules::Rules;
use crate::store::packed::{PackedTable, START_SIZE};
use crate::store::placement_values::PlacementValues;
use crate::store::{indexing, start, trie};

pub(crate) struct Packer<'a> {
    rules: Rules,
    budget: &'a Budget,
    values: Distinct<'a, PlacementValues>,
    /// The levels of the trie, from the bottom.
    levels: Vec<Level<'a>>,
}

struct Level<'a> {
    /// Each half of a block holds two of its entries, since whole words hash fastest.
    blocks: Distinct<'a, (u64, u64)>,
    /// The block that is being filled: its index on the level above, and its entries.
    open: Option<(u64, [u32; 4])>,
}

impl<'a> Packer<'a> {
    pub(crate) fn new(rules: Rules, budget: &'a Budget) -> Result<Packer<'a>, Shortage> {
        let mut levels = Vec::new();
        for _ in 0..trie::depth(indexing::index_count(rules)) {
            levels.push(Level { blocks: Distinct::new(budget)?, open: None });
        }
        Ok(Packer { rules, budget, values: Distinct::new(budget)?, levels })
    }

    /// Adds the values at an obstacle index. Indices must rise, and those left out are drawn.
    pub(crate) fn push(&mut self, index: u64, values: PlacementValues) -> Result<(), Shortage> {
        if values == PlacementValues::default() {
            return Ok(());
        }
        let number = self.values.number(values)?;
        self.set_entry(0, index, number)
    }

    fn set_entry(&mut self, level: usize, index: u64, number: u32) -> Result<(), Shortage> {
        if self.levels[level].open.is_some_and(|(above, _)| above != index / 4) {
            self.close_block(level)?;
        }
        let (_, entries) = self.levels[level].open.get_or_insert((index / 4, [0; 4]));
        entries[index as usize % 4] = number;
        Ok(())
    }

    /// Gives the open block its number, and enters that on the level above.
    fn close_block(&mut self, level: usize) -> Result<(), Shortage> {
        let Some((index, entries)) = self.levels[level].open.take() else { return Ok(()) };
        let [a, b, c, d] = entries.map(u64::from);
        let number = self.levels[level].blocks.number((a | b << 32, c | d << 32))?;
        if level + 1 < self.levels.len() {
            self.set_entry(level + 1, index, number)?;
        }
        Ok(())
    }

    /// The table, without stored moves.
    pub(crate) fn finish(mut self) -> Result<PackedTable<Vec<u8>>, Shortage> {
        for level in 0..self.levels.len() {
            self.close_block(level)?;
        }
        let mut body = self.body()?;
        memory::check_headroom()?;
        // Choosing the start takes lookups, so the table is first opened with a stand-in.
        let start_at = body.len() - START_SIZE;
        fill(&mut body[start_at..], start_bytes(Board::first(self.rules)));
        let start = start::choose(&open(self.rules, &body[..]));
        fill(&mut body[start_at..], start_bytes(start));
        Ok(open(self.rules, body))
    }

    /// The bytes that docs/file-format.md describes, with zeros for the start.
    fn body(&self) -> Result<Vec<u8>, Shortage> {
        let levels = self.levels.iter().rev().map(|level| &level.blocks.items);
        let counts = levels.clone().map(|blocks| blocks.len()).chain([self.values.items.len()]);
        let counts: Vec<usize> = counts.collect();
        let width = |level: usize| trie::width(counts[level + 1] as u32);
        let level_size = |level: usize| (4 * counts[level] * width(level) as usize).div_ceil(8);
        let trie_size = 4 * counts.len() + (0..self.levels.len()).map(level_size).sum::<usize>();
        let size = trie_size + self.values.items.len() * PlacementValues::SIZE + START_SIZE;

        let mut body = List::filled(self.budget, size, 0)?;
        fill(&mut body, counts.iter().flat_map(|&count| (count as u32).to_le_bytes()));
        let mut at = 4 * counts.len();
        for (level, blocks) in levels.enumerate() {
            let entries = blocks.iter().flat_map(|&(low, high)| [low, low >> 32, high, high >> 32]);
            write_bits(&mut body[at..], entries.map(|entry| entry as u32), width(level));
            at += level_size(level);
        }
        fill(&mut body[at..], self.values.items.iter().flat_map(|each| each.to_bytes()).flatten());
        Ok(body.into_vec())
    }
}

fn open<B: AsRef<[u8]>>(rules: Rules, body: B) -> PackedTable<B> {
    PackedTable::open(rules, false, body).expect("what was just packed is sound")
}

fn start_bytes(board: Board) -> impl Iterator<Item = u8> {
    board.masks().into_iter().flat_map(u64::to_le_bytes)
}

fn fill(slots: &mut [u8], bytes: impl Iterator<Item = u8>) {
    slots.iter_mut().zip(bytes).for_each(|(slot, byte)| *slot = byte);
}

/// Writes numbers of `width` bits each, lowest bit first.
fn write_bits(bytes: &mut [u8], numbers: impl Iterator<Item = u32>, width: u32) {
    let (mut pending, mut bits, mut at) = (0_u64, 0, 0);
    for number in numbers {
        (pending, bits) = (pending | u64::from(number) << bits, bits + width);
        while bits >= 8 {
            bytes[at] = pending as u8;
            (pending, bits, at) = (pending >> 8, bits - 8, at + 1);
        }
    }
    if bits > 0 {
        bytes[at] = pending as u8;
    }
}

/// Keeps each different item once, and numbers them as they come. The default item is number 0.
struct Distinct<'a, T> {
    numbers: Lookup<'a, T, u32>,
    items: List<'a, T>,
}

impl<'a, T: Copy + Default + Eq + Hash> Distinct<'a, T> {
    fn new(budget: &'a Budget) -> Result<Self, Shortage> {
        Ok(Distinct { numbers: Lookup::new(budget), items: List::filled(budget, 1, T::default())? })
    }

    /// The number of an item, which must not be the default one.
    fn number(&mut self, item: T) -> Result<u32, Shortage> {
        let next = u32::try_from(self.items.len() + 1).map_err(|_| Shortage::Refused)? - 1;
        let number = *self.numbers.get_or_insert(item, next)?;
        if number == next {
            self.items.push(item)?;
        }
        Ok(number)
    }
}
