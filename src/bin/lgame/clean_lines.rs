//! The fast path of `batch`: lines that hold a cleanly spelled board and nothing else.

use std::io;

use lgame::notation::clean_grid;
use lgame::{Board, Position, Rules};

use crate::output::Aligned;

/// Enough for the output to pass its buffer by, and few enough for it to stay in the cache.
const LINES_AT_ONCE: usize = 1280;

/// A line of the processor's cache.
type Block = [u8; 64];

/// Appends the output for one board.
pub trait Print: Fn(Board, &mut Vec<u8>) -> io::Result<()> {}

impl<F: Fn(Board, &mut Vec<u8>) -> io::Result<()>> Print for F {}

pub struct CleanLines<P> {
    rules: Rules,
    print: P,
    /// Only the classic board has so few positions that each is worth printing just once.
    memo: Option<Memo>,
    output: Vec<u8>,
    output_length: usize,
}

impl<P: Print> CleanLines<P> {
    /// No output line is longer than `max_line`, unless the table is wrong.
    pub fn new(rules: Rules, max_line: usize, print: P) -> CleanLines<P> {
        let is_small = (rules.width(), rules.height(), rules.neutrals()) == (4, 4, 2);
        let memo = is_small.then(|| Memo::new(max_line.div_ceil(size_of::<Block>())));
        CleanLines { rules, print, memo, output: Vec::new(), output_length: 0 }
    }

    /// Answers some of the clean lines that `text` starts with. Gives their bytes and their number.
    pub fn answer(&mut self, text: &[u8]) -> (usize, usize) {
        let (rest, lines) = match &mut self.memo {
            Some(memo) => {
                // All reading comes before all copying, so that the cache misses overlap.
                let rest = memo.read(text, self.rules, &self.print);
                self.output_length = memo.copy_to(&mut self.output);
                (rest, memo.pending.len())
            }
            None => self.answer_each(text),
        };
        (text.len() - rest.len(), lines)
    }

    /// The output for the lines that were last answered.
    pub fn output(&self) -> &[u8] {
        &self.output[..self.output_length]
    }

    fn answer_each<'a>(&mut self, mut text: &'a [u8]) -> (&'a [u8], usize) {
        let mut lines = 0;
        self.output.clear();
        while lines < LINES_AT_ONCE
            && let Some(([mover, other, neutrals], rest)) = clean_line(text, self.rules)
            && let Ok(board) = Board::from_masks(self.rules, mover, other, neutrals)
            && (self.print)(board, &mut self.output).is_ok()
        {
            (text, lines, self.output_length) = (rest, lines + 1, self.output.len());
        }
        (text, lines)
    }
}

#[inline(always)]
fn clean_line(text: &[u8], rules: Rules) -> Option<([u64; 3], &[u8])> {
    match clean_grid(text, rules)? {
        (masks, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) => Some((masks, rest)),
        _ => None,
    }
}

/// The output line of each position, by its number, filled as the positions turn up.
struct Memo {
    lines: Aligned,
    blocks_a_line: usize,
    /// It is 0 for a line that is not there yet.
    lengths: Vec<u8>,
    /// The numbers of the positions that were last read.
    pending: Vec<u16>,
}

impl Memo {
    fn new(blocks_a_line: usize) -> Memo {
        let lines = Aligned::zeroed(Position::COUNT * blocks_a_line * size_of::<Block>());
        Memo { lines, blocks_a_line, lengths: vec![0; Position::COUNT], pending: Vec::new() }
    }

    fn read<'a>(&mut self, mut text: &'a [u8], rules: Rules, print: &impl Print) -> &'a [u8] {
        let (mut numbers, mut count) = ([0; LINES_AT_ONCE], 0);
        while count < LINES_AT_ONCE
            && let Some(([mover, other, neutrals], rest)) = clean_line(text, Rules::CLASSIC)
            && let Ok(position) = Position::from_masks(mover as u16, other as u16, neutrals as u16)
            && let number = position.index()
            && (self.lengths[number] > 0 || self.learn(position, rules, print).is_some())
        {
            numbers[count] = number as u16;
            (text, count) = (rest, count + 1);
        }
        self.pending.clear();
        self.pending.extend(&numbers[..count]);
        text
    }

    #[cold]
    fn learn(&mut self, position: Position, rules: Rules, print: &impl Print) -> Option<()> {
        let [mover, other, neutrals] = position.masks().map(u64::from);
        let size = self.blocks_a_line * size_of::<Block>();
        let mut line = Vec::with_capacity(size);
        print(Board::from_masks(rules, mover, other, neutrals).ok()?, &mut line).ok()?;
        let slot = &mut self.lines[position.index() * size..][..size];
        slot.get_mut(..line.len())?.copy_from_slice(&line);
        self.lengths[position.index()] = line.len().try_into().ok()?;
        Some(())
    }

    /// Writes the pending lines at the start of `output`, and gives their length.
    fn copy_to(&self, output: &mut Vec<u8>) -> usize {
        let blocks: &[Block] = self.lines.as_chunks().0;
        let room = self.pending.len() * self.blocks_a_line * size_of::<Block>();
        output.resize(output.len().max(room), 0);
        self.pending.iter().map(|&number| usize::from(number)).fold(0, |end, number| {
            // Whole blocks are copied, and the next line starts where this one really ends.
            let line = &blocks[number * self.blocks_a_line..][..self.blocks_a_line];
            for (to, from) in output[end..].as_chunks_mut().0.iter_mut().zip(line) {
                *to = *from;
            }
            end + usize::from(self.lengths[number])
        })
    }
}
