//! Finds the boards in a text that gives each of them several lines.

use std::{iter, mem};

use super::BoardReader;
use super::drawing::is_caption;
use crate::{Board, ParseError};

/// More lines than any board takes with its frame, labels and spacing.
const MAX_LINES: usize = 64;

/// A part of the text. Lines have the numbers that they were given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A board, after the number of its first line.
    Board(u64, Board),
    /// Lines that are no board.
    Bad(ParseError),
    /// The first and the last of the lines that were passed over after that.
    Skipped(u64, u64),
}

/// Takes a text line by line, and gives each board as soon as it is whole.
///
/// A blank line or a caption, such as `Position:`, ends a board. After a bad board, the lines up to
/// the next of those are passed over, since they may be out of step.
///
/// ```
/// use lgame::{Position, notation::{BoardReader, Part, Splitter, Symbols}};
///
/// let reader = BoardReader { symbols: Symbols::default(), opening: Position::OPENING.into() };
/// let mut splitter = Splitter::new(&reader);
/// let mut lines = (1..).zip(["Position:", "x##.", ".*#.", ".*#.", ".**x"]);
/// assert_eq!(lines.find_map(|(n, line)| splitter.push(n, line)), Some(Part::Board(2, reader.opening)));
/// ```
#[derive(Debug)]
pub struct Splitter<'a> {
    reader: &'a BoardReader,
    lines: Vec<(u64, String)>,
    /// Until two rows have come without a blank line between them, the text may be double-spaced,
    /// and a blank line ends nothing.
    do_rows_touch: bool,
    follows_blank: bool,
    is_out_of_step: bool,
    skipped: Option<(u64, u64)>,
}

impl Splitter<'_> {
    /// A splitter at the start of a text.
    pub fn new(reader: &BoardReader) -> Splitter<'_> {
        let [do_rows_touch, follows_blank, is_out_of_step] = [false; 3];
        let (lines, skipped) = (Vec::new(), None);
        Splitter { reader, lines, do_rows_touch, follows_blank, is_out_of_step, skipped }
    }

    /// Takes the line with this number. Numbers must rise.
    pub fn push(&mut self, number: u64, line: &str) -> Option<Part> {
        let is_blank = self.reader.is_blank(line);
        let touches = !mem::replace(&mut self.follows_blank, is_blank) && !self.lines.is_empty();
        if is_blank && self.do_rows_touch || is_caption(line) {
            return self.finish();
        }
        if self.is_out_of_step && !self.reader.is_margin(line) {
            self.skipped.get_or_insert((number, number)).1 = number;
        }
        if is_blank || self.is_out_of_step {
            return None;
        }
        if self.lines.is_empty()
            && let Some(board) = self.reader.board(line)
        {
            return Some(Part::Board(number, board));
        }
        let mut stray = None;
        if touches && !mem::replace(&mut self.do_rows_touch, true) {
            // So the blank lines above did end a board.
            let row_above = self.lines.pop();
            stray = self.finish();
            self.lines.extend(row_above);
        }
        self.lines.push((number, line.to_owned()));
        stray.or_else(|| self.whole_board())
    }

    /// Ends the text, and gives what is left of it.
    pub fn finish(&mut self) -> Option<Part> {
        let left = (self.rows() > 0).then(|| match self.reader.parse(&self.text()) {
            Ok(board) => Part::Board(self.lines[0].0, board),
            Err(error) => Part::Bad(error.starting_at(self.lines[0].0, 1)),
        });
        self.lines.clear();
        self.is_out_of_step = false;
        left.or(self.skipped.take().map(|(first, last)| Part::Skipped(first, last)))
    }

    fn whole_board(&mut self) -> Option<Part> {
        let height = usize::from(self.reader.opening.rules().height());
        if self.lines.len() < height {
            return None;
        }
        if let Some(board) = self.reader.board(&self.text()) {
            return self.lines.drain(..).next().map(|(first, _)| Part::Board(first, board));
        }
        if self.rows() < height && self.lines.len() < MAX_LINES {
            return None;
        }
        self.finish().inspect(|_| self.is_out_of_step = true)
    }

    fn rows(&self) -> usize {
        self.lines.iter().filter(|(_, line)| !self.reader.is_margin(line)).count()
    }

    /// With the blank lines, so that an error has the right line.
    fn text(&self) -> String {
        let (mut text, mut above) = (String::with_capacity(128), self.lines[0].0);
        for (number, line) in &self.lines {
            text.extend(iter::repeat_n('\n', number.saturating_sub(above) as usize));
            text += line;
            above = *number;
        }
        text
    }
}
