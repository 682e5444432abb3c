//! Reads one column of a table. It may be CSV, tab-separated values or Markdown.

use std::{io, mem};

use csv_core::{ReadRecordResult, ReaderBuilder};
use lgame::notation::BoardReader;
use lgame::{Board, Move, Rules};

use super::found::{Found, Receiver, located, place_after};
use crate::line_reader::MAX_LINE;

/// The separator of a table with one column, whose boards may have commas of their own.
const NONE: u8 = 0x1f;
/// The most lines that the quoted cells of one row may span.
const MAX_ROW_LINES: usize = 100;

pub struct Table<'a> {
    reader: &'a BoardReader,
    /// The header's first line.
    pub header: Option<String>,
    column: usize,
    /// The number of fields in the first row.
    width: Option<usize>,
    fields: Fields,
    /// The lines of a row that has not closed its quotes yet, and the number of the first.
    open: Vec<String>,
    start: u64,
}

impl<'a> Table<'a> {
    /// The table that has this line as its header.
    pub fn with_header(
        line: &str,
        name: &str,
        reader: &'a BoardReader,
    ) -> io::Result<Option<Self>> {
        for fields in separators(line).chain([NONE]).map(|mark| Fields::of(line, mark)) {
            match fields.columns(|field| is_same_name(field, name))[..] {
                [] => {}
                [column] => return Ok(Some(Table::new(fields, column, Some(line.into()), reader))),
                _ => return Err(io::Error::other(format!("several columns are named {name:?}"))),
            }
        }
        Ok(None)
    }

    /// A table for each of the first two columns in which this line has a board.
    pub fn with_first_row(line: &str, reader: &'a BoardReader) -> Vec<Self> {
        let table = |mark, column| Table::new(Fields::of(line, mark), column, None, reader);
        if is_own_output(line, reader.opening.rules()) {
            return vec![table(b'\t', 0)];
        }
        let tables = |mark| {
            let columns = Fields::of(line, mark).columns(|field| reader.drawn(field).is_some());
            Vec::from_iter(columns.into_iter().take(2).map(|column| table(mark, column)))
        };
        separators(line).map(tables).find(|tables| !tables.is_empty()).unwrap_or_default()
    }

    fn new(fields: Fields, column: usize, header: Option<String>, reader: &'a BoardReader) -> Self {
        Table { reader, header, column, width: None, fields, open: Vec::new(), start: 0 }
    }

    /// Takes the next line, from the table's first on.
    pub fn push(&mut self, number: u64, line: &str, take: &mut Receiver) -> io::Result<()> {
        if self.open.is_empty() {
            self.start = number;
            if self.reader.is_rule(line) {
                return Ok(());
            } else if self.fields.split(line) {
                return self.pass_on(line, take);
            }
        }
        self.open.push(line.to_owned());
        let row = self.open.join("\n");
        let is_quoted = |field: &str| row.contains(&format!("\"{}\"", field.replace('"', "\"\"")));
        if !self.fields.split(&row) {
            let may_go_on = self.open.len() < MAX_ROW_LINES && row.len() <= MAX_LINE;
            return if may_go_on { Ok(()) } else { self.give_up_row(take) };
        } else if !self.fields.columns(|it| it.contains('\n') && !is_quoted(it)).is_empty() {
            return self.give_up_row(take);
        }
        self.open.clear();
        self.pass_on(&row, take)
    }

    pub fn finish(&mut self, take: &mut Receiver) -> io::Result<()> {
        while !self.open.is_empty() {
            self.give_up_row(take)?;
        }
        Ok(())
    }

    /// Reads the lines below a quote that is not properly closed again, so that none is lost.
    fn give_up_row(&mut self, take: &mut Receiver) -> io::Result<()> {
        take(Found::BadRecord(self.start, "a double quote is never closed".into()))?;
        let mut below = (self.start..).zip(mem::take(&mut self.open)).skip(1);
        below.try_for_each(|(number, line)| self.push(number, &line, take))
    }

    /// Passes on the board of the row that has just been split.
    fn pass_on(&mut self, row: &str, take: &mut Receiver) -> io::Result<()> {
        let (count, width) = (self.fields.count, *self.width.get_or_insert(self.fields.count));
        if self.header.as_deref() == row.trim_start_matches('\u{feff}').split('\n').next() {
            return Ok(());
        }
        // The header may lack the name of an index in front, or the row may lack a field in front.
        let has_index = count > width && self.header.is_some();
        let shows_shift = |at| has_index || self.reader.drawn(self.fields.get(at)).is_some();
        if self.column >= count || count != width && (0..self.column).any(shows_shift) {
            let why = format!("the table has {width} columns, but this row has {count}");
            return take(Found::BadRecord(self.start, why));
        }
        let field = self.fields.get(self.column);
        let start = || place_after(&row[..row.find(field).unwrap_or(0)], (self.start, 1));
        take(located(self.reader.parse(field), start))
    }
}

/// The fields of one row at a time.
struct Fields {
    reader: csv_core::Reader,
    bytes: Vec<u8>,
    ends: Vec<usize>,
    count: usize,
}

impl Fields {
    fn of(row: &str, separator: u8) -> Fields {
        let reader = ReaderBuilder::new().delimiter(separator).build();
        let mut fields = Fields { reader, bytes: vec![], ends: vec![], count: 0 };
        fields.split(row);
        fields
    }

    /// Says whether the row is whole, and does not end inside quotes.
    fn split(&mut self, row: &str) -> bool {
        let Fields { reader, bytes, ends, .. } = self;
        bytes.resize(row.len() + 2, 0);
        ends.resize(row.len() + 2, 0);
        reader.reset();
        let (_, _, written, ended) = reader.read_record(row.as_bytes(), bytes, ends);
        let (result, .., last) =
            reader.read_record(b"\n", &mut bytes[written..], &mut ends[ended..]);
        self.count = ended + last;
        result == ReadRecordResult::Record
    }

    fn get(&self, column: usize) -> &str {
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before]);
        str::from_utf8(&self.bytes[start..self.ends[column]]).unwrap_or_default()
    }

    fn columns(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<usize> {
        (0..self.count).filter(|&column| is_wanted(self.get(column))).collect()
    }
}

fn separators(line: &str) -> impl Iterator<Item = u8> {
    b"\t,;|".iter().copied().filter(|mark| line.as_bytes().contains(mark))
}

/// Compares names without their letter case, quotes, Markdown's marks and the `#` of numpy.
pub fn is_same_name(written: &str, name: &str) -> bool {
    let plain = |name: &str| {
        name.trim_matches(|c: char| c.is_whitespace() || "\"'`*#".contains(c)).to_lowercase()
    };
    written == name || plain(written) == plain(name)
}

/// Whether a line is an error of ours, or an answer, whose second board only shows the move.
fn is_own_output(line: &str, rules: Rules) -> bool {
    let played =
        |board, mv| Board::parse(board, rules).ok()?.play(Move::parse(mv, rules).ok()?).ok();
    match line.split('\t').collect::<Vec<_>>()[..] {
        [board, _, _, mv, after] => {
            played(board, mv).is_some_and(|next| Board::parse(after, rules) == Ok(next.swapped()))
        }
        _ => line.starts_with("error\tline "),
    }
}
