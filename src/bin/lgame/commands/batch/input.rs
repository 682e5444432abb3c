//! Finds the boards in the input of `batch`. docs/cli.md has the rules.
//!
//! Every test asks whether a text parses. The first line that passes one shows what the input is.

use std::io::{self, Read};

use lgame::notation::{BoardReader, Part, Splitter};

use super::found::{Found, Receiver, located};
use super::json::{self, Json};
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
    pub take: &'a mut Receiver<'a>,
}

enum Kind<'a> {
    Unknown,
    Boards,
    Json,
    Table(Box<Table<'a>>),
    Rows(Splitter<'a>),
}

impl<'a> Input<'a> {
    pub fn read(mut self, text: impl Read) -> io::Result<()> {
        let (mut lines, mut kind, mut held) = (Lines::new(text), Kind::Unknown, Vec::new());
        let mut most_boards = 0;
        while let Some((number, line)) = lines.next()? {
            if let Kind::Unknown = kind {
                kind = self.kind_shown_by(&line, &mut most_boards)?;
                let may_wait =
                    self.is_file || self.column.is_some() || self.reader.is_margin(&line);
                if matches!(kind, Kind::Unknown) && may_wait && held.len() < MAX_TITLES {
                    held.push((number, line.into_owned()));
                    continue;
                }
                held.drain(..).try_for_each(|above| self.pass_over(above, &mut kind))?;
            }
            if let Kind::Json = kind {
                let json = Json { reader: self.reader, key: self.column.map(str::to_owned) };
                return json.read(lines.into_text(), number, self.take);
            }
            self.read_line(number, &line, &mut kind)?;
        }
        match kind {
            Kind::Table(mut table) => table.finish(self.take),
            Kind::Rows(mut splitter) => {
                splitter.finish().map(drawn).into_iter().try_for_each(self.take)
            }
            _ => held.into_iter().try_for_each(|above| self.pass_over(above, &mut kind)),
        }
    }

    /// Once a line has had several boards, a line with one may be damaged, and shows no column.
    fn kind_shown_by(&self, line: &str, most_boards: &mut usize) -> io::Result<Kind<'a>> {
        let (reader, is_unnamed) = (self.reader, self.column.is_none());
        if line.contains('\0') {
            return Err(io::Error::other("this is binary, such as a workbook; save it as CSV"));
        } else if is_unnamed && reader.board(line).is_some() {
            return Ok(Kind::Boards);
        } else if json::starts(line, reader) {
            return Ok(Kind::Json);
        } else if let Some(table) =
            Table::with_header(line, self.column.unwrap_or("board"), reader)?
        {
            return Ok(Kind::Table(table.into()));
        }
        let mut tables = Table::with_first_row(line, reader);
        *most_boards = tables.len().max(*most_boards);
        Ok(match tables.pop() {
            _ if !is_unnamed => Kind::Unknown,
            Some(table) if *most_boards == 1 => Kind::Table(table.into()),
            _ if reader.is_row(line) && !reader.is_margin(line) => {
                Kind::Rows(Splitter::new(reader))
            }
            _ => Kind::Unknown,
        })
    }

    /// Deals with a line that was held back.
    fn pass_over(&mut self, (number, line): (u64, String), kind: &mut Kind) -> io::Result<()> {
        let is_title = match kind {
            Kind::Rows(_) if self.reader.is_margin(&line) => {
                return self.read_line(number, &line, kind);
            }
            Kind::Table(table) if table.header.is_some() => true,
            Kind::Unknown => false,
            _ if self.reader.parse(&line).is_err_and(|error| error.needs_symbol()) => false,
            _ => self.is_file && self.reader.symbols.mover.is_none() && is_prose(&line),
        };
        if !is_title || self.reader.is_rule(&line) {
            return self.read_line(number, &line, &mut Kind::Unknown);
        }
        (self.take)(Found::Note(format!("skipped line {number} as a title: {line:.60}")))
    }

    fn read_line(&mut self, number: u64, line: &str, kind: &mut Kind) -> io::Result<()> {
        let found = match (kind, self.column) {
            _ if line.len() > MAX_LINE => {
                Some(Found::BadRecord(number, "this is longer than 64 KiB".into()))
            }
            (Kind::Table(table), _) => return table.push(number, line, self.take),
            (Kind::Rows(splitter), _) => splitter.push(number, line).map(drawn),
            _ if self.reader.is_rule(line) => None,
            (_, Some(name)) => {
                return Err(io::Error::other(format!("no header has a column {name:?}")));
            }
            (kind, None) => Some(match located(self.reader.parse(line), || (number, 1)) {
                Found::BadBoard(error) if matches!(kind, Kind::Unknown) => Found::Stray(error),
                found => found,
            }),
        };
        found.map_or(Ok(()), &mut self.take)
    }
}

fn drawn(part: Part) -> Found {
    match part {
        Part::Board(_, board) => Found::Board(board),
        Part::Bad(error) => Found::BadBoard(error),
        Part::Skipped(first, last) => Found::Note(format!(
            "skipped lines {first} to {last}: only a blank line puts the rows in step after a bad board"
        )),
    }
}

/// Whether a line holds a word, and is no mistyped board.
fn is_prose(line: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() && !"xXｘＸ".contains(c);
    let has_word = line.split(|c| !is_letter(c)).any(|word| word.chars().count() > 1);
    has_word && !(line.contains('#') && line.contains('*'))
}
