//! Finds the board in a row of a table: CSV with commas or semicolons, tabs, or Markdown.

use std::iter;

use crate::notation::symbols::meaning;
use crate::notation::{ErrorKind, Symbols};
use crate::{Board, ParseError, Rules};

const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];

pub(super) fn names_board(line: &str) -> bool {
    line.split(SEPARATORS).any(|name| name.trim_matches(is_padding).eq_ignore_ascii_case("board"))
}

pub(super) fn are_empty(line: &str) -> bool {
    line.split(SEPARATORS).all(|field| field.trim_matches(is_padding).is_empty())
}

fn is_padding(written: char) -> bool {
    " \"'".contains(meaning(written))
}

/// The board in the first field with a `#` or `*`, or else in the whole line, since separators may
/// as well stand between its squares. Without such a field, any field may hold it.
pub(super) fn board(line: &str, symbols: &Symbols, rules: Rules) -> Result<Board, ParseError> {
    let has_ell = |text: &str| text.chars().any(|written| "#*".contains(meaning(written)));
    let marked = fields(line).find(|(_, field)| symbols.mover.is_none() && has_ell(field));
    let others = fields(line).take_while(|_| marked.is_none());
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
