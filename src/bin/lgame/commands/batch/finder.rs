//! Finds the board in one line of `batch`'s input.
//!
//! Below a header, the board is in the `board` column. In JSON it is the value of the key `board`.
//! Only where nothing names it do we take the first field that could be a board.

use std::iter;

use lgame::internal::{locate_error, meaning};
use lgame::notation::{ErrorKind, Symbols};
use lgame::{Board, ParseError, Rules};
use serde_json::Value;

use super::csv::{Header, SEPARATORS};
use super::json;

/// Why a line gives no board.
pub enum BadLine {
    /// The board was found, and is wrong.
    Board(ParseError),
    /// The line comes before any header or board, and may be a title.
    MaybeTitle(ParseError),
    /// The CSV or JSON around the board is wrong.
    Structure(String),
}

pub struct Finder {
    pub symbols: Symbols,
    pub rules: Rules,
}

impl Finder {
    pub fn board(&self, number: u64, line: &str, header: Option<Header>) -> Result<Board, BadLine> {
        let parse = |text: &str, before: &str| {
            let board = self.symbols.parse(text, self.rules);
            board.map_err(|error| BadLine::Board(locate_error(error, number, before)))
        };
        if let Some(header) = header {
            let field = header.board_field(line).map_err(BadLine::Structure)?;
            return parse(&field.text, field.before);
        }
        let several = || {
            BadLine::Structure("one line holds several boards; expected one on each line".into())
        };
        match &json::boards(line).map_err(BadLine::Structure)?[..] {
            [] => {
                let list = json::parse(line.trim_end_matches([' ', ','])).ok();
                if list.as_ref().is_some_and(|list| self.lists_several_boards(list)) {
                    return Err(several());
                }
                let line = if list.is_some() { &line.replace("\\/", "/") } else { line };
                self.first_board(number, line).map_err(BadLine::Board)
            }
            [Value::String(text)] => parse(text, line.find(text).map_or("", |at| &line[..at])),
            [Value::Null] => Err(BadLine::Structure("the value of \"board\" is null".into())),
            // pandas writes a whole column as one object, unless it is asked for records.
            [Value::Object(column)] if column.len() > 1 => Err(several()),
            [rows] if !self.lists_several_boards(rows) => parse(&rows.to_string(), ""),
            _ => Err(several()),
        }
    }

    /// Whether a JSON value is a list of boards, and not a list of the rows of one.
    fn lists_several_boards(&self, value: &Value) -> bool {
        // A mistyped board counts too, or the others would be answered as if it were not there.
        let holds_board = |item: &&Value| {
            let text = item.to_string();
            has_ell(&text) && text.contains('/') || self.first_board(1, &text).is_ok()
        };
        value.as_array().is_some_and(|items| items.iter().filter(holds_board).count() > 1)
    }

    /// The board of a line in which nothing names it. That is the first field with a `#` or `*`,
    /// or the first that reads as a board if there is no such field, or else the whole line.
    fn first_board(&self, number: u64, line: &str) -> Result<Board, ParseError> {
        let marked =
            loose_fields(line).find(|(_, field)| self.symbols.mover.is_none() && has_ell(field));
        let others = loose_fields(line).take_while(|_| marked.is_none());
        let is_long =
            |field: &str| field.len() >= usize::from(self.rules.width() * self.rules.height());
        let is_cut_short = |field: &str| marked.is_some() && field.contains('/');
        let needs_option = |error: &ParseError| {
            error.fitting_rules().is_some()
                || matches!(error.kind(), ErrorKind::NeedsMover | ErrorKind::NeedsNeutral)
        };
        let mut failure = None;
        for (before, field) in marked.into_iter().chain(others) {
            if field.len() < line.len() && (is_long(field) || is_cut_short(field)) {
                match self.symbols.parse(field, self.rules) {
                    Ok(board) => return Ok(board),
                    Err(error) if marked.is_some() || needs_option(&error) => {
                        failure.get_or_insert(locate_error(error, number, before));
                    }
                    Err(_) => {}
                }
            }
        }
        self.symbols
            .parse(line, self.rules)
            .map_err(|whole| failure.unwrap_or(locate_error(whole, number, "")))
    }
}

fn has_ell(text: &str) -> bool {
    text.chars().any(|written| "#*".contains(meaning(written)))
}

/// Splits a line at every kind of separator and at double quotes, since no header says which is
/// in use. Each field comes after all the text before it.
fn loose_fields(line: &str) -> impl Iterator<Item = (&str, &str)> {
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
