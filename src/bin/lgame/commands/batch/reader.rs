//! Walks through the input of `batch`, and tells the lines with a board from headers and filler.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use lgame::input::Lines;
use lgame::internal::{MAX_LINE, line_is_too_long, line_text, take_buffered_lines};
use lgame::notation::{ErrorKind, Symbols};
use lgame::{Board, ParseError, Rules};

use super::csv::Header;
use super::finder::{BadLine, Finder};
use super::json;

/// What one line of the input turned out to be.
pub enum Item {
    Board(Board),
    /// The line's number, and what is wrong with it.
    Bad(u64, BadLine),
    Header,
    /// An empty row of a table, a bracket around a JSON list, or a code fence.
    Filler,
}

pub struct Reader<R> {
    lines: Lines<R>,
    finder: Finder,
    header: Option<Header>,
    has_read_board: bool,
    is_in_json_list: bool,
    /// Lines that were read ahead in search of a closing quote or brace. Each has its number, and
    /// its text or the error for a line that is too long.
    ahead: VecDeque<(u64, Result<String, ParseError>)>,
}

impl<R: BufRead> Reader<R> {
    pub fn new(source: R, symbols: Symbols, rules: Rules) -> Reader<R> {
        Reader {
            lines: Lines::new(source),
            finder: Finder { symbols, rules },
            header: None,
            has_read_board: false,
            is_in_json_list: false,
            ahead: VecDeque::new(),
        }
    }

    /// Lets the fast path `take` lines that hold nothing but a board, if such a line is valid here.
    /// Says whether it took any.
    pub fn take_clean_lines(
        &mut self,
        take: impl FnOnce(&[u8]) -> (usize, usize),
    ) -> io::Result<bool> {
        let is_valid = self.finder.symbols.mover.is_none()
            && self.header.is_none_or(Header::starts_with_board);
        let took_any =
            is_valid && self.ahead.is_empty() && take_buffered_lines(&mut self.lines, take)?;
        self.has_read_board |= took_any;
        Ok(took_any)
    }

    pub fn next_item(&mut self) -> io::Result<Option<Item>> {
        if self.ahead.is_empty() {
            self.read_ahead()?;
        }
        let (number, text) = match self.ahead.pop_front() {
            Some((number, Ok(text))) => (number, self.with_continuation(text)?),
            Some((number, Err(error))) => {
                return Ok(Some(Item::Bad(number, BadLine::Board(error))));
            }
            None => return Ok(None),
        };
        if self.is_filler(&text) {
            return Ok(Some(Item::Filler));
        }
        let bad = match self.finder.board(number, &text, self.header) {
            Ok(board) => {
                self.has_read_board = true;
                return Ok(Some(Item::Board(board)));
            }
            Err(bad) => bad,
        };
        if self.header.is_some() || self.has_read_board || text.trim_start().starts_with('{') {
            return Ok(Some(Item::Bad(number, bad)));
        }
        // A title may stand above the header. It gets an error, but the header still counts.
        self.header = Header::of(&text);
        let may_be_title = |error: &ParseError| {
            matches!(error.kind(), ErrorKind::Character(_))
                && error.fitting_rules().is_none()
                && text.matches(['#', '*']).count() < 4
        };
        Ok(Some(match bad {
            _ if self.header.is_some() => Item::Header,
            BadLine::Board(error) if may_be_title(&error) => {
                Item::Bad(number, BadLine::MaybeTitle(error))
            }
            bad => Item::Bad(number, bad),
        }))
    }

    fn read_ahead(&mut self) -> io::Result<()> {
        if let Some(line) = self.lines.next_line()? {
            let too_long =
                line_is_too_long(line).then(|| line.board(self.finder.rules).err()).flatten();
            self.ahead.push_back((
                line.number(),
                too_long.map_or_else(|| Ok(line_text(line).into_owned()), Err),
            ));
        }
        Ok(())
    }

    /// Joins the lines of a quoted field, or of a JSON object, that goes on after the first line.
    /// If it does not end within 4 KiB, the first line stands alone and the others are not lost.
    fn with_continuation(&mut self, first: String) -> io::Result<String> {
        let header = self.header;
        let is_unfinished = |text: &str| match header {
            Some(header) => header.is_unfinished(text),
            None => json::is_unfinished(text),
        };
        let (mut joined, mut used) = (first.clone(), 0);
        while is_unfinished(&joined) {
            if used == self.ahead.len() {
                self.read_ahead()?;
            }
            match self.ahead.get(used) {
                Some((_, Ok(next))) if joined.len() + next.len() < MAX_LINE => {
                    joined.extend(["\n", next])
                }
                _ => return Ok(first),
            }
            used += 1;
        }
        self.ahead.drain(..used);
        Ok(joined)
    }

    /// Without a header, a row of empty fields is an error: a program may be waiting for a reply.
    fn is_filler(&mut self, line: &str) -> bool {
        let is_fence =
            line.strip_prefix("```").is_some_and(|rest| rest.chars().all(char::is_alphabetic));
        match (self.header, line.trim(), self.is_in_json_list) {
            // Excel takes a first line like this as the name of the separator.
            (None, "sep=," | "sep=;" | "sep=|" | "sep=", _) => true,
            (_, "[", false) | (_, "]", true) => {
                self.is_in_json_list = !self.is_in_json_list;
                true
            }
            (header, ..) => is_fence || header.is_some_and(|header| header.is_filler(line)),
        }
    }
}
