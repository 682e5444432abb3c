//! The fast path of `batch`, for lines that hold a cleanly spelled board and nothing else.

mod cache;

use std::io;

use lgame::internal::clean_grid;
use lgame::{Board, Rules};

use self::cache::Cache;

/// How many lines are answered at once. Their output is enough to be written without another
/// buffer, and little enough to stay in the processor's cache.
const LINES_AT_ONCE: usize = 1280;
/// How many lines are read before any is looked up. A bad line wastes the reading of the rest.
const GROUP: usize = 32;

/// Appends the output for one board.
type Print<'a> = &'a dyn Fn(Board, &mut Vec<u8>) -> io::Result<()>;

pub struct CleanLines<'a> {
    rules: Rules,
    print: Print<'a>,
    cache: Option<Cache>,
    /// The first `filled` bytes are the output for the lines that were last answered.
    output: Vec<u8>,
    filled: usize,
}

impl CleanLines<'_> {
    pub fn new(rules: Rules, print: Print<'_>) -> CleanLines<'_> {
        let is_classic_board = (rules.width(), rules.height(), rules.neutrals()) == (4, 4, 2);
        let cache = is_classic_board.then(Cache::new);
        CleanLines { rules, print, cache, output: Vec::new(), filled: 0 }
    }

    /// Answers the clean lines that `text` starts with. Returns how many bytes and lines it used.
    pub fn answer(&mut self, text: &[u8]) -> (usize, usize) {
        let (rest, count) = self.copy_lines(text).unwrap_or_else(|| self.print_lines(text));
        (text.len() - rest.len(), count)
    }

    /// The output for the lines that were last answered.
    pub fn output(&self) -> &[u8] {
        &self.output[..self.filled]
    }

    fn print_lines<'t>(&mut self, mut text: &'t [u8]) -> (&'t [u8], usize) {
        self.output.clear();
        let mut count = 0;
        while count < LINES_AT_ONCE
            && let Some((masks, rest)) = clean_line(text, self.rules)
            && print_masks(self.rules, masks, self.print, &mut self.output).is_some()
        {
            (text, count) = (rest, count + 1);
        }
        self.filled = self.output.len();
        (text, count)
    }

    /// The same through the cache, if there is one. Reading, looking up and copying each have a
    /// loop of their own, so that the waits for memory overlap.
    #[inline(never)]
    fn copy_lines<'t>(&mut self, mut text: &'t [u8]) -> Option<(&'t [u8], usize)> {
        let cache = self.cache.as_mut()?;
        let add = |cache: &mut Cache, masks: [u16; 3]| {
            let mut line = Vec::with_capacity(256);
            print_masks(self.rules, masks.map(u64::from), self.print, &mut line)?;
            cache.keep(masks, &line)
        };
        let (mut numbers, mut count) = ([0; LINES_AT_ONCE], 0);
        for _ in 0..LINES_AT_ONCE / GROUP {
            let (mut lines, mut unread) = ([None; GROUP], text);
            for line in &mut lines {
                let Some(([mover, other, neutrals], rest)) = clean_line(unread, Rules::CLASSIC)
                else {
                    break;
                };
                (*line, unread) =
                    (Some(([mover as u16, other as u16, neutrals as u16], rest)), rest);
            }
            let before = count;
            for line in &lines {
                let Some((masks, rest)) = *line else { break };
                let Some(number) = cache.find(masks).or_else(|| add(cache, masks)) else { break };
                numbers[count] = number;
                (text, count) = (rest, count + 1);
            }
            if count < before + GROUP {
                break;
            }
        }
        self.filled = cache.copy(&numbers[..count], &mut self.output);
        Some((text, count))
    }
}

/// Prints the answer, if the masks are a position.
#[inline(never)]
fn print_masks(rules: Rules, masks: [u64; 3], print: Print<'_>, out: &mut Vec<u8>) -> Option<()> {
    let [mover, other, neutrals] = masks;
    print(Board::from_masks(rules, mover, other, neutrals).ok()?, out).ok()
}

/// The masks of the board on the first line, and the text after that line.
#[inline(always)]
fn clean_line(text: &[u8], rules: Rules) -> Option<([u64; 3], &[u8])> {
    match clean_grid(text, rules)? {
        (masks, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) => Some((masks, rest)),
        _ => None,
    }
}
