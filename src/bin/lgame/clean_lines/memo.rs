//! Keeps the output line of each position of the classic board, which has only 18,368.

use lgame::Position;

use crate::output::Aligned;

/// A line of the processor's cache.
const BLOCK: usize = 64;
/// The board has 48 Ls and 120 pairs of squares, and 0 stands for a mask that has not come yet.
const ELLS: usize = 49;
const PAIRS: usize = 121;

/// It numbers masks and lines as they turn up, which is quicker than [`Position::index`], and
/// needs no check: only the masks of a real position can lead to a line.
pub struct Memo {
    ells: Numbers,
    pairs: Numbers,
    /// By the numbers of its three masks, a position's line, from 1.
    slots: Vec<u16>,
    /// Each takes whole blocks, and has its length in the last byte.
    lines: Aligned,
    line_size: usize,
    count: u16,
}

struct Numbers {
    by_mask: Box<[u8; 1 << 16]>,
    count: u8,
}

impl Numbers {
    fn new() -> Numbers {
        Numbers { by_mask: vec![0; 1 << 16].try_into().expect("it has this length"), count: 0 }
    }

    #[inline]
    fn of(&self, mask: u16) -> usize {
        self.by_mask[usize::from(mask)].into()
    }

    fn add(&mut self, mask: u16) {
        if self.of(mask) == 0 {
            self.count += 1;
            self.by_mask[usize::from(mask)] = self.count;
        }
    }
}

impl Memo {
    pub fn new(has_long_lines: bool) -> Memo {
        let line_size = if has_long_lines { 3 * BLOCK } else { BLOCK };
        Memo {
            ells: Numbers::new(),
            pairs: Numbers::new(),
            slots: vec![0; ELLS * ELLS * PAIRS],
            lines: Aligned::zeroed((Position::COUNT + 1) * line_size),
            line_size,
            count: 0,
        }
    }

    #[inline]
    fn slot(&self, [mover, other, neutrals]: [u16; 3]) -> usize {
        (self.ells.of(mover) * ELLS + self.ells.of(other)) * PAIRS + self.pairs.of(neutrals)
    }

    /// The number of the line that was kept for these masks.
    #[inline]
    pub fn find(&self, masks: [u16; 3]) -> Option<u16> {
        Some(self.slots[self.slot(masks)]).filter(|&number| number > 0)
    }

    /// Keeps the line of a position that has none yet, unless it is too long.
    pub fn keep(&mut self, masks: [u16; 3], line: &[u8]) -> Option<u16> {
        let room =
            &mut self.lines[usize::from(self.count + 1) * self.line_size..][..self.line_size];
        let (length, text) = room.split_last_mut()?;
        text.get_mut(..line.len())?.copy_from_slice(line);
        *length = line.len() as u8;
        self.ells.add(masks[0]);
        self.ells.add(masks[1]);
        self.pairs.add(masks[2]);
        self.count += 1;
        let slot = self.slot(masks);
        self.slots[slot] = self.count;
        Some(self.count)
    }

    /// Writes these lines at the start of `output`, and gives their length.
    pub fn copy(&self, numbers: &[u16], output: &mut Vec<u8>) -> usize {
        output.resize(output.len().max(numbers.len() * self.line_size), 0);
        match self.line_size {
            BLOCK => copy::<BLOCK>(self.lines.as_chunks().0, numbers, output),
            _ => copy::<{ 3 * BLOCK }>(self.lines.as_chunks().0, numbers, output),
        }
    }
}

/// Each line is copied whole, and the next one starts where it really ends.
fn copy<const SIZE: usize>(lines: &[[u8; SIZE]], numbers: &[u16], output: &mut [u8]) -> usize {
    numbers.iter().fold(0, |end, &number| {
        let line = &lines[usize::from(number)];
        output[end..end + SIZE].copy_from_slice(line);
        end + usize::from(line[SIZE - 1])
    })
}
