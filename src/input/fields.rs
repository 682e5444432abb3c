//! Finds the board in a row of a table: CSV with commas or semicolons, tabs, or Markdown.

use std::iter;
use std::ops::Range;

use crate::notation::error::{Cause, Subject};
use crate::notation::symbols::meaning;
use crate::notation::{ErrorKind, Symbols};
use crate::{Board, ParseError, Rules};

const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];

/// Where a header puts the board: after so many of its separator.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    separator: char,
    number: usize,
}

impl Column {
    /// The first that is named `board`.
    pub(super) fn of_board(header: &str) -> Option<Column> {
        let is_board = |name: &str| name.trim_matches(is_padding).eq_ignore_ascii_case("board");
        let (before, _) = fields(header).find(|(_, name)| is_board(name))?;
        let mut nearest_first = before.chars().rev().chain(header[before.len()..].chars());
        let separator = nearest_first.find(|c| SEPARATORS.contains(c)).unwrap_or('\n');
        Some(Column { separator, number: later_starts(before, separator).count() })
    }

    /// A line with too few columns does not follow the header, so all of it counts.
    fn cell(self, line: &str) -> Range<usize> {
        let mut starts = iter::once(0).chain(later_starts(line, self.separator)).skip(self.number);
        starts.next().unwrap_or(0)..starts.next().unwrap_or(line.len())
    }
}

/// Where each column but the first starts.
fn later_starts(line: &str, separator: char) -> impl Iterator<Item = usize> {
    let is_split = move |before: &&str| before.ends_with(separator);
    fields(line).map(|(before, _)| before).filter(is_split).map(str::len)
}

pub(super) fn are_empty(line: &str) -> bool {
    line.chars().all(|written| SEPARATORS.contains(&written) || is_padding(written))
}

fn is_padding(written: char) -> bool {
    " \"'".contains(meaning(written))
}

/// The board in the first field with a `#` or `*` from `column` on, or else in the whole line, since
/// separators may as well stand between its squares. Without such a field, any of them may hold it.
pub(super) fn board(
    line: &str,
    column: Option<Column>,
    symbols: &Symbols,
    rules: Rules,
) -> Result<Board, ParseError> {
    let cell = column.map_or(0..line.len(), |column| column.cell(line));
    if are_empty(&line[cell.clone()]) {
        // A board in another column must not stand in for it.
        let error = ParseError::new(Cause::EmptyField.into(), Subject::Grid, rules);
        return Err(error.after(&line[..cell.start]));
    }
    let candidates = || fields(line).skip_while(|(before, _)| before.len() < cell.start);
    let has_ell = |text: &str| text.chars().any(|written| "#*".contains(meaning(written)));
    let marked = candidates().find(|(_, field)| symbols.mover.is_none() && has_ell(field));
    let others = candidates().take_while(|_| marked.is_none());
    let is_long = |field: &str| field.len() >= rules.area() as usize;
    let is_cut_short = |field: &str| marked.is_some() && field.contains('/');
    let mut failure = None;
    for (before, field) in marked.into_iter().chain(others) {
        if field.len() < line.len() && (is_long(field) || is_cut_short(field)) {
            match symbols.parse(field, rules) {
                Ok(board) => return Ok(board),
                Err(error) if marked.is_some() || is_near(&error) => {
                    failure.get_or_insert(error.after(before));
                }
                Err(_) => {}
            }
        }
    }
    symbols.parse(line, rules).map_err(|whole| failure.unwrap_or(whole))
}

/// Whether the text is a board, given other options.
fn is_near(error: &ParseError) -> bool {
    error.fitting_rules().is_some()
        || matches!(error.kind(), ErrorKind::NeedsMover | ErrorKind::NeedsNeutral)
}

/// Each field, after all the text before it. What stands in double quotes is a field of its own.
fn fields(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let (mut start, mut is_quoted) = (0, false);
    iter::from_fn(move || {
        let (before, rest) = line.split_at_checked(start)?;
        let end = rest.find(|c| c == '"' || !is_quoted && SEPARATORS.contains(&c));
        let (field, after) = rest.split_at(end.unwrap_or(rest.len()));
        is_quoted ^= after.starts_with('"');
        start += field.len() + 1;
        Some((before, field))
    })
}
