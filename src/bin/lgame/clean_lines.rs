//! The fast path of `batch`: lines that hold a cleanly spelled board and nothing else.

mod memo;

use std::io;

use lgame::notation::clean_grid;
use lgame::{Board, Rules};

use self::memo::Memo;

/// Enough for the output to pass its buffer by, and few enough for it to stay in the cache.
const LINES_AT_ONCE: usize = 1280;

pub struct CleanLines<P> {
    rules: Rules,
    /// Appends the output for one board.
    print: P,
    memo: Option<Memo>,
    line: Vec<u8>,
    output: Vec<u8>,
    output_length: usize,
}

impl<P: Fn(Board, &mut Vec<u8>) -> io::Result<()>> CleanLines<P> {
    /// Long output lines are those of 64 bytes or more.
    pub fn new(rules: Rules, has_long_lines: bool, print: P) -> CleanLines<P> {
        let is_small = (rules.width(), rules.height(), rules.neutrals()) == (4, 4, 2);
        let memo = is_small.then(|| Memo::new(has_long_lines));
        CleanLines { rules, print, memo, line: Vec::new(), output: Vec::new(), output_length: 0 }
    }

    /// Answers some of the clean lines that `text` starts with. Gives their bytes and their number.
    pub fn answer(&mut self, text: &[u8]) -> (usize, usize) {
        let (rest, lines) = self.recall(text).unwrap_or_else(|| self.print_each(text));
        (text.len() - rest.len(), lines)
    }

    /// The output for the lines that were last answered.
    pub fn output(&self) -> &[u8] {
        &self.output[..self.output_length]
    }

    /// All reading comes before all copying, so that the cache misses overlap.
    #[inline(never)]
    fn recall<'a>(&mut self, mut text: &'a [u8]) -> Option<(&'a [u8], usize)> {
        let memo = self.memo.as_mut()?;
        let mut learn = |memo: &mut Memo, masks: [u16; 3]| {
            self.line.clear();
            print(self.rules, masks.map(u64::from), &self.print, &mut self.line)?;
            memo.keep(masks, &self.line)
        };
        let (mut numbers, mut count) = ([0; LINES_AT_ONCE], 0);
        while count < LINES_AT_ONCE
            && let Some((masks, rest)) = clean_line(text, Rules::CLASSIC)
            && let masks = masks.map(|mask| mask as u16)
            && let Some(number) = memo.find(masks).or_else(|| learn(memo, masks))
        {
            numbers[count] = number;
            (text, count) = (rest, count + 1);
        }
        self.output_length = memo.copy(&numbers[..count], &mut self.output);
        Some((text, count))
    }

    fn print_each<'a>(&mut self, mut text: &'a [u8]) -> (&'a [u8], usize) {
        let mut count = 0;
        self.output.clear();
        while count < LINES_AT_ONCE
            && let Some((masks, rest)) = clean_line(text, self.rules)
            && print(self.rules, masks, &self.print, &mut self.output).is_some()
        {
            (text, count, self.output_length) = (rest, count + 1, self.output.len());
        }
        (text, count)
    }
}

/// Prints the answer, if the masks are a position.
#[inline(never)]
fn print(
    rules: Rules,
    [mover, other, neutrals]: [u64; 3],
    print: impl Fn(Board, &mut Vec<u8>) -> io::Result<()>,
    output: &mut Vec<u8>,
) -> Option<()> {
    print(Board::from_masks(rules, mover, other, neutrals).ok()?, output).ok()
}

#[inline(always)]
fn clean_line(text: &[u8], rules: Rules) -> Option<([u64; 3], &[u8])> {
    match clean_grid(text, rules)? {
        (masks, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) => Some((masks, rest)),
        _ => None,
    }
}
