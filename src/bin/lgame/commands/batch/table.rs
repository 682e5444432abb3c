//! Reads one column of a table. It may be CSV, tab-separated values or Markdown.

use std::io::{self, Read};

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};
use lgame::notation::BoardReader;

use super::job::{Found, Job, bad_cell, bad_record};
use crate::line_reader::{Lines, MAX_LINE};

/// The separator of a table with one column, whose boards may have commas of their own.
const NO_SEPARATOR: u8 = 0x1f;
/// The most lines that the quoted cells of one row may span.
const MAX_ROW_LINES: u64 = 100;
const UNFINISHED: &str = "a quote is never closed, or the row is over 100 lines or 64 KiB";

#[derive(Clone, Copy)]
pub struct Column {
    separator: u8,
    index: usize,
    pub has_header: bool,
}

impl Column {
    pub const OWN_OUTPUT: Column = Column { separator: b'\t', index: 0, has_header: false };

    /// The columns in which a first line has a wanted field, under the first separator that gives any.
    pub fn all(line: &str, has_header: bool, is_wanted: impl Fn(&str) -> bool) -> Vec<Column> {
        let columns = |&separator| {
            let mut row = Row::new(separator);
            row.add(line);
            let wanted = (0..row.ends.len()).filter(|&index| is_wanted(row.field(index)));
            Vec::from_iter(wanted.map(|index| Column { separator, index, has_header }))
        };
        let marks = Vec::from_iter(b"\t,;|".iter().filter(|mark| line.as_bytes().contains(mark)));
        let separators = if marks.is_empty() { vec![&NO_SEPARATOR] } else { marks };
        separators.into_iter().map(columns).find(|columns| !columns.is_empty()).unwrap_or_default()
    }

    pub fn read(self, mut lines: Lines<impl Read>, job: &mut Job) -> io::Result<()> {
        let (mut row, mut first_row, mut width) = (Row::new(self.separator), None, None);
        while let Some((start, line)) = lines.next()? {
            if job.reader.is_rule(&line) {
                continue;
            }
            row.text.clear();
            let (mut is_whole, mut end) = (row.add(&line), start);
            while !is_whole && row.text.len() <= MAX_LINE && end - start + 1 < MAX_ROW_LINES {
                let Some((number, line)) = lines.next()? else { break };
                (is_whole, end) = (row.add(&format!("\n{line}")), number);
            }
            let first = first_row.get_or_insert_with(|| row.text.clone());
            if !is_whole || row.text.len() > MAX_LINE || end > start && !row.is_well_quoted() {
                // The lines below such a quote are rows of their own.
                lines.put_back((start..).zip(row.text.split('\n')).skip(1));
                (job.take)(bad_record(start, UNFINISHED))?;
                continue;
            }
            let width = *width.get_or_insert(row.ends.len());
            if !self.has_header || first != row.text.trim_start_matches('\u{feff}') {
                (job.take)(self.board(&row, start, width, job.reader))?;
            }
        }
        Ok(())
    }

    fn board(self, row: &Row, line: u64, width: usize, reader: &BoardReader) -> Found {
        let count = row.ends.len();
        // The header may lack the name of an index in front, or the row may lack a field in front.
        let has_index = count > width && self.has_header;
        let shows_shift = |column| has_index || reader.drawn(row.field(column)).is_some();
        if self.index >= count || count != width && (0..self.index).any(shows_shift) {
            let why = format!("the table has {width} columns, but this row has {count}");
            return bad_record(line, &why);
        }
        let field = row.field(self.index);
        reader.parse(field).or_else(|error| bad_cell(line, field, error))
    }
}

struct Row {
    csv: Reader,
    text: String,
    /// The fields without their quotes, end to end, and where each of them ends.
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Row {
    fn new(separator: u8) -> Row {
        let csv = ReaderBuilder::new().delimiter(separator).build();
        Row { csv, text: String::new(), bytes: Vec::new(), ends: Vec::new() }
    }

    /// Splits the longer row afresh, and says whether it is whole, with no quote left open.
    fn add(&mut self, more: &str) -> bool {
        let Row { csv, text, bytes, ends } = self;
        *text += more;
        bytes.resize(text.len() + 2, 0);
        ends.resize(text.len() + 2, 0);
        csv.reset();
        let (_, _, written, ended) = csv.read_record(text.as_bytes(), bytes, ends);
        let (result, .., last) = csv.read_record(b"\n", &mut bytes[written..], &mut ends[ended..]);
        ends.truncate(ended + last);
        result == ReadRecordResult::Record
    }

    fn field(&self, column: usize) -> &str {
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before]);
        str::from_utf8(&self.bytes[start..self.ends[column]]).unwrap_or_default()
    }

    /// Whether each field on several lines ends at its closing quote.
    fn is_well_quoted(&self) -> bool {
        let is_quoted = |it: &str| self.text.contains(&format!("\"{}\"", it.replace('"', "\"\"")));
        (0..self.ends.len()).map(|at| self.field(at)).filter(|it| it.contains('\n')).all(is_quoted)
    }
}

/// Compares names without their letter case, quotes, Markdown's marks and the `#` of numpy.
pub fn is_same_name<'a>(written: &'a str, name: &'a str) -> bool {
    let is_mark = |c: char| c.is_whitespace() || "\"'`*#".contains(c);
    let plain = |it: &'a str| it.trim_matches(is_mark).chars().flat_map(char::to_lowercase);
    written == name || plain(written).eq(plain(name)) && !name.chars().all(is_mark)
}
