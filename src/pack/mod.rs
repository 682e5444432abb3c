//! Turns rows into the bytes that [`Rows`] looks up. `build.rs` compiles this too.
//!
//! Kinds and blocks are numbered as they first occur, so a table has one form only.

#[allow(dead_code, reason = "the solver uses one half, and files the other")]
pub(crate) mod convert;

use std::collections::TryReserveError;
use std::hash::Hash;

use crate::game::board::Board;
use crate::game::rules::Rules;
use crate::hash::Map;
use crate::store::rows::{KIND_SIZE, Kind, Rows, START_SIZE};
use crate::store::{ells, roomy, trie};

pub(crate) struct Packer {
    rules: Rules,
    kinds: Numbering<Kind>,
    /// From the bottom.
    levels: Vec<Level>,
}

#[derive(Default)]
struct Level {
    /// A key holds two entries in each half, since whole words hash fastest.
    blocks: Numbering<(u64, u64)>,
    /// The block that is being filled, and its place on the level above.
    open: Option<(u64, [u32; 4])>,
}

impl Packer {
    pub(crate) fn new(rules: Rules) -> Packer {
        let levels = (0..trie::depth(ells::row_count(rules))).map(|_| Level::default()).collect();
        Packer { rules, kinds: Numbering::default(), levels }
    }

    /// Takes the rows in rising order. Those that are left out are drawn.
    pub(crate) fn push(&mut self, row: u64, kind: Kind) -> Result<(), TryReserveError> {
        if kind == Kind::default() {
            return Ok(());
        }
        let number = self.kinds.number(kind)?;
        self.enter(0, row, number)
    }

    fn enter(&mut self, level: usize, place: u64, number: u32) -> Result<(), TryReserveError> {
        if self.levels[level].open.is_some_and(|(above, _)| above != place / 4) {
            self.close(level)?;
        }
        self.levels[level].open.get_or_insert((place / 4, [0; 4])).1[place as usize % 4] = number;
        Ok(())
    }

    fn close(&mut self, level: usize) -> Result<(), TryReserveError> {
        let Some((place, entries)) = self.levels[level].open.take() else { return Ok(()) };
        let [a, b, c, d] = entries.map(u64::from);
        let number = self.levels[level].blocks.number((a | b << 32, c | d << 32))?;
        if level + 1 < self.levels.len() { self.enter(level + 1, place, number) } else { Ok(()) }
    }

    /// The table, without stored moves.
    pub(crate) fn finish(mut self) -> Result<Rows<Vec<u8>>, TryReserveError> {
        (0..self.levels.len()).try_for_each(|level| self.close(level))?;
        let levels = self.levels.iter().rev().map(|level| &level.blocks.keys);
        let counts = levels.clone().map(Vec::len).chain([self.kinds.keys.len()]);
        let counts: Vec<u32> = counts.map(|count| count as u32).collect();
        let mut body: Vec<u8> = counts.iter().flat_map(|count| count.to_le_bytes()).collect();
        for (blocks, &below) in levels.zip(&counts[1..]) {
            let entries = blocks.iter().flat_map(|&(low, high)| [low, low >> 32, high, high >> 32]);
            let width = trie::width(below);
            body.try_reserve_exact((4 * blocks.len() * width as usize).div_ceil(8))?;
            append_bits(&mut body, entries.map(|entry| entry as u32), width);
        }
        body.try_reserve_exact(self.kinds.keys.len() * KIND_SIZE + START_SIZE)?;
        body.extend(self.kinds.keys.iter().flat_map(|kind| kind.to_bytes()).flatten());

        // The search for a start needs the values, and so a table with some other start.
        let start_at = body.len();
        body.extend(start_bytes(Board::first(self.rules)));
        let start = roomy::fair_start(&open(self.rules, false, &body));
        body.splice(start_at.., start_bytes(start));
        Ok(open(self.rules, false, body))
    }
}

fn open<B: AsRef<[u8]>>(rules: Rules, has_moves: bool, body: B) -> Rows<B> {
    Rows::open(rules, has_moves, body).expect("what was just packed is sound")
}

fn start_bytes(board: Board) -> impl Iterator<Item = u8> {
    board.masks().into_iter().flat_map(u64::to_le_bytes)
}

/// Appends numbers of `width` bits each, lowest bit first, and fills the last byte with zeros.
fn append_bits(bytes: &mut Vec<u8>, numbers: impl Iterator<Item = u32>, width: u32) {
    let (mut pending, mut bits) = (0_u64, 0);
    for number in numbers {
        (pending, bits) = (pending | u64::from(number) << bits, bits + width);
        while bits >= 8 {
            bytes.push(pending as u8);
            (pending, bits) = (pending >> 8, bits - 8);
        }
    }
    bytes.extend((bits > 0).then_some(pending as u8));
}

/// Gives each different key a number. The default key has 0, and is never asked for.
struct Numbering<K> {
    numbers: Map<K, u32>,
    keys: Vec<K>,
}

impl<K: Default> Default for Numbering<K> {
    fn default() -> Numbering<K> {
        Numbering { numbers: Map::default(), keys: vec![K::default()] }
    }
}

impl<K: Copy + Eq + Hash> Numbering<K> {
    fn number(&mut self, key: K) -> Result<u32, TryReserveError> {
        self.numbers.try_reserve(1)?;
        self.keys.try_reserve(1)?;
        Ok(*self.numbers.entry(key).or_insert_with(|| {
            self.keys.push(key);
            self.keys.len() as u32 - 1
        }))
    }
}
