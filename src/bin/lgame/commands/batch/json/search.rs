//! Finds where the boards stand in valid JSON.
//!
//! Values stay slices of the text. That keeps their order, and tells where each of them stands.

use std::borrow::Cow;
use std::fmt;

use serde::Deserializer as _;
use serde::de::{MapAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::super::table::is_board_name;
use crate::board_reader::{BoardReader, MAX_BOARD, is_opening};

const MAX_DEPTH: usize = 64;
const NO_NAME: &str = "this has no key or column \"board\", unlike the rest of the input";
const LATE_NAME: &str = "this has a key or column \"board\", unlike the lines above";

/// A value that should be one board, or why a value has none.
pub type Place<'t> = (&'t str, Option<&'static str>);

pub struct Search<'a> {
    reader: &'a BoardReader,
    /// Whether the input names its boards. The first line with a board decides that for the rest.
    is_named: Option<bool>,
    /// Where the board is in each line, below a line such as `["id", "board"]`.
    column: Option<usize>,
}

impl Search<'_> {
    pub fn new(reader: &BoardReader, is_named: bool) -> Search<'_> {
        Search { reader, is_named: is_named.then_some(true), column: None }
    }

    /// The places in a document, or in the next line of JSON Lines.
    pub fn places<'t>(&mut self, text: &'t str) -> Vec<Place<'t>> {
        let values = Deserializer::from_str(text).into_iter::<&RawValue>().flatten();
        let values: Vec<Child> = values.map(|value| (None, value.get())).collect();
        let (mut places, column_above) = (Vec::new(), self.column);
        self.column = self.find_named(&values, self.column, 0, &mut places);
        let has_name = !places.is_empty() || self.column != column_above;
        if values.is_empty() || text.trim() == "[]" {
            return places;
        }
        if !has_name {
            values.iter().for_each(|(_, value)| self.find_all(value, 0, &mut places));
            if places.is_empty() {
                return vec![(text, Some("this has no board"))];
            }
        }
        if *self.is_named.get_or_insert(has_name) != has_name {
            return vec![(text, Some(if has_name { LATE_NAME } else { NO_NAME }))];
        }
        places
    }

    /// Finds what is under a key `board`, or in the column that a list of names above calls so.
    /// Gives that column.
    fn find_named<'t>(
        &self,
        siblings: &[Child<'t>],
        mut column: Option<usize>,
        depth: usize,
        places: &mut Vec<Place<'t>>,
    ) -> Option<usize> {
        let (start, mut unnamed) = (places.len(), Vec::new());
        for &(ref key, value) in siblings {
            let (inside, before) = (children(value), places.len());
            let is_list = value.starts_with('[');
            if key.as_deref().is_some_and(is_board_name) {
                self.find_cells(value, depth, places);
            } else if let Some(column) = column.filter(|_| is_list && key.is_none()) {
                places
                    .push(inside.get(column).map_or((value, Some(NO_NAME)), |cell| named(cell.1)));
            } else if let Some(named) = self.board_column(&inside).filter(|_| is_list) {
                column = Some(named);
            } else if depth == MAX_DEPTH {
                places.push((value, Some("the JSON is nested more than 64 levels deep")));
            } else {
                self.find_named(&inside, column.filter(|_| is_list), depth + 1, places);
                if key.is_none() && value.starts_with('{') && places.len() == before {
                    unnamed.push(value);
                }
            }
        }
        // In a list of records, one with a misspelled key must not go unnoticed.
        if places.len() > start {
            unnamed.retain(|value| self.reader.resembles_board(value));
            places.extend(unnamed.into_iter().map(|value| (value, Some(NO_NAME))));
            places[start..].sort_by_key(|(value, _)| value.as_ptr());
        }
        column
    }

    fn board_column(&self, names: &[Child<'_>]) -> Option<usize> {
        let column = names.iter().position(|(_, name)| is_board_name(name))?;
        let is_name = |name: &str| name.starts_with('"') && !self.reader.resembles_board(name);
        names.iter().all(|(_, name)| is_name(name) || name.parse::<u32>().is_ok()).then_some(column)
    }

    /// Finds what a key `board` holds. That may be a whole column, in which every cell is a board.
    fn find_cells<'t>(&self, value: &'t str, depth: usize, places: &mut Vec<Place<'t>>) {
        let (cells, mut boards) = (children(value), Vec::new());
        if !cells.is_empty() {
            self.find_all(value, depth, &mut boards);
        }
        let has_numbered_cells =
            cells.iter().all(|(key, _)| key.as_ref().is_none_or(|key| key.parse::<u64>().is_ok()));
        if boards.first().is_none_or(|&(board, _)| board == value) {
            places.push(named(value));
        } else if has_numbered_cells {
            places.extend(cells.iter().map(|(_, cell)| named(cell)));
        } else {
            places.extend(boards);
        }
    }

    /// Finds everything in a value that resembles a board.
    fn find_all<'t>(&self, value: &'t str, depth: usize, places: &mut Vec<Place<'t>>) {
        if value.starts_with('[') && value.len() < MAX_BOARD && self.reader.parse(value).is_ok() {
            return places.push((value, None));
        }
        let before = places.len();
        for (key, item) in if depth < MAX_DEPTH { children(value) } else { Vec::new() } {
            self.find_all(item, depth + 1, places);
            if key.is_some_and(|key| self.reader.resembles_board(&key)) {
                places.push((item, Some("a board is a key here; expected boards as values")));
            }
        }
        // A list in which no item is a board may be the rows of a mistyped one.
        if places.len() == before && (value.starts_with('"') || !value.contains('{')) {
            let text = text_of(value);
            if is_opening(&text) || self.reader.resembles_board(&text) {
                places.push((value, None));
            }
        }
    }
}

/// The place of a value that is called `board`.
fn named(value: &str) -> Place<'_> {
    let is_no_board = value == "null" || value.starts_with('{');
    (value, is_no_board.then_some("the value of \"board\" holds no board"))
}

/// What a string says. Any other value is read as it is written.
pub fn text_of(value: &str) -> Cow<'_, str> {
    serde_json::from_str::<String>(value).map_or(value.into(), Cow::from)
}

/// A value's text, after its key if it is in an object.
type Child<'t> = (Option<String>, &'t str);

/// What a list or an object holds, in order. Any other value holds nothing.
fn children(value: &str) -> Vec<Child<'_>> {
    let children = match value.as_bytes().first() {
        Some(b'{') => Deserializer::from_str(value).deserialize_map(Entries),
        Some(b'[') => serde_json::from_str::<Vec<&RawValue>>(value)
            .map(|items| items.into_iter().map(|item| (None, item.get())).collect()),
        _ => Ok(Vec::new()),
    };
    children.unwrap_or_default()
}

struct Entries;

impl<'t> Visitor<'t> for Entries {
    type Value = Vec<Child<'t>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'t>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut all = Vec::new();
        while let Some((key, value)) = object.next_entry::<String, &RawValue>()? {
            all.push((Some(key), value.get()));
        }
        Ok(all)
    }
}
