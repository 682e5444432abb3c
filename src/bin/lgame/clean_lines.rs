//! The fast path of `batch`, for lines that hold a cleanly spelled board and nothing else.

use std::io;

use lgame::internal::clean_grid;
use lgame::{Board, Position, Rules};

/// How many lines are answered before their output is written. It then still fits the cache.
const LINES_AT_ONCE: usize = 2048;

pub struct CleanLines<P> {
    rules: Rules,
    /// Appends the output for one board.
    print: P,
    /// On the classic board, the output for each position that has come up, by its index. There
    /// are only 18,368, and copying a line is several times faster than formatting it again.
    printed: Vec<Vec<u8>>,
    output: Vec<u8>,
}

impl<P: Fn(Board, &mut Vec<u8>) -> io::Result<()>> CleanLines<P> {
    pub fn new(rules: Rules, print: P) -> CleanLines<P> {
        let is_classic_board = (rules.width(), rules.height(), rules.neutrals()) == (4, 4, 2);
        let printed = vec![Vec::new(); if is_classic_board { Position::COUNT } else { 0 }];
        CleanLines { rules, print, printed, output: Vec::new() }
    }

    /// Answers the clean lines that `text` starts with. Returns how many bytes and lines it used.
    pub fn answer(&mut self, text: &[u8]) -> (usize, usize) {
        let (mut rest, mut count) = (text, 0);
        self.output.clear();
        while count < LINES_AT_ONCE
            && let Some(after) =
                if self.printed.is_empty() { self.print_line(rest) } else { self.copy_line(rest) }
        {
            (rest, count) = (after, count + 1);
        }
        (text.len() - rest.len(), count)
    }

    /// The output for the lines that were last answered.
    pub fn output(&self) -> &[u8] {
        &self.output
    }

    fn print_line<'a>(&mut self, text: &'a [u8]) -> Option<&'a [u8]> {
        let ([mover, other, neutrals], rest) = clean_line(text, self.rules)?;
        let board = Board::from_masks(self.rules, mover, other, neutrals).ok()?;
        (self.print)(board, &mut self.output).ok().map(|()| rest)
    }

    fn copy_line<'a>(&mut self, text: &'a [u8]) -> Option<&'a [u8]> {
        let (masks, rest) = clean_line(text, Rules::CLASSIC)?;
        let [mover, other, neutrals] = masks.map(|mask| mask as u16);
        let index = Position::from_masks(mover, other, neutrals).ok()?.index();
        if self.printed[index].is_empty() {
            let start = self.output.len();
            self.print_line(text)?;
            self.printed[index] = self.output[start..].to_vec();
        } else {
            self.output.extend_from_slice(&self.printed[index]);
        }
        Some(rest)
    }
}

/// The masks of the board on the first line, and the text after that line.
#[inline(always)]
fn clean_line(text: &[u8], rules: Rules) -> Option<([u64; 3], &[u8])> {
    match clean_grid(text, rules)? {
        (masks, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) => Some((masks, rest)),
        _ => None,
    }
}
