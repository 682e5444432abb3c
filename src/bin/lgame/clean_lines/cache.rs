//! Keeps the output line of each position of the classic board, which has only 18,368.
//!
//! Copying a line is over ten times faster than formatting it again. `batch` needs that, and the
//! quick lookup here, to meet its limit in docs/performance.md.

use lgame::Position;

/// The board has 48 placements of an L and 120 pairs of squares. Each count includes the number 0.
const PLACEMENTS: usize = 49;
const PAIRS: usize = 121;

/// Room for a short line of text. It fills one line of the processor's cache.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block([u8; 64]);

/// Masks and lines are numbered from 1 as they first come up, and 0 means "not seen yet". So a
/// lookup need not check its masks: only those of a real position can lead to a line.
pub struct Cache {
    /// The number of each mask. Ls are numbered apart from pairs of neutral pieces.
    placements: Numbering,
    pairs: Numbering,
    /// The number of a position's line, by the numbers of its three masks.
    line_numbers: Vec<u16>,
    /// By its number, each line's length and its first 64 bytes.
    lengths: Vec<u8>,
    starts: Vec<Block>,
    /// The rest of each line, which is empty for most formats.
    ends: Vec<[u8; 128]>,
}

struct Numbering {
    by_mask: Box<[u8; 1 << 16]>,
    count: u8,
}

impl Numbering {
    fn new() -> Numbering {
        Numbering { by_mask: vec![0; 1 << 16].try_into().expect("it has this length"), count: 0 }
    }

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

impl Cache {
    pub fn new() -> Cache {
        let mut starts = Vec::with_capacity(Position::COUNT + 1);
        starts.push(Block([0; 64]));
        Cache {
            placements: Numbering::new(),
            pairs: Numbering::new(),
            line_numbers: vec![0; PLACEMENTS * PLACEMENTS * PAIRS],
            lengths: vec![0],
            starts,
            ends: vec![[0; 128]; Position::COUNT + 1],
        }
    }

    fn slot(&self, [mover, other, neutrals]: [u16; 3]) -> usize {
        let ells = self.placements.of(mover) * PLACEMENTS + self.placements.of(other);
        ells * PAIRS + self.pairs.of(neutrals)
    }

    /// The number of the line that was kept for these masks.
    #[inline]
    pub fn find(&self, masks: [u16; 3]) -> Option<u16> {
        Some(self.line_numbers[self.slot(masks)]).filter(|&number| number > 0)
    }

    /// Keeps the line of a position that has none yet, and gives its number, unless it is too long.
    pub fn keep(&mut self, masks: [u16; 3], line: &[u8]) -> Option<u16> {
        let (number, mut block) = (self.lengths.len(), Block([0; 64]));
        let (start, end) = line.split_at(line.len().min(64));
        self.ends[number].get_mut(..end.len())?.copy_from_slice(end);
        block.0[..start.len()].copy_from_slice(start);
        self.starts.push(block);
        self.lengths.push(line.len() as u8);
        self.placements.add(masks[0]);
        self.placements.add(masks[1]);
        self.pairs.add(masks[2]);
        let slot = self.slot(masks);
        self.line_numbers[slot] = number as u16;
        Some(number as u16)
    }

    /// Puts these lines at the start of `output`, and gives their length.
    pub fn copy(&self, numbers: &[u16], output: &mut Vec<u8>) -> usize {
        output.resize(output.len().max(numbers.len() * (64 + 128)), 0);
        let (output, mut at) = (output.as_mut_slice(), 0);
        // A copy of a fixed size is the fastest, so we copy too much. The next line overwrites it.
        for number in numbers.iter().map(|&number| usize::from(number)) {
            let length = usize::from(self.lengths[number]);
            output[at..][..64].copy_from_slice(&self.starts[number].0);
            if length > 64 {
                output[at + 64..][..128].copy_from_slice(&self.ends[number]);
            }
            at += length;
        }
        at
    }
}
