//! Finds the boards in the input of `batch`. docs/cli.md has the rules.
//!
//! Every test asks whether a text parses. The first line that passes one shows what the input is.

use std::collections::VecDeque;
use std::io::{self, Read};

use lgame::notation::{BoardReader, Splitter};

use super::found::{Found, Receiver};
use super::json;
use super::table::Table;
use crate::line_reader::{Lines, MAX_LINE};

/// The most lines that are held back, to see whether a header follows.
const MAX_TITLES: usize = 100;

pub struct Input<'a> {
    pub reader: &'a BoardReader,
    /// The name that `--column` gives.
    pub column: Option<&'a str>,
    /// Whether no sender can be waiting for a reply.
    pub is_file: bool,
}

enum Kind {
    Boards,
    Json,
    Table(Box<Table>),
    Rows,
}

impl Input<'_> {
    pub fn read(&self, text: impl Read, take: &mut Receiver) -> io::Result<()> {
        let mut lines = Lines::new(text);
        let mut above = VecDeque::<(u64, String)>::new();
        while let Some((number, line)) = lines.next()? {
            let line = line.into_owned();
            if let Some(kind) = self.kind_shown_by(&line)? {
                let mut splitter = Splitter::new(self.reader);
                for (number, line) in above {
                    match kind {
                        Kind::Rows if self.reader.is_margin(&line) => {
                            _ = splitter.push(number, &line)
                        }
                        _ => self.pass_over(number, &line, Some(&kind), take)?,
                    }
                }
                if !matches!(kind, Kind::Json) {
                    lines.put_back(&line);
                }
                return match kind {
                    Kind::Json => {
                        json::read(lines.into_text(), number, self.reader, self.column, take)
                    }
                    Kind::Table(mut table) => table.read(&mut lines, self.reader, take),
                    Kind::Boards => self.read_boards(&mut lines, take),
                    Kind::Rows => self.read_rows(&mut lines, splitter, take),
                };
            }
            if self.is_file || self.column.is_some() || self.reader.is_margin(&line) {
                above.push_back((number, line));
            } else {
                self.pass_over(number, &line, None, take)?;
            }
            if above.len() > MAX_TITLES
                && let Some((number, line)) = above.pop_front()
            {
                self.pass_over(number, &line, None, take)?;
            }
        }
        above.iter().try_for_each(|(number, line)| self.pass_over(*number, line, None, take))
    }

    fn kind_shown_by(&self, line: &str) -> io::Result<Option<Kind>> {
        let (reader, is_unnamed) = (self.reader, self.column.is_none());
        Ok(if line.contains('\0') {
            let why = "this is a binary file, such as a workbook; save it as CSV in UTF-8";
            return Err(io::Error::other(why));
        } else if is_unnamed && reader.board(line).is_some() {
            Some(Kind::Boards)
        } else if json::starts(line, reader) {
            Some(Kind::Json)
        } else if line.len() > MAX_LINE || reader.is_rule(line) {
            None
        } else if let Some(table) = Table::with_header(line, self.column.unwrap_or("board"))? {
            Some(Kind::Table(table))
        } else if is_unnamed && let Some(table) = Table::without_header(line, reader) {
            Some(Kind::Table(table))
        } else {
            (is_unnamed && reader.is_row(line) && !reader.is_margin(line)).then_some(Kind::Rows)
        })
    }

    /// Deals with a line above the one that shows the input to be of this kind, if any does.
    fn pass_over(
        &self,
        number: u64,
        line: &str,
        kind: Option<&Kind>,
        take: &mut Receiver,
    ) -> io::Result<()> {
        let is_title = match (kind, self.column) {
            _ if self.reader.is_rule(line) => return Ok(()),
            _ if line.len() > MAX_LINE => return take(Found::too_long(number)),
            (None, Some(name)) => {
                let why =
                    format!("no header in the first {MAX_TITLES} lines has a column \"{name}\"");
                return Err(io::Error::other(why));
            }
            (None, None) => false,
            (Some(Kind::Table(table)), _) if table.has_header() => true,
            (Some(_), _) => self.is_file && self.reader.symbols.mover.is_none() && is_prose(line),
        };
        match self.reader.parse(line).err() {
            Some(error) if !is_title => take(Found::Stray(error.starting_at(number, 1))),
            _ => take(Found::Note(format!("skipped line {number} as a title: {line:.60}"))),
        }
    }

    fn read_boards(&self, lines: &mut Lines<impl Read>, take: &mut Receiver) -> io::Result<()> {
        while let Some((number, line)) = lines.next()? {
            if line.len() > MAX_LINE {
                take(Found::too_long(number))?;
            } else if !self.reader.is_rule(&line) {
                take(Found::at(self.reader.parse(&line), || (number, 1)))?;
            }
        }
        Ok(())
    }

    fn read_rows(
        &self,
        lines: &mut Lines<impl Read>,
        mut splitter: Splitter,
        take: &mut Receiver,
    ) -> io::Result<()> {
        let found =
            |(_, read): (u64, Result<_, _>)| read.map_or_else(Found::BadBoard, Found::Board);
        let mut first_skipped = None;
        while let Some((number, line)) = lines.next()? {
            if let Some(board) = splitter.push(number, &line) {
                take(found(board))?;
            } else if splitter.is_out_of_step() && !self.reader.is_margin(&line) {
                first_skipped.get_or_insert(number);
            } else if let Some(first) = first_skipped.take_if(|_| !splitter.is_out_of_step()) {
                let last = number - 1;
                take(Found::Note(format!("skipped lines {first} to {last}, after a bad board")))?;
            }
        }
        let stop = first_skipped.map(|first| {
            Found::Note(format!(
                "stopped at line {first}: no blank line follows the bad board, so the rest may be \
                 out of step"
            ))
        });
        splitter.finish().map(found).into_iter().chain(stop).try_for_each(take)
    }
}

/// Whether a line holds a word, and is no mistyped board and no broken line of JSON.
fn is_prose(line: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() && !"xXｘＸ".contains(c);
    let has_word = line.split(|c| !is_letter(c)).any(|word| word.chars().count() > 1);
    has_word && !(line.contains('#') && line.contains('*')) && !line.starts_with('{')
}
