//! Splits the rows of a table, and finds its `board` column. It may be CSV, tab-separated values or
//! Markdown.

use std::io::{Cursor, SeekFrom};

use lgame::notation::meaning;

use super::input::{Found, Problem};
use crate::board_reader::BoardReader;
use crate::line_reader::MAX_LINE;

pub const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];
/// The separator of a table with one column, whose boards may have commas of their own.
const NONE: char = '\u{1f}';
/// The most lines that the quoted cells of one row may span.
const MAX_ROW_LINES: usize = 100;

pub struct Header {
    pub separator: char,
    /// More than one if a quoted name has line ends.
    pub lines: usize,
    pub names: Vec<String>,
}

/// A CSV reader for each separator. It gets one row at a time, so that a quote that is never closed
/// cannot swallow the rows below it.
pub struct Splitter(Vec<(char, csv::Reader<Cursor<String>>)>);

impl Splitter {
    pub fn new() -> Splitter {
        let mut builder = csv::ReaderBuilder::new();
        builder.has_headers(false).flexible(true);
        let reader =
            |mark: char| (mark, builder.delimiter(mark as u8).from_reader(Cursor::default()));
        Splitter([NONE].into_iter().chain(SEPARATORS).map(reader).collect())
    }

    /// The fields of a row, unless a cell that runs over a line end is not properly closed.
    pub fn fields(&mut self, row: &str, separator: char) -> Option<Vec<String>> {
        let (_, reader) = self.0.iter_mut().find(|(mark, _)| *mark == separator)?;
        *reader.get_mut() = Cursor::new(format!("{row}\n"));
        reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        let record = reader.records().next()?.ok()?;
        let is_quoted = |field: &str| row.contains(&format!("\"{}\"", field.replace('"', "\"\"")));
        let is_closed = record.iter().filter(|field| field.contains('\n')).all(is_quoted);
        let is_whole = reader.position().byte() > row.len() as u64;
        (is_closed && is_whole).then(|| record.iter().map(str::to_owned).collect())
    }

    /// The row as a header, if it names a column `board`.
    pub fn header(&mut self, row: &str) -> Option<Header> {
        let separators = SEPARATORS.into_iter().filter(|&separator| row.contains(separator));
        separators.chain([NONE]).find_map(|separator| {
            let (names, lines) = (self.fields(row, separator)?, row.lines().count());
            let is_header = names.iter().any(|name| is_board_name(name));
            is_header.then_some(Header { separator, lines, names })
        })
    }
}

impl Header {
    /// The text in each column `board`, or why there is none. A repeated header has no cells.
    pub fn board_cells<'a>(&self, fields: &'a [String]) -> Vec<Result<&'a str, String>> {
        let is_empty = |field: &str| field.chars().all(is_padding);
        let (found, columns) = (fields.len(), self.names.len());
        // More fields may mean that the rows start with an index that the header does not name, so
        // that every column is shifted. A board in the first field shows that there is no index.
        let is_shifted = found > columns
            && !(is_board_name(&self.names[0]) && fields[columns..].iter().all(|it| is_empty(it)));
        let cell = |column: usize| match fields.get(column).filter(|_| !is_shifted) {
            Some(field) if is_empty(field) => Err("the board field is empty".to_owned()),
            Some(field) => Ok(field.as_str()),
            None => Err(format!(
                "the row has {found} field{}, but the header has {columns}; expected one field \
                 for each column, in double quotes if it holds the separator",
                if found == 1 { "" } else { "s" }
            )),
        };
        let is_wanted =
            |&column: &usize| is_board_name(&self.names[column]) && fields != self.names;
        (0..columns).filter(is_wanted).map(cell).collect()
    }
}

/// Joins a line that leaves a quote open with those below, up to the one that closes it.
pub fn long_row(start: &str, below: impl Iterator<Item = String>) -> Option<String> {
    let mut row = has_odd_quotes(start).then(|| start.to_owned())?;
    for line in below.take(MAX_ROW_LINES - 1) {
        row.extend(["\n", &line]);
        if has_odd_quotes(&line) || row.len() > MAX_LINE {
            return (row.len() <= MAX_LINE).then_some(row);
        }
    }
    None
}

pub fn has_odd_quotes(line: &str) -> bool {
    line.matches('"').count() % 2 == 1
}

/// Reads the board in a field of the row that starts on this line.
pub fn board(reader: &BoardReader, field: &str, row: &str, line: u64) -> Found {
    reader.parse(field).map_err(|error| {
        if field.split(' ').any(|word| word.contains('/') && reader.parse(word).is_ok()) {
            let why = "only blanks part the board from other text; use commas, semicolons or tabs";
            return Problem::Layout(line, why.into());
        }
        let before = &row[..row.find(field).unwrap_or(0)];
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        Problem::Board(error.starting_at(line + before.matches('\n').count() as u64, column as u64))
    })
}

pub fn is_board_name(name: &str) -> bool {
    let name = name.trim_matches(|c| is_padding(c) || "`*".contains(c));
    name.chars().map(|c| meaning(c).to_ascii_lowercase()).eq("board".chars())
}

/// Whether a line is an empty row of a spreadsheet, or the `|---|---|` of a Markdown table.
pub fn is_empty_row(line: &str) -> bool {
    let is_rule = line.contains('|') && line.contains("--");
    line.chars().all(|c| SEPARATORS.contains(&c) || is_padding(c) || is_rule && "-:".contains(c))
}

fn is_padding(written: char) -> bool {
    " \"'".contains(meaning(written))
}
