//! Tells from its first lines what the input of `batch` is.

use super::json;
use super::table::{self, Header, SEPARATORS, Splitter};
use crate::board_reader::BoardReader;
use crate::line_reader::MAX_LINE;

pub enum Kind {
    Json,
    Table(Header),
    /// A board on each line, perhaps among other fields.
    Boards,
    /// A row of a board on each line.
    Rows,
}

/// What the input is, and how many lines of titles stand above the line that shows it.
pub fn decide(
    lines: &[String],
    reader: &BoardReader,
    splitter: &mut Splitter,
) -> Option<(Kind, usize)> {
    let shown = |at: usize| Some((shown_by(&lines[at], &lines[at + 1..], reader, splitter)?, at));
    let mut kinds = (0..lines.len()).filter_map(shown);
    let mut first = kinds.next()?;
    // A title may have the word "board" too.
    while let (Kind::Table(header), at) = &first {
        match kinds.find(|(_, below)| *below >= at + header.lines) {
            Some(next @ (Kind::Table(_), _)) => first = next,
            Some(next @ (Kind::Rows, _)) if header.names.len() == 1 => first = next,
            _ => break,
        }
    }
    Some(first)
}

fn shown_by(
    line: &str,
    below: &[String],
    reader: &BoardReader,
    splitter: &mut Splitter,
) -> Option<Kind> {
    if reader.parse(line).is_ok() {
        return Some(Kind::Boards);
    }
    let starts_rows = starts_rows(line, below, reader);
    if json::starts(line) && !(starts_rows && line.trim_end().ends_with(']')) {
        return Some(Kind::Json);
    }
    let row = table::long_row(line, below.iter().cloned()).unwrap_or_else(|| line.to_owned());
    if let Some(header) = splitter.header(&row)
        && !header.names.iter().any(|name| reader.resembles_board(name))
    {
        return Some(Kind::Table(header));
    }
    if starts_rows {
        return Some(Kind::Rows);
    }
    let mut fields = SEPARATORS.iter().chain(&['"']).flat_map(|&mark| row.split(mark));
    (line.len() > MAX_LINE || fields.any(|it| reader.may_be_board(it))).then_some(Kind::Boards)
}

fn starts_rows(line: &str, below: &[String], reader: &BoardReader) -> bool {
    let height = usize::from(reader.opening.rules().height());
    let below = below.iter().map(String::as_str).filter(|line| !reader.is_blank(line));
    let rows: Vec<&str> = [line].into_iter().chain(below).take(height).collect();
    match rows.get(1) {
        _ if table::has_odd_quotes(line) => false,
        _ if reader.is_row(line) => true,
        Some(next) if reader.is_row(next) => reader.may_be_row(line),
        // In unknown symbols, only all the rows together tell a board from titles.
        _ => {
            rows.len() == height
                && rows.iter().all(|row| reader.has_row_length(row) && !table::has_odd_quotes(row))
                && reader.may_be_board(&rows.join(" / "))
        }
    }
}
