//! Compresses a long list of small numbers, so that any one of them can still be read directly.
//!
//! The list is cut into blocks of four, and each different block is kept once. That leaves a list of
//! block numbers, a quarter as long. The same is done to it, until one number is left: the *root*.
//!
//! ```text
//!   the list     0 0 0 0   0 7 7 0   0 0 0 0   0 7 7 0
//!                \_____/   \_____/   \_____/   \_____/
//!   level 1         0         1         0         1        block 0 = 0 0 0 0, block 1 = 0 7 7 0
//!                   \_____________________________/
//!   level 0                        1                       block 0 = 0 0 0 0, block 1 = 0 1 0 1
//!                              (the root)
//! ```
//!
//! Only the blocks on the right are stored. To read index 13, write it in base 4, as 31. Entry 3 of
//! the root block is 1, and entry 1 of block 1 on the next level is 7.
//!
//! On every level, block 0 has nothing but zeros below it. In a table 0 means "all drawn", so a
//! stretch of draws takes no room, however long it is.

/// Enough levels for the obstacle indices of the largest rule set.
pub(crate) const MAX_DEPTH: usize = 27;

/// The levels that a list of this length takes.
pub(crate) fn depth(length: u64) -> usize {
    (length.max(2) - 1).ilog(4) as usize + 1
}

/// The bits of a number below `count`.
pub(crate) fn width(count: u32) -> u32 {
    (count.max(2) - 1).ilog2() + 1
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Level {
    pub(crate) start: usize,
    /// The bits of an entry.
    pub(crate) width: u32,
}

/// Where the levels lie in some bytes. Its methods take those same bytes.
#[derive(Clone)]
pub(crate) struct Trie {
    levels: [Level; MAX_DEPTH],
    depth: usize,
    /// The block of the top level that holds the list.
    pub(crate) root: u32,
    /// Every number of the list is below this.
    pub(crate) bound: u32,
    /// Where the bytes after the last level start.
    pub(crate) end: usize,
}

impl Trie {
    /// Checks the counts and the levels at the start of `bytes`, so that no read can fail.
    pub(crate) fn open(bytes: &[u8], length: u64) -> Option<Trie> {
        let depth = depth(length);
        let counts = bytes.as_chunks::<4>().0.get(..=depth)?;
        let count = |level: usize| u32::from_le_bytes(counts[level]);
        let mut trie = Trie {
            levels: [Level::default(); MAX_DEPTH],
            depth,
            root: count(0).checked_sub(1)?,
            bound: count(depth),
            end: 4 * counts.len(),
        };
        for level in 0..depth {
            let (blocks, below) = (count(level), count(level + 1));
            trie.levels[level] = Level { start: trie.end, width: width(below) };
            let size = (4 * u64::from(blocks) * u64::from(width(below))).div_ceil(8);
            trie.end = trie.end.checked_add(size.try_into().ok()?)?;
            // An entry is read as a whole word.
            bytes.get(trie.end..)?.get(..8)?;
            let is_sound = |block: u32| {
                let most = (0..4).fold(0, |most, at| trie.entry(bytes, level, block, at).max(most));
                most < below && (most == 0) == (block == 0)
            };
            (0..blocks).all(is_sound).then_some(())?;
        }
        Some(trie)
    }

    /// The number at an index of the list.
    #[inline]
    pub(crate) fn get(&self, bytes: &[u8], index: u64) -> u32 {
        let mut number = self.root;
        for level in 0..self.depth {
            if number == 0 {
                break;
            }
            number = self.entry(bytes, level, number, index >> self.shift(level));
        }
        number
    }

    /// From the top.
    pub(crate) fn levels(&self) -> &[Level] {
        &self.levels[..self.depth]
    }

    /// How far to shift an index, to get its entry in a block of this level.
    #[inline]
    fn shift(&self, level: usize) -> usize {
        2 * (self.depth - 1 - level)
    }

    #[inline]
    fn entry(&self, bytes: &[u8], level: usize, block: u32, at: u64) -> u32 {
        let Level { start, width } = self.levels[level];
        let bit = (4 * u64::from(block) + at % 4) * u64::from(width);
        let word = bytes[start + (bit / 8) as usize..].first_chunk().expect("it was checked");
        (u64::from_le_bytes(*word) >> (bit % 8) & ((1 << width) - 1)) as u32
    }
}

/// Finds the numbers that are not 0, going forwards only.
pub(crate) struct Cursor<'a> {
    trie: &'a Trie,
    bytes: &'a [u8],
    end: u64,
    /// The last index that was found, and its number. At the end, the index is `end`.
    found: Option<(u64, u32)>,
    /// By level, the blocks that lead there.
    path: [u32; MAX_DEPTH],
}

impl<'a> Cursor<'a> {
    /// A cursor for the indices below `end`, which is at most the list's length.
    pub(crate) fn new(trie: &'a Trie, bytes: &'a [u8], end: u64) -> Cursor<'a> {
        Cursor { trie, bytes, end, found: None, path: [trie.root; MAX_DEPTH] }
    }

    /// The first such index from `start` on, and its number.
    #[inline]
    pub(crate) fn first_from(&mut self, start: u64) -> (u64, u32) {
        match self.found {
            Some(found @ (index, _)) if index >= start => found,
            earlier => {
                let found =
                    self.seek(start, earlier.map_or(0, |(index, _)| self.fork(index, start)));
                *self.found.insert(found)
            }
        }
    }

    fn seek(&mut self, mut index: u64, mut level: usize) -> (u64, u32) {
        loop {
            let shift = self.trie.shift(level);
            let number = self.trie.entry(self.bytes, level, self.path[level], index >> shift);
            if number == 0 {
                let next = ((index >> shift) + 1) << shift;
                if next >= self.end {
                    return (self.end, 0);
                }
                (level, index) = (self.fork(index, next), next);
            } else if shift == 0 {
                return (index, number);
            } else {
                level += 1;
                self.path[level] = number;
            }
        }
    }

    /// The level at which the ways to two different indices part.
    #[inline]
    fn fork(&self, a: u64, b: u64) -> usize {
        self.trie.depth - 1 - (a ^ b).ilog2() as usize / 2
    }
}
