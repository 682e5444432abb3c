//! Reads one column of a table. It may be CSV, tab-separated values or Markdown.

use std::io::{self, Read};

use csv_core::{ReadRecordResult, ReaderBuilder};
use lgame::notation::BoardReader;
use lgame::{Board, Move};

use super::found::{Found, Receiver, place_after};
use crate::line_reader::{Lines, MAX_LINE};

const SEPARATORS: [u8; 4] = *b"\t,;|";
/// The separator of a table with one column, whose boards may have commas of their own.
const NONE: u8 = 0x1f;
/// The most lines that the quoted cells of one row may span.
const MAX_ROW_LINES: usize = 100;

pub struct Table {
    fields: Fields,
    column: usize,
    /// The header's first line.
    header: Option<String>,
}

impl Table {
    /// The table that this line is the header of, if it has a column of this name.
    pub fn with_header(line: &str, name: &str) -> io::Result<Option<Box<Table>>> {
        for fields in Fields::each_way(line, &[NONE]) {
            match fields.columns(|field| is_same_name(field, name))[..] {
                [] => {}
                [column] => {
                    return Ok(Some(Table { fields, column, header: Some(line.into()) }.into()));
                }
                _ => return Err(io::Error::other(format!("several columns are named \"{name}\""))),
            }
        }
        Ok(None)
    }

    /// The table that this line is a row of, if just one field is a board, or `batch` printed it.
    pub fn without_header(line: &str, reader: &BoardReader) -> Option<Box<Table>> {
        Fields::each_way(line, &[]).find_map(|fields| {
            let column = match fields.columns(|field| reader.board(field).is_some())[..] {
                _ if is_own_output(line, reader.opening) => 0,
                [column] => column,
                _ => return None,
            };
            Some(Table { fields, column, header: None }.into())
        })
    }

    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }

    /// Reads the table from its first line on.
    pub fn read(
        &mut self,
        lines: &mut Lines<impl Read>,
        reader: &BoardReader,
        take: &mut Receiver,
    ) -> io::Result<()> {
        let mut width = None;
        while let Some((number, mut row)) = lines.next()? {
            let is_header = self.header.as_deref() == Some(row.trim_start_matches('\u{feff}'));
            if row.len() > MAX_LINE {
                take(Found::too_long(number))?;
                continue;
            } else if reader.is_rule(&row) {
                continue;
            } else if !self.fields.split(&row) {
                let Some(whole) = self.fields.whole_row(row.into_owned(), lines)? else {
                    take(Found::BadRecord(number, "a double quote is never closed".into()))?;
                    continue;
                };
                row = whole.into();
            }
            let width = *width.get_or_insert(self.fields.count);
            if !is_header {
                take(self.board(&row, number, width, reader))?;
            }
        }
        Ok(())
    }

    fn board(&self, row: &str, number: u64, width: usize, reader: &BoardReader) -> Found {
        let (count, column) = (self.fields.count, self.column);
        // A header may lack the name of an index in front, or a row may lack a field in front.
        let has_index = count > width && self.has_header();
        let may_be_shifted = count != width
            && (0..column.min(count))
                .any(|at| has_index || reader.board(self.fields.get(at)).is_some());
        if column >= count || may_be_shifted {
            let why = format!(
                "the table has {width} columns, but this row has {count}; a field that holds the \
                 separator needs double quotes"
            );
            return Found::BadRecord(number, why);
        }
        let field = self.fields.get(column);
        if reader.is_blank(field) {
            return Found::BadRecord(number, "the board's field is empty".into());
        }
        let before = || &row[..row.find(field).unwrap_or(0)];
        Found::at(reader.parse(field), || place_after(before(), (number, 1)))
    }
}

/// The fields of one row at a time, so that a quote that is never closed loses no other row.
struct Fields {
    reader: csv_core::Reader,
    bytes: Vec<u8>,
    ends: Vec<usize>,
    count: usize,
}

impl Fields {
    /// A line's fields, for each separator that it has, and then for each of `others`.
    fn each_way(line: &str, others: &[u8]) -> impl Iterator<Item = Fields> {
        let separators = SEPARATORS.iter().filter(|mark| line.as_bytes().contains(mark));
        separators.chain(others).map(|&separator| {
            let reader = ReaderBuilder::new().delimiter(separator).build();
            let mut fields = Fields { reader, bytes: Vec::new(), ends: Vec::new(), count: 0 };
            fields.split(line);
            fields
        })
    }

    /// Says whether the row is whole, and does not end inside quotes.
    fn split(&mut self, row: &str) -> bool {
        if self.ends.len() < row.len() + 2 {
            (self.bytes, self.ends) = (vec![0; row.len() + 2], vec![0; row.len() + 2]);
        }
        self.reader.reset();
        let (_, _, written, ended) =
            self.reader.read_record(row.as_bytes(), &mut self.bytes, &mut self.ends);
        let (bytes, ends) = (&mut self.bytes[written..], &mut self.ends[ended..]);
        let (result, _, _, last) = self.reader.read_record(b"\n", bytes, ends);
        self.count = ended + last;
        result == ReadRecordResult::Record
    }

    /// Joins a line that ends inside quotes with those below, and splits that row. If the quote is
    /// not properly closed, those lines are put back.
    fn whole_row(
        &mut self,
        mut row: String,
        lines: &mut Lines<impl Read>,
    ) -> io::Result<Option<String>> {
        for _ in 1..MAX_ROW_LINES {
            let Some((_, line)) = lines.next()? else { break };
            row.extend(["\n", &line]);
            if row.len() > MAX_LINE {
                break;
            }
            if line.contains('"') && self.split(&row) {
                let is_quoted =
                    |field: &str| row.contains(&format!("\"{}\"", field.replace('"', "\"\"")));
                if self.columns(|field| field.contains('\n') && !is_quoted(field)).is_empty() {
                    return Ok(Some(row));
                }
                break;
            }
        }
        row.split_once('\n').inspect(|(_, below)| lines.put_back(below));
        Ok(None)
    }

    fn get(&self, column: usize) -> &str {
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before]);
        str::from_utf8(&self.bytes[start..self.ends[column]]).unwrap_or_default()
    }

    fn columns(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<usize> {
        (0..self.count).filter(|&column| is_wanted(self.get(column))).collect()
    }
}

/// Compares names without their letter case, quotes, Markdown's marks and the `#` of numpy.
pub fn is_same_name(written: &str, name: &str) -> bool {
    let plain = |name: &str| {
        name.trim_matches(|c: char| c.is_whitespace() || "\"'`*#".contains(c)).to_lowercase()
    };
    written == name || plain(written) == plain(name)
}

/// Whether a line is an error of ours, or an answer, whose second board only shows the move.
fn is_own_output(line: &str, opening: Board) -> bool {
    let rules = opening.rules();
    let played =
        |board, mv| Board::parse(board, rules).ok()?.play(Move::parse(mv, rules).ok()?).ok();
    match line.split('\t').collect::<Vec<_>>()[..] {
        [board, _, _, mv, after] => {
            played(board, mv).is_some_and(|next| Board::parse(after, rules) == Ok(next.swapped()))
        }
        _ => line.starts_with("error\tline "),
    }
}
